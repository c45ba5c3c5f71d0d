"""Loading the fonts that styles name. One that cannot be used is an error, since another would stand in for it."""

import atexit
from pathlib import Path
from typing import Any
from weakref import WeakSet

from fontTools.ttLib.sfnt import SFNTReader
from weasyprint.text.fonts import FontConfiguration

from zinegen.errors import ZinegenError
from zinegen.manuscript import Setting
from zinegen.press.log import listening
from zinegen.resources import file_at

_HINT = "replace it with a whole TTF, OTF, WOFF or WOFF2 file, or take out its @font-face rule"
_in_use: "WeakSet[Fonts]" = WeakSet()


class Fonts(FontConfiguration):  # type: ignore[misc]
    """The machine's fonts, and those of a setting's `@font-face` rules."""

    def __init__(self, setting: Setting) -> None:
        super().__init__()
        self._setting = setting
        self.faults: list[ZinegenError] = []
        """They are kept rather than raised, since WeasyPrint ignores whatever is raised while it draws a picture."""
        _in_use.add(self)

    def add_font_face(self, rule_descriptors: dict[str, Any], url_fetcher: Any) -> None:
        """Load the font of one `@font-face` rule, and note a fault if its file is damaged or cannot be used."""
        addresses = [address for kind, address in rule_descriptors["src"] if kind == "external"]
        files = {address: file for address in addresses if (file := file_at(address, self._setting.folders))}
        damaged = [address for address, file in files.items() if _is_cut_short(file)]
        with listening() as log:
            super().add_font_face(rule_descriptors, url_fetcher)
        if not (damaged or log.has_failed_font):
            return
        family = rule_descriptors["font_family"]
        address = next(iter(damaged or files), None)
        source = f" from {files[address]}" if address else ""
        place = dict(self._setting.url_places).get(address or "")
        self.faults.append(ZinegenError(f'the font "{family}" cannot be loaded{source}', _HINT, place))


def _is_cut_short(file: Path) -> bool:
    """Return whether a font lists tables that lie past its end. Fontconfig accepts some such fonts."""
    try:
        with file.open("rb") as stream:
            font = SFNTReader(stream, fontNumber=0)
    except Exception:  # fontTools raises many kinds, and WeasyPrint reports a file that is no font at all
        return False
    tables = () if font.flavor else font.tables.values()  # a web font that is cut short fails to unpack
    return max((table.offset + table.length for table in tables), default=0) > file.stat().st_size


@atexit.register
def _remove_copies() -> None:
    """Delete WeasyPrint's temporary copies of the fonts. It does so in `__del__`, which `gc.freeze` prevents."""
    for fonts in _in_use:
        fonts.__del__()
