"""The type on a map: how wide it is, and its fonts cut down to travel inside the picture."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from io import BytesIO
from typing import Any

from zinegen import resources
from zinegen.documents.theme import data_uri

UNKNOWN_WIDTH = 1.1
"""In ems, for a letter that only a system font has."""


@dataclass(frozen=True)
class Font:
    """A font file, with the OpenType feature that maps turn on.

    WeasyPrint ignores font features in a picture, so `press.css` gives these family names to fonts that have them on.
    """

    family: str
    file: str
    feature: str


NAMES = Font("Map Names", "GrenzeGotisch-SemiBold.ttf", "ss01")
OTHER_NAMES = Font("Map Other Names", "Alegreya-Bold.ttf", "lnum")
KEYS = Font("Map Keys", "AlegreyaSans-Bold.ttf", "lnum")
WAYS = Font("Map Ways", "Alegreya-Italic.ttf", "lnum")


@dataclass(frozen=True)
class Words:
    """Some text in one font and size."""

    text: str
    font: Font
    size: float

    @property
    def width(self) -> float:
        """Return the text's width in points, without kerning."""
        advances = _advances(self.font)
        return self.size * sum(advances.get(letter, UNKNOWN_WIDTH) for letter in self.text)


@dataclass(frozen=True)
class Embedded:
    """A font cut down to the letters that one picture uses, as a `data:` address."""

    family: str
    uri: str


def tidy(text: str) -> str:
    """Return text on one line, with its accents composed, and with nothing that XML forbids."""
    letters = unicodedata.normalize("NFC", " ".join(text.split()))
    return "".join(letter for letter in letters if unicodedata.category(letter) not in ("Cc", "Cs", "Cn"))


def name_font(text: str) -> Font:
    """Return the blackletter font for a name, or a plainer one if it lacks any of the name's letters."""
    return NAMES if set(text) <= _advances(NAMES).keys() else OTHER_NAMES


def wrapped(text: str, font: Font, size: float, width: float, most: int) -> tuple[Words, ...]:
    """Break text into at most `most` lines of this width. What will not go into them ends in an ellipsis."""
    lines: list[Words] = []
    rest = tidy(text)
    while rest and len(lines) < most:
        end = 1
        while end < len(rest) and Words(rest[: end + 1], font, size).width <= width:
            end += 1
        if end < len(rest) and len(lines) == most - 1:
            return (*lines, Words(f"{rest[: max(1, end - 2)].rstrip()}…", font, size))
        if end < len(rest):
            end = max(rest.rfind(" ", 0, end + 1), rest.rfind("-", 0, end)) + 1 or end
        lines.append(Words(rest[:end].rstrip(), font, size))
        rest = rest[end:].lstrip()
    return tuple(lines)


def embedded(words: Iterable[Words]) -> dict[Font, Embedded]:
    """Return each font that these words use, cut down to their letters."""
    letters: dict[Font, set[str]] = {}
    for run in words:
        letters.setdefault(run.font, set()).update(run.text)
    return {font: _subset(font, "".join(sorted(used))) for font, used in letters.items()}


def _open(font: Font) -> Any:
    """Open a font with fontTools."""
    from fontTools.ttLib import TTFont  # only some documents have a map

    data = (resources.STYLES / "fonts" / font.file).read_bytes()
    return TTFont(BytesIO(data), lazy=True, recalcTimestamp=False, recalcBBoxes=False)


@cache
def _glyphs(font: Font) -> dict[str, tuple[str, float]]:
    """Return, for each letter, the glyph that is printed when the font's feature is on, and its advance in ems."""
    file = _open(font)
    table = file["GSUB"].table
    swaps = {}
    feature = next(record.Feature for record in table.FeatureList.FeatureRecord if record.FeatureTag == font.feature)
    for index in feature.LookupListIndex:
        for subtable in table.LookupList.Lookup[index].SubTable:
            swaps.update(getattr(subtable, "ExtSubTable", subtable).mapping)
    names = {chr(code): swaps.get(name, name) for code, name in file.getBestCmap().items()}
    metrics, em = file["hmtx"], file["head"].unitsPerEm
    return {letter: (name, metrics[name][0] / em) for letter, name in names.items()}


@cache
def _advances(font: Font) -> dict[str, float]:
    """Return the width of each of a font's letters, in ems."""
    return {letter: advance for letter, (_, advance) in _glyphs(font).items()}


def _subset(font: Font, letters: str) -> Embedded:
    """Build a new font of these letters alone. fontTools' own subsetter takes ten times as long."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.recordingPen import DecomposingRecordingPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    file, glyphs = _open(font), _glyphs(font)
    cmap = {ord(letter): glyphs[letter][0] for letter in letters if letter in glyphs}
    source = file.getGlyphSet()
    outlines = {}
    for name in (".notdef", *cmap.values()):
        whole, pen = DecomposingRecordingPen(source), TTGlyphPen(None)
        source[name].draw(whole)
        whole.replay(pen)
        outlines[name] = pen.glyph()
    # Each has a name of its own, since the pictures of one PDF share their fonts.
    family = f"{font.family} {sha256(letters.encode()).hexdigest()[:8]}"
    ascent, descent = file["hhea"].ascent, file["hhea"].descent
    builder = FontBuilder(file["head"].unitsPerEm)
    builder.updateHead(created=file["head"].created, modified=file["head"].modified)
    builder.setupGlyphOrder(list(outlines))
    builder.setupCharacterMap(cmap)
    builder.setupGlyf(outlines)
    builder.setupHorizontalMetrics({name: file["hmtx"][name] for name in outlines})
    builder.setupHorizontalHeader(ascent=ascent, descent=descent)
    credit = {"copyright": file["name"].getDebugName(0), "licenseDescription": file["name"].getDebugName(13) or ""}
    builder.setupNameTable(
        {"familyName": family, "styleName": "Regular", "psName": family.replace(" ", "")} | credit, mac=False
    )
    builder.setupOS2(usWinAscent=ascent, usWinDescent=-descent, fsType=0)
    builder.setupPost(keepGlyphNames=False)
    out = BytesIO()
    builder.save(out)
    return Embedded(family, data_uri(out.getvalue(), ".ttf"))
