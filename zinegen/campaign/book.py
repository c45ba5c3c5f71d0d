"""Reads what a campaign says of its book: the title, the author's chapters, and their order."""

from collections.abc import Collection
from pathlib import PurePosixPath

from zinegen.campaign.files import CHAPTER_FOLDER, Settings
from zinegen.campaign.findings import FindingsLog
from zinegen.campaign.links import folded
from zinegen.campaign.resolving import Resolver
from zinegen.errors import suggest
from zinegen.prep.source import CHAPTERS, Book
from zinegen.storage.files import Fields
from zinegen.text.english import yes_or_no


def read_book(settings: Settings, fields: Fields, resolver: Resolver, offered: Collection[str]) -> Book:
    """Return the book that `city.yaml` and the files in `chapters/` describe.

    `offered` are the built-in chapters that `city.yaml` listed at first.
    """
    resolver.log.errors += resolver.vault.chapter_errors
    own, omitted = dict[str, tuple[str, str]](), set[str]()
    for path, note in resolver.vault.chapters.items():
        stem, front = PurePosixPath(path).stem, note.front.plain
        name = f"{CHAPTER_FOLDER}/{folded(stem)}"
        own[name] = str(front.get("title") or note.title or stem), resolver.prose(note.untitled_body, note)
        if yes_or_no(str(front.get("omitted"))):
            omitted.add(name)

    def picture(setting: str) -> str:
        name = getattr(settings, setting)
        return resolver.picture(name, fields.place_of([setting])) if name else ""

    order = _with_newer_chapters(_in_order(settings, fields, own, resolver.log), offered)
    return Book(
        title=settings.title,
        subtitle=settings.subtitle,
        author=settings.author,
        blurb=settings.blurb,
        cover=picture("cover"),
        map=picture("map"),
        chapters=tuple(name for name in order if name not in omitted),
        own=own,
    )


def _with_newer_chapters(listed: list[str], offered: Collection[str]) -> list[str]:
    """Return the chapters with each built-in one that was never offered, after the one that it usually follows."""
    order = list(listed)
    for index, name in enumerate(CHAPTERS):
        if name not in offered and name not in order:
            earlier = [other for other in CHAPTERS[:index] if other in order]
            order.insert(order.index(earlier[-1]) + 1 if earlier else 0, name)
    return order


def _in_order(settings: Settings, fields: Fields, own: Collection[str], log: FindingsLog) -> list[str]:
    """Return the chapters as `city.yaml` lists them. The author's own that it does not name go before the rules."""
    order = []
    for index, listed in enumerate(settings.chapters):
        word = folded(listed)
        name = word if word in CHAPTERS else f"{CHAPTER_FOLDER}/{word.rpartition('/')[2].removesuffix('.md')}"
        if name in (*CHAPTERS, *own):
            order.append(name)
        else:
            hint = suggest(listed, [*CHAPTERS, *(name.partition("/")[2] for name in own)])
            log.warn(f'there is no chapter named "{listed}"', hint, fields.place_of(["chapters", index]))
    back_matter = next((index for index, name in enumerate(order) if name in ("rules", "index")), len(order))
    order[back_matter:back_matter] = [name for name in own if name not in order]
    return list(dict.fromkeys(order))
