"""What WeasyPrint logs, which is its only way of reporting a font or a letter that it cannot use."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

_MISSING_LETTER = ".notdef glyph rendered"
_FAILED_FONT = "Font-face %r cannot be loaded"
_SLOW_SUBSETTING = "Using fontTools instead of HarfBuzz-Subset"
"""Said of every font where libharfbuzz-subset is missing. The PDF is as good."""


class WarningLog(logging.Handler):
    """WeasyPrint's warnings, sorted by what must be done about them."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.complaints: list[str] = []
        self.missing_letters: set[str] = set()
        self.has_failed_font = False

    def emit(self, record: logging.LogRecord) -> None:
        """Note one warning as a missing letter, a failed font or a complaint to pass on."""
        pattern = str(record.msg)
        if pattern.startswith(_MISSING_LETTER) and isinstance(record.args, tuple):
            self.missing_letters.add(str(record.args[0]))
        elif pattern == _FAILED_FONT:
            self.has_failed_font = True
        elif not pattern.startswith(_SLOW_SUBSETTING):
            self.complaints.append(record.getMessage())


@contextmanager
def listening() -> Iterator[WarningLog]:
    """Collect WeasyPrint's warnings, even if the program that calls us has turned them down."""
    log = WarningLog()
    logger = logging.getLogger("weasyprint")
    level, disabled = logger.level, logger.disabled
    logger.setLevel(logging.WARNING)
    logger.disabled = False
    logger.addHandler(log)
    try:
        yield log
    finally:
        logger.removeHandler(log)
        logger.setLevel(level)
        logger.disabled = disabled
