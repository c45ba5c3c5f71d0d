"""Where the built-in tables, templates and styles are: inside the wheel, or at the top of a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "builtin" if (_PACKAGE / "builtin").is_dir() else _PACKAGE.parent

TABLES = _ROOT / "tables"
TEMPLATES = _ROOT / "templates"
STYLES = _ROOT / "styles"
