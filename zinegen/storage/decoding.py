"""Bytes into text, and text that is safe to print."""

import re
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from pathlib import Path

from zinegen.errors import Place, ZinegenError
from zinegen.storage import limits

_COLOR = re.compile("\x1b\\[[\\d;]{0,20}m")
_CONFLICT_MARKER = re.compile(r"^(?:<{7}|>{7} \w|\|{7} \w)", re.M)
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u00ad\u200b\ufeff\ud800-\udfff\ufffe\uffff]")


def read_bytes(file: Path) -> bytes:
    """Return a file's bytes, if it is within the limit on size."""
    try:
        limits.BYTES.check(file.stat().st_size, Place(str(file)))
        return file.read_bytes()
    except OSError as error:
        raise ZinegenError(f"cannot read it: {error.strerror}", place=Place(str(file))) from None


def read_text(file: Path) -> str:
    """Return the text of a file that people edit, however it was saved."""
    return decode(read_bytes(file), Place(str(file)))


def decode(data: bytes, place: Place) -> str:
    """Return bytes as text, read by their byte order mark, or else as UTF-8, or else as Windows-1252.

    A terminal's color codes are removed, and every line ends in a line feed.
    """
    from bs4 import UnicodeDammit

    if data in (b"", BOM_UTF8, BOM_UTF16_LE, BOM_UTF16_BE):
        return ""  # the library takes an empty result for a failure
    decoded = UnicodeDammit(data, user_encodings=["utf-8", "cp1252"])
    if (text := decoded.unicode_markup) is None or decoded.contains_replacement_characters or "\0" in text:
        raise ZinegenError("this is not text that can be read", "save it again as UTF-8", place)
    return _COLOR.sub("", text).replace("\r\n", "\n").replace("\r", "\n")


def decode_merged(data: bytes, place: Place) -> str:
    """Return a file's text, or raise ZinegenError if a merge has left both sides of a conflict in it."""
    text = decode(data, place)
    refuse_conflict_markers(text, place.file)
    return text


def refuse_conflict_markers(text: str, file: str) -> None:
    if marker := _CONFLICT_MARKER.search(text):
        raise ZinegenError(
            "a merge has left a conflict here",
            "keep the lines that you want, and delete the others and the marks <<<<<<<, ======= and >>>>>>>",
            Place(file, text.count("\n", 0, marker.start()) + 1),
        )


def one_line(text: str) -> str:
    """Return text on one line with single spaces, and without the control codes that a terminal would obey."""
    return " ".join((text if text.isprintable() else _UNPRINTABLE.sub("", _COLOR.sub("", text))).split())
