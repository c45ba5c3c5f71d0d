"""The style sheets, fonts and icons that a document is dressed in."""

import re
from base64 import b64encode
from functools import cache, cached_property
from pathlib import Path

from zinegen import resources

DEFAULT_ICON = "direction-signs"
PARTS = ("theme", "play", "book")
_URL = re.compile(r'url\("([^"]+)"\)')
_TYPES = {".ttf": "font/ttf", ".svg": "image/svg+xml"}


class Look:
    def __init__(self, theme: str = "almanac") -> None:
        self._sheets = [resources.STYLES / "base.css", *(resources.STYLES / theme / f"{part}.css" for part in PARTS)]

    def links(self) -> list[str]:
        """For the press, which reads files."""
        return [sheet.as_uri() for sheet in (*self._sheets, resources.STYLES / "press.css")]

    def inlined(self) -> str:
        """For a browser: everything in one file."""
        return "\n".join(map(_with_data, (*self._sheets, resources.STYLES / "browser.css")))

    @cached_property
    def colors(self) -> dict[str, str]:
        """The theme's `--name: #color` properties, for pictures, which cannot see the style sheet."""
        css = "".join(sheet.read_text(encoding="utf-8") for sheet in self._sheets)
        return dict(re.findall(r"--([\w-]+):\s*(#[0-9a-fA-F]{3,6})\b", css))

    def icon(self, name: str, color: str = "accent") -> str:
        """`color` is one of the theme's, or `white`."""
        icons, colors = _icons(), {"white": "#fff"} | self.colors
        svg = icons.get(name, icons[DEFAULT_ICON]).read_text(encoding="utf-8")
        return data_uri(svg.replace("currentColor", colors[color]).encode(), ".svg")


def data_uri(data: bytes, suffix: str) -> str:
    return f"data:{_TYPES[suffix]};base64,{b64encode(data).decode('ascii')}"


@cache
def _icons() -> dict[str, Path]:
    return {file.stem: file for file in (resources.STYLES / "icons").glob("*.svg")}


def _with_data(sheet: Path) -> str:
    def embedded(url: re.Match[str]) -> str:
        file = sheet.parent / url[1]
        return f'url("{data_uri(file.read_bytes(), file.suffix)}")'

    return _URL.sub(embedded, sheet.read_text(encoding="utf-8"))
