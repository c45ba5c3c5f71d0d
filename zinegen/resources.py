"""Where files are found: the user's folders first, then the built-in ones."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from zinegen.errors import Place, ZinegenError

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "builtin" if (_PACKAGE / "builtin").is_dir() else _PACKAGE.parent  # in a wheel, or a checkout

TABLES = _ROOT / "tables"
TEMPLATES = _ROOT / "templates"
STYLES = _ROOT / "styles"
BUILT_IN = "builtin/"
"""Before a name, it passes over the user's files, so that one can extend the file that it replaces."""


@dataclass(frozen=True)
class Shelf:
    own: tuple[Path, ...]
    builtin: Path

    @property
    def folders(self) -> tuple[Path, ...]:
        return (*self.own, self.builtin)

    def find(self, name: str) -> Path | None:
        return next(iter(self.every(name)), None)

    def every(self, name: str) -> list[Path]:
        folders = [self.builtin] if name.startswith(BUILT_IN) else self.folders
        return [file for folder in folders if (file := inside(folder / name.removeprefix(BUILT_IN), [folder]))]

    def names(self, pattern: str) -> list[str]:
        return sorted({file.relative_to(folder).as_posix() for folder in self.folders for file in folder.glob(pattern)})


def read_text(file: Path) -> str:
    try:
        return file.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise ZinegenError("this is not UTF-8 text", "save it again as UTF-8", Place(str(file))) from None
    except OSError as error:
        raise ZinegenError(f"cannot read it: {error.strerror}", place=Place(str(file))) from None


def inside(path: Path, folders: Iterable[Path]) -> Path | None:
    """The file, if it is one, and is truly in one of the folders: no `..` or link leads out of them."""
    try:
        file = path.resolve()
        return file if any(file.is_relative_to(folder.resolve()) for folder in folders) and file.is_file() else None
    except (OSError, ValueError, RuntimeError):
        return None


def file_at(address: str, folders: Iterable[Path]) -> Path | None:
    """The same, for a `file:` address."""
    from urllib.request import url2pathname  # slow to import, and only printing needs it

    return None if (parts := urlsplit(address)).netloc else inside(Path(url2pathname(parts.path)), folders)
