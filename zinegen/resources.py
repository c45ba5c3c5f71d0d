"""Where files are found: the user's folders first, then the built-in ones."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path, PurePath
from urllib.parse import unquote, urlsplit

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "builtin" if (_PACKAGE / "builtin").is_dir() else _PACKAGE.parent  # in a wheel, or a checkout

TABLES = _ROOT / "tables"
TEMPLATES = _ROOT / "templates"
STYLES = _ROOT / "styles"
BUILT_IN = "builtin/"
"""Before a name, it passes over the user's files, so that one can extend the file that it replaces."""


@dataclass(frozen=True)
class SearchPath:
    """The folders in which a file is looked for: the user's own, and then the built-in one."""

    own: tuple[Path, ...]
    builtin: Path

    @property
    def folders(self) -> tuple[Path, ...]:
        return (*self.own, self.builtin)

    def find(self, name: str) -> Path | None:
        """Return the first file with this name, if there is one."""
        return next(iter(self.every(name)), None)

    def every(self, name: str) -> list[Path]:
        """Return each folder's file with this name, in the order of search."""
        folders = [self.builtin] if name.startswith(BUILT_IN) else self.folders
        return [file for folder in folders if (file := inside(folder / name.removeprefix(BUILT_IN), [folder]))]

    def names(self, pattern: str) -> list[str]:
        """Return the sorted names of the files that match a glob pattern in any of the folders."""
        return sorted({file.relative_to(folder).as_posix() for folder in self.folders for file in folder.glob(pattern)})


def inside(path: Path, folders: Iterable[Path]) -> Path | None:
    """Return the file, if it is one, and is truly in one of the folders: no `..` or link leads out of them."""
    try:
        given = list(folders)
        real = [folder.resolve() for folder in given]
        if is_on_another_share(path, [*given, *real]):
            return None
        file = path.resolve()
        return file if any(map(file.is_relative_to, real)) and file.is_file() else None
    except RecursionError:  # the caller's fault, unlike the RuntimeError that a loop of links raises
        raise
    except (OSError, ValueError, RuntimeError):
        return None


def is_on_another_share(path: PurePath, folders: Iterable[PurePath]) -> bool:
    """Return whether a path is on a Windows share that holds none of the folders, judging by its name alone.

    Even to ask whether such a file exists would make Windows log in to its host.
    """
    return path.drive.startswith("\\\\") and path.drive.lower() not in {folder.drive.lower() for folder in folders}


def file_at(address: str, folders: Iterable[Path]) -> Path | None:
    """Return the file at a `file:` address, if it is `inside` the folders. A host names a Windows share."""
    from urllib.request import url2pathname  # slow to import, and only printing needs it

    parts = urlsplit(address)
    if parts.scheme != "file":
        return None
    if not parts.netloc:
        return inside(Path(url2pathname(parts.path)), folders)
    shared = Path(unquote(f"//{parts.netloc}{parts.path}"))
    return inside(shared, folders) if shared.drive else None
