"""How to print what the press has made."""

from zinegen.options import Format, Layout
from zinegen.press.job import DOTS_IN_AN_INCH, Job, JobKind
from zinegen.press.sheets import signatures

_RELOAD = (
    "\n  Print the fronts. Put the stack back in the tray, turned over on its {edge} edge, and print the backs."
    "\n  Try one sheet first. If the last front is fed first, print the backs in reverse order."
)


def advice(job: Job, sides: int) -> str:
    """Return how to print and finish a job that has so many sides."""
    if job.printer:
        return f"built to the published specification of {job.printer.name}"
    if job.format == Format.PNG:
        return f"{DOTS_IN_AN_INCH} dpi"
    if job.layout == Layout.PAGES and not job.two_sided:
        return "print at 100%"
    sheets = sides // 2 if job.two_sided else sides
    edge = job.flip or job.upright_edge
    how = f"both sides, flip on the {edge} edge" if job.two_sided else "one side"
    reloading = _RELOAD.format(edge=edge) if job.split else ""
    return f"{sheets} {'sheet' if sheets == 1 else 'sheets'}, {how}, 100%{_finishing(job, sides)}{reloading}"


def _finishing(job: Job, sides: int) -> str:
    """Return the clause that says how to fold, glue or staple the sheets. Many jobs need none."""
    if job.kind == JobKind.ZINE:
        return "; fold on the dashes, and slit the solid line"
    if job.layout == Layout.FOLD:
        return "; fold on the dashes, glue, then cut"
    if job.layout != Layout.BOOKLET:
        return ""
    gatherings = signatures(pages=2 * sides)
    if len(gatherings) == 1:
        return "; fold and staple"
    return f"; fold in gatherings of {' + '.join(map(str, gatherings))} sheets, staple each, and stack them"
