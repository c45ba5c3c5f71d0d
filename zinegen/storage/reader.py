"""Reads a folder's files once each, and remembers them, so that a save can tell whether they have changed since."""

from collections.abc import Mapping
from pathlib import Path

from zinegen.errors import Place
from zinegen.storage.decoding import decode, decode_merged, read_bytes


class FolderReader:
    def __init__(self, root: Path, already_read: Mapping[str, bytes] | None = None) -> None:
        self.root = root
        self.as_read = dict(already_read or {})
        """The bytes of each file that has been read, by its path from `root`."""

    def data(self, path: str) -> bytes:
        if path not in self.as_read:
            self.as_read[path] = read_bytes(self.root / path)
        return self.as_read[path]

    def text(self, path: str) -> str:
        return decode(self.data(path), Place(str(self.root / path)))

    def merged_text(self, path: str) -> str:
        """Return a file's text, or raise ZinegenError if a merge has left both sides of a conflict in it."""
        return decode_merged(self.data(path), Place(str(self.root / path)))
