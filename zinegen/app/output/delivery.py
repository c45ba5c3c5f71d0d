"""Puts finished documents on the disk: where each file goes, and what it takes the place of."""

import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from zinegen.app.output.built import BuiltDocument, makes_folder
from zinegen.app.output.naming import kit_stem
from zinegen.app.output.ownership import Guard, Owner, is_device, owner_of
from zinegen.app.output.stamps import stamp_in
from zinegen.errors import Place, UsageError, ZinegenError
from zinegen.options import Format, Options
from zinegen.press.job import Job, JobKind
from zinegen.storage.replacing import replace_files

OUTPUT = Path("output")
SIDES = ("fronts", "backs")
COVER = "cover"
FLOORS = tuple(f"{way}-{number}" for way in ("up", "down") for number in range(1, 10))
_UNKNOWN_NAME = "not yet named"
"""Stands for a default name before the city is rolled, so that its folder can be checked."""


@dataclass(frozen=True)
class WrittenDocument:
    """A document that is on the disk."""

    document: BuiltDocument
    path: Path
    """Its folder of pictures, or the name that its files are named after."""
    files: tuple[Path, ...]


@dataclass(frozen=True)
class Receipt:
    """What a delivery did."""

    removed: tuple[Path, ...]
    """Earlier files of the same set, which the new one lacks."""
    backups: Mapping[Path, Path]
    """Where each replaced file is kept, if it may have held the user's edits."""
    written: tuple[WrittenDocument, ...] = ()


def path_for(out: str | None, filename: str, is_folder: bool) -> Path:
    """Return the path of a document, or of its folder of pictures, given `--out` and its default name."""
    path = Path(out or OUTPUT)
    if is_folder:
        return path if out else path / Path(filename).stem
    is_a_folder = os.path.isdir(path)  # noqa: PTH112  Path.is_dir raises on a name that is too long
    return path / filename if not out or is_a_folder or out.endswith(("/", "\\")) else path


def _files_at(path: Path, built: BuiltDocument) -> dict[Path, bytes]:
    """Return each file by its path. Pictures of cards go in a folder, and other parts beside the named file."""
    if built.is_folder:
        return {path / name: data for name, data in built.files.items()}
    if len(built.files) > 1 and is_device(path):
        raise UsageError(f"this is {len(built.files)} files, so it cannot go to {path}", "give --out a path")
    stem = Path(built.filename).stem
    parts = {Path(name).stem.removeprefix(stem).lstrip("-"): data for name, data in built.files.items()}
    return {_beside(path, part): data for part, data in parts.items()}


def kit_folder(out: str | None, options: Options, packet: BuiltDocument) -> Path:
    """Return the folder of a kit, given `--out` and its packet."""
    return Path(out) if out else OUTPUT / kit_stem(options, packet.city, packet.label)


def check_ahead(out: str | None, job: Job, guard: Guard) -> None:
    """Raise ZinegenError before the slow work, if files that this document is sure to have would be refused."""
    _check_job(path_for(out, _UNKNOWN_NAME, makes_folder(job)), job, guard)


def check_kit_ahead(out: str | None, jobs: Mapping[str, Job], guard: Guard) -> None:
    """Raise ZinegenError before the slow work, if any file of a kit would be refused."""
    for name, job in jobs.items():
        _check_job(path_for(out, _UNKNOWN_NAME, is_folder=True) / f"{name}.{job.format}", job, guard)


def _check_job(path: Path, job: Job, guard: Guard) -> None:
    """Put to the guard each file that a job is sure to write for this path."""
    if job.format == Format.MD:
        return  # it is quickly made, and an unstamped file is known only by comparing the two
    if makes_folder(job):
        guard.check(path / "back.png")
        return
    parts: tuple[str, ...] = ("",)
    if job.split:
        parts = SIDES
    elif job.printer and job.kind is JobKind.BOOK:
        parts = ("", COVER)
    for part in parts:
        guard.check(_beside(path, part))


def deliver(documents: Mapping[Path, BuiltDocument], guard: Guard) -> Receipt:
    """Write documents as one set, in the place of any earlier set. If one file cannot be written, none is."""
    files = {file: data for path, built in documents.items() for file, data in _files_at(path, built).items()}
    earlier = (file for path, built in documents.items() for file in _earlier_files(path, built, guard))
    written = tuple(WrittenDocument(built, path, tuple(_files_at(path, built))) for path, built in documents.items())
    return replace(write_files(files, guard, earlier), written=written)


def write_files(files: Mapping[Path, bytes], guard: Guard, earlier: Iterable[Path] = ()) -> Receipt:
    """Write all the files if the guard allows each, and remove those of the `earlier` ones that are not among them."""
    for path, data in files.items():
        guard.check(path, data)
    devices = [path for path in files if is_device(path)]
    regular = {path: data for path, data in files.items() if path not in devices}
    try:
        replaced = {path.stat().st_ino for path in regular if path.exists()}  # E01.png may be e01.png
        stale = tuple(path for path in earlier if path.stat().st_ino not in replaced)
        doubtful = (
            path for path in regular if not guard.force and owner_of(path, files[path]) is Owner.PROBABLY_ZINEGEN
        )
        backups = {path: backup_path(path) for path in doubtful}
        copies = {backup: path.read_bytes() for path, backup in backups.items()}
        for path in devices:
            with path.open("ab") as device:
                device.write(files[path])
    except OSError as error:
        place = Place(str(error.filename or next(iter(files))))
        raise ZinegenError(f"cannot write it: {error.strerror}", "choose another place", place) from None
    replace_files({**copies, **regular, **dict.fromkeys(stale)})
    return Receipt(stale, backups)


def backup_path(path: Path) -> Path:
    """Return an unused name beside a file, like `pubs.html.bak`."""
    names = (f"{path.name}.bak{number if number > 1 else ''}" for number in count(1))
    return next(backup for backup in map(path.with_name, names) if not (backup.exists() or backup.is_symlink()))


def _beside(path: Path, part: str) -> Path:
    """Return the path of one part of a document, like `book-cover.pdf` for `book.pdf`."""
    return path.with_stem(f"{path.stem}-{part}") if part else path


def _earlier_files(path: Path, built: BuiltDocument, guard: Guard) -> Iterator[Path]:
    """Yield the unedited files that an earlier run wrote for this path, and that still have the names it gave them."""
    if built.is_folder:
        parts = {file: file.stem for file in sorted(path.glob("*.png"))}
    else:
        parts = {_beside(path, part): part for part in ("", COVER, *SIDES, *FLOORS)}
    for file, part in parts.items():
        if not file.is_file() or file.is_symlink() or is_device(file):
            continue
        try:
            if owner_of(file) is not Owner.ZINEGEN or guard.objection(file):
                continue
        except PermissionError:
            continue  # what cannot be read cannot be known to be zinegen's
        stamp = stamp_in(file.read_bytes())
        if stamp.part == part if stamp else part not in FLOORS:
            yield file
