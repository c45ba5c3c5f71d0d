"""Loading WeasyPrint, or saying how to install the Pango library that it needs."""

import io
import os
import sys
from contextlib import redirect_stderr, redirect_stdout

from zinegen.errors import ZinegenError

_INSTALL = {
    "darwin": "brew install pango",
    "win32": "install MSYS2 from https://www.msys2.org, and in its UCRT64 shell:\n"
    "        pacman -S mingw-w64-ucrt-x86_64-pango\n"
    "        if MSYS2 is not in C:\\msys64, set WEASYPRINT_DLL_DIRECTORIES to its ucrt64\\bin folder",
    "linux": "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0\n"
    "        (Fedora: sudo dnf install pango; Arch: sudo pacman -S pango)",
}
_MACOS_SEARCH = "DYLD_FALLBACK_LIBRARY_PATH"


def require_pango() -> None:
    """Import WeasyPrint. If that fails, raise ZinegenError with the system's reason and the line that installs it."""
    if sys.platform == "darwin":
        _search_homebrew()
    try:
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):  # it prints a banner of its own
            import weasyprint  # noqa: F401
    except OSError as error:
        install = _INSTALL.get(sys.platform, _INSTALL["linux"])
        hint = f"{install}\n        --format html needs no Pango, and prints from a browser"
        raise ZinegenError(f"PDFs need the Pango library, which could not be loaded: {error}", hint) from None


def has_pango() -> bool:
    """Return whether PDFs can be made on this machine."""
    try:
        require_pango()
    except ZinegenError:
        return False
    return True


def versions() -> str:
    """Return the versions of WeasyPrint and Pango, in words."""
    require_pango()
    import weasyprint
    from weasyprint.text.ffi import pango

    major, rest = divmod(pango.pango_version(), 10_000)
    return f"WeasyPrint {weasyprint.__version__}, Pango {major}.{rest // 100}"


def _search_homebrew() -> None:
    """Add Homebrew's folder to those that `ctypes.util.find_library` searches, which it reads at each call.

    Setting the variable turns the standard folders off, so they are named too. The user's own come first.
    """
    user_folders = os.environ.get(_MACOS_SEARCH, "").split(":")
    prefixes = (os.environ.get("HOMEBREW_PREFIX"), "/opt/homebrew", os.environ.get("HOME"), "/usr/local", "/usr")
    folders = [*user_folders, *(f"{prefix}/lib" for prefix in prefixes if prefix)]
    os.environ[_MACOS_SEARCH] = ":".join(dict.fromkeys(filter(None, folders)))
