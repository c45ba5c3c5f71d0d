"""What is wrong with this installation."""

import platform

import typer

from zinegen.errors import ZinegenError


def version() -> str:
    from importlib import metadata

    try:
        return f"zinegen {metadata.version('zinegen')}"
    except metadata.PackageNotFoundError:
        return "zinegen, from a checkout"


def doctor() -> None:
    """Check that this installation can make PDFs."""
    from zinegen import make
    from zinegen.press.pango import versions
    from zinegen.tables import Library

    typer.echo(f"{version()}, Python {platform.python_version()}, {platform.system()}")
    typer.echo(f"ok  {sum(1 for _ in Library())} built-in tables")
    typer.echo(f"ok  {versions()}")
    card = make("deck", seed="doctor", count=1)
    if card.warnings:
        hint = "if you have styles or templates beside your saved settings, mend them; if not, install zinegen again"
        raise ZinegenError("\n".join(["the test card has faults:", *card.warnings]), hint)
    typer.echo(f"ok  a test card: {len(card.data):,} bytes of PDF")
