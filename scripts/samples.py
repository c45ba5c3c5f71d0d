"""Remakes the pictures in the manual, and a small sample of each document."""

import io
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import pikepdf
import pypdfium2
from PIL import Image

import zinegen

DOCS = Path(__file__).resolve().parent.parent / "docs"
SEED = "gull-anvil"
HEIGHT = 760
GAP = 22
BACKGROUND = "#d9d2c5"
SAMPLES: dict[str, tuple[dict[str, Any], Sequence[int]]] = {
    "packet": ({}, ()),
    "deck": ({"count": 9}, ()),
    "rules": ({"system": "improv"}, (1, 2, 9, 10, 11, 12)),
    "sheets": ({}, ()),
    "pubs": ({}, ()),
    "merchants": ({"cards": True, "layout": "fronts"}, ()),
    "npcs": ({"full": True, "count": 2}, ()),
    "rumors": ({"slips": True}, ()),
    "situations": ({"count": 4}, ()),
    "jobs": ({}, ()),
    "plan": ({"place": "P1"}, ()),
    "news": ({}, ()),
    "supplement": ({}, (1, 4, 16, 17, 36, 37, 44)),
    "minizine": ({}, ()),
    "map": ({}, ()),
}
"""The options of each, and the pages to keep, if not all."""


@cache
def pdf(document: str, **options: Any) -> bytes:
    """Return a document of the sample city."""
    return zinegen.make(document, seed=SEED, strict=True, **options).data


def excerpt(data: bytes, numbers: Sequence[int]) -> bytes:
    """Return a PDF of these pages alone, without their links."""
    with pikepdf.open(io.BytesIO(data)) as whole, pikepdf.new() as part:
        for number in numbers:
            whole.pages[number - 1].obj.Annots = pikepdf.Array()
            part.pages.append(whole.pages[number - 1])
        part.save(out := io.BytesIO(), deterministic_id=True, object_stream_mode=pikepdf.ObjectStreamMode.generate)
    return out.getvalue()


def page(data: bytes, number: int) -> Image.Image:
    """Return a picture of one page of a PDF."""
    drawn = pypdfium2.PdfDocument(data)[number - 1]
    large: Image.Image = drawn.render(scale=3 * HEIGHT / drawn.get_height()).to_pil()
    return large.resize((large.width // 3, HEIGHT), Image.Resampling.LANCZOS)


def save_row(name: str, pages: Sequence[Image.Image]) -> None:
    """Save pictures of pages side by side, in `docs/pictures/`."""
    row = Image.new("RGB", (sum(picture.width + GAP for picture in pages) + GAP, HEIGHT + 2 * GAP), BACKGROUND)
    left = GAP
    for picture in pages:
        row.paste(picture, (left, GAP))
        left += picture.width + GAP
    row.quantize(96, Image.Quantize.FASTOCTREE).save(DOCS / "pictures" / f"{name}.png", optimize=True)


def main() -> None:
    """Write every sample and picture."""
    for folder in ("samples", "pictures"):
        (DOCS / folder).mkdir(exist_ok=True)
    for document, (options, numbers) in SAMPLES.items():
        data = pdf(document, **options)
        (DOCS / "samples" / f"{document}.pdf").write_bytes(excerpt(data, numbers) if numbers else data)
    book, packet, cards = pdf("supplement"), pdf("packet", layout="pages"), page(pdf("deck", count=9), 1)
    column = cards.crop((round(cards.width * 222 / 612), 0, round(cards.width * 390 / 612), HEIGHT))
    save_row("overview", [page(book, 1), page(book, 16), page(packet, 6), column])
    save_row("packet", [page(packet, number) for number in (4, 7)])
    save_row("supplement", [page(book, number) for number in (6, 16, 17, 44)])
    save_row(
        "themes", [page(pdf("packet", layout="pages", theme=theme), 3) for theme in ("almanac", "photocopy", "plain")]
    )


if __name__ == "__main__":
    main()
