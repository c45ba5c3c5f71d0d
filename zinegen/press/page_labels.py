"""What a PDF viewer calls each side, so that the numbers it shows are the printed ones."""

from collections.abc import Sequence
from dataclasses import replace

from zinegen.manuscript import Side
from zinegen.options import Layout
from zinegen.press.job import Job

COVERS, FRONT_COVER, BACK_COVER = "Covers", "Front cover", "Back cover"


def with_labels(sides: Sequence[Side], job: Job, has_covers: bool) -> list[Side]:
    """Return a job's sides with their labels: by page where they are in reading order, and otherwise by sheet."""
    indexes = range(len(sides))
    if job.kind.is_cut_out and job.layout == Layout.PAGES:
        labels = [_face_label("Card", index) for index in indexes]
    elif job.two_sided:
        labels = [_face_label("Sheet", index) for index in indexes]
    elif job.kind.is_cut_out:
        labels = [f"Sheet {index + 1}" for index in indexes]
    else:
        labels = ["–".join(str(int(placement.page) + 1) for placement in side.placements) for side in sides]
        if has_covers and job.layout == Layout.SPREADS:
            labels[0] = COVERS
        elif has_covers:
            labels[0], labels[-1] = FRONT_COVER, BACK_COVER
    return [replace(side, label=label) for side, label in zip(sides, labels, strict=True)]


def _face_label(piece: str, index: int) -> str:
    """Return the label of the side with this index, where fronts and backs take turns."""
    return f"{piece} {index // 2 + 1} {'back' if index % 2 else 'front'}"
