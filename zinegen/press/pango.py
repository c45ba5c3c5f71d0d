"""WeasyPrint, or how to install the Pango library that it needs."""

import io
import sys
from contextlib import redirect_stderr, redirect_stdout

from zinegen.errors import ZinegenError

_INSTALL = {
    "darwin": "brew install pango\n        then: export DYLD_FALLBACK_LIBRARY_PATH=$(brew --prefix)/lib",
    "win32": "install MSYS2 from https://www.msys2.org, and in its shell: pacman -S mingw-w64-x86_64-pango",
    "linux": "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0\n"
    "        (Fedora: sudo dnf install pango; Arch: sudo pacman -S pango)",
}


def require_pango() -> None:
    try:
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):  # it prints a banner of its own
            import weasyprint  # noqa: F401
    except OSError:
        install = _INSTALL.get(sys.platform, _INSTALL["linux"])
        hint = f"{install}\n        --format html needs no Pango, and prints from a browser"
        raise ZinegenError("PDFs need the Pango library, which is not installed", hint) from None


def versions() -> str:
    require_pango()
    import weasyprint
    from weasyprint.text.ffi import pango

    major, rest = divmod(pango.pango_version(), 10_000)
    return f"WeasyPrint {weasyprint.__version__}, Pango {major}.{rest // 100}"
