"""The checksum that each finished file carries, by which zinegen knows its own output and whether it was edited."""

import json
import re
import struct
from dataclasses import dataclass
from hashlib import sha256
from zlib import crc32

from zinegen.options import Format

_STAMP = re.compile(rb"zinegen-checksum:(?P<checksum>[0-9a-f]{32})(?::(?P<part>[\w-]+))?")
_PNG_END = b"\0\0\0\0IEND"
_GOES_BEFORE = {Format.PDF: b"startxref", Format.PNG: _PNG_END, Format.JSON: b"\n}", Format.UVTT: b"\n}"}
"""The stamp goes before the last of these, where it moves nothing that is found by offset. Otherwise it goes last."""
_UNSTAMPED_HTML = re.compile(
    rb'<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n<title>[^\n]*</title>\n'
    rb'<meta name="generator" content="zinegen">\n<meta http-equiv="Content-Security-Policy" content="default-src '
)
_UNSTAMPED_SVG = re.compile(
    rb'<svg xmlns="http://www.w3.org/2000/svg" [^>]*>\n<title>[^\n]*</title>\n<style>\n'
    rb'@font-face \{ font-family: "Map \w+ [0-9a-f]{8}"'
)
_UNSTAMPED_JSON = re.compile(
    rb'\{\n  "format": 1,\n  "seed": "[^\n]*",\n(?:  "city": "[^\n]*",\n)?  "\w+": \[\n    \{\n      "id": '
)


@dataclass(frozen=True)
class Stamp:
    """What a file's stamp says."""

    part: str
    """Which of a set it was written as, such as `cover` or `E07`. It is empty for a document's main file."""
    content: bytes | None
    """The file without its stamp, or None if it has been changed since it was stamped."""


def stamped(data: bytes, file_format: Format, part: str = "") -> bytes:
    """Return a finished file with its checksum in it, where no reader of that format shows it."""
    words = ":".join(filter(None, ["zinegen-checksum", _checksum(data), part])).encode()
    position = data.rindex(_GOES_BEFORE[file_format]) if file_format in _GOES_BEFORE else len(data)
    return data[:position] + _wrapped(words, file_format) + data[position:]


def stamp_in(data: bytes) -> Stamp | None:
    """Return the stamp of a file in any format, if it has one. Text may have been given Windows' line ends."""
    found = [*_STAMP.finditer(data)]
    if not found:
        return None
    stamp = found[-1]
    if not data.startswith((b"%PDF", b"\x89PNG")):
        data = data.replace(b"\r\n", b"\n")
    wrappings = {_wrapped(stamp[0], file_format) for file_format in Format}
    contents = (data.replace(wrapping, b"", 1) for wrapping in wrappings if wrapping in data)
    intact = next((content for content in contents if _checksum(content) == stamp["checksum"].decode()), None)
    return Stamp((stamp["part"] or b"").decode(), intact)


def is_unstamped_pdf(data: bytes) -> bool:
    """Return whether this is a PDF as zinegen saved it before files had stamps.

    A program that saves a PDF again names itself, changes the second of its two ids, or appends to it.
    """
    if not data.startswith(b"%PDF") or data.count(b"\nstartxref") != 1:
        return False
    if not re.search(rb"/ID \[<(\w+)><\1>\]", data):
        return False
    import pypdfium2

    try:
        with pypdfium2.PdfDocument(data) as pdf:
            about: dict[str, str] = pdf.get_metadata_dict(skip_empty=True)
    except pypdfium2.PdfiumError:
        return False
    return about.get("Creator") == "zinegen" and about.keys() <= {"Creator", "Title", "Author"}


def is_unstamped_text(data: bytes) -> bool:
    """Return whether this has the form of zinegen's HTML, SVG or JSON without a stamp. It may have been edited."""
    return any(pattern.match(data) for pattern in (_UNSTAMPED_HTML, _UNSTAMPED_SVG, _UNSTAMPED_JSON))


def _checksum(data: bytes) -> str:
    return sha256(data).hexdigest()[:32]


def _wrapped(words: bytes, file_format: Format) -> bytes:
    """Return a stamp's words as a comment, or the like, in this format."""
    match file_format:
        case Format.PDF:
            return b"% " + words + b"\n"
        case Format.PNG:
            text = b"Comment\0" + words + b"\n"
            return struct.pack(">I", len(text)) + b"tEXt" + text + struct.pack(">I", crc32(b"tEXt" + text))
        case Format.MD:
            return b"\n[//]: # (" + words + b")\n"  # an unused link, since some viewers show HTML comments
        case Format.JSON | Format.UVTT:
            return f',\n  "stamp": {json.dumps(words.decode())}'.encode()
    return b"\n<!-- " + words + b" -->\n"
