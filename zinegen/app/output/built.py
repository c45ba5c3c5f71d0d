"""A finished document, not yet written anywhere."""

from dataclasses import dataclass, field

from zinegen.options import Format
from zinegen.press.job import Job, JobKind


@dataclass(frozen=True)
class BuiltDocument:
    """A finished document."""

    files: dict[str, bytes] = field(repr=False)
    """Each file, by its name. There is more than one for a cover, split sides, or pictures of cards."""
    seed: str
    city: str
    filename: str
    """The name of the whole: its one file, or what the names of the others are made from."""
    pages: int | None = None
    """How many pages it has, if it is a PDF."""
    advice: str = ""
    """How to print it."""
    warnings: tuple[str, ...] = ()
    is_folder: bool = False
    """Whether its files are pictures of cards, which belong in a folder of their own."""
    label: str = ""
    """What tells it from its city's other printings: the seed, or a campaign's game."""

    @property
    def data(self) -> bytes:
        """Return the bytes of the first file."""
        return next(iter(self.files.values()))


def makes_folder(job: Job) -> bool:
    """Return whether a job makes pictures of cards, which belong in a folder of their own."""
    return job.format == Format.PNG and job.kind is JobKind.CARDS
