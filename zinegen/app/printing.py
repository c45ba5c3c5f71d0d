"""Builds a document or a kit, and writes it to the disk.

The heavy modules are imported late, so that a helper process can start up while they load.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

from zinegen.documents.catalog import document_named
from zinegen.options import Format, Options

if TYPE_CHECKING:
    from zinegen.app.output.built import BuiltDocument
    from zinegen.app.output.delivery import Receipt
    from zinegen.press.pool import TypesetPool

MOST_FOR_ONE_PROCESS = 24
"""With more entries than this, any document is worth a second process."""
Progress = Callable[[float], None]
"""Is told what share of the type has been set."""


def print_document(
    name: str, options: Options, out: str | None = None, force: bool = False, progress: Progress | None = None
) -> "Receipt":
    """Build a document, and write it to the file or folder `out`. With `force`, the user's files may be replaced."""
    with _typeset_pool(document_named(name).is_large, options, progress) as pool:
        from zinegen.app.build import build
        from zinegen.app.output.delivery import check_ahead, deliver, path_for
        from zinegen.app.output.ownership import Guard
        from zinegen.app.planning import plan_job
        from zinegen.app.sources import own_folders

        guard = Guard(options, force)
        check_ahead(out, plan_job(name, options, own_folders(options, "styles")), guard)
        built = build(name, options, pool)
    return deliver({path_for(out, built.filename, built.is_folder): built}, guard)


def print_kit(
    options: Options, out: str | None = None, force: bool = False, progress: Progress | None = None
) -> "Receipt":
    """Build the documents of a kit, and write them all into the folder `out`."""
    with _typeset_pool(True, options, progress) as pool:
        from zinegen.app.build import build_kit, kit_parts
        from zinegen.app.output.delivery import check_kit_ahead, deliver, kit_folder
        from zinegen.app.output.ownership import Guard
        from zinegen.app.planning import plan_job

        guard = Guard(options, force)
        check_kit_ahead(out, {name: plan_job(name, share) for name, share in kit_parts(options).items()}, guard)
        kit = build_kit(options, pool)
    folder = kit_folder(out, options, kit["packet"])
    return deliver({folder / f"{name}{Path(built.filename).suffix}": built for name, built in kit.items()}, guard)


def build_in_memory(name: str, options: Options, progress: Progress | None = None) -> "BuiltDocument":
    """Build a document as quickly as `print_document` does, but write no file."""
    with _typeset_pool(document_named(name).is_large, options, progress) as pool:
        from zinegen.app.build import build

        return build(name, options, pool)


@contextmanager
def _typeset_pool(is_large: bool, options: Options, progress: Progress | None) -> Iterator["TypesetPool"]:
    """Yield a pool. It has a second process, and reports its progress, only if there is much type to set."""
    from zinegen.press.pool import TypesetPool, helper_process

    sets_type = options.format in (None, Format.PDF, Format.PNG)
    is_slow = sets_type and (is_large or (options.count or 0) > MOST_FOR_ONE_PROCESS)
    with helper_process() if is_slow else nullcontext() as helper:
        yield TypesetPool(helper, progress if is_slow else None)
