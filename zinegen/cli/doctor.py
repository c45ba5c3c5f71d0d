"""What is wrong with this installation."""

import platform

import typer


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
    typer.echo(f"ok  {sum(1 for _ in Library.load())} built-in tables")
    typer.echo(f"ok  {versions()}")
    typer.echo(f"ok  a test card: {len(make('deck', seed='doctor', count=1).data):,} bytes of PDF")
