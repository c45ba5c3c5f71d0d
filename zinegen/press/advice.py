"""How to print what the press has made."""

from zinegen.options import Format, Layout
from zinegen.press.job import DOTS_IN_AN_INCH, Job
from zinegen.press.sheets import signatures

_FINISH = {"fold": "; fold on the dashes, glue, then cut", "zine": "; fold on the dashes, and slit the solid line"}
_RELOAD = (
    "\n  Print the fronts. Put the stack back in the tray, turned over on its {edge} edge, and print the backs."
    "\n  Try one sheet first. If the last front is fed first, print the backs in reverse order."
)


def advice(job: Job, sides: int) -> str:
    if job.printer:
        return f"built to the published specification of {job.printer.name}"
    if job.format == Format.PNG:
        return f"{DOTS_IN_AN_INCH} dpi"
    if job.layout == Layout.PAGES and not job.two_sided:
        return "print at 100%"
    sheets, edge = sides // 2 if job.two_sided else sides, job.flip or job.upright_edge
    how = f"both sides, flip on the {edge} edge" if job.two_sided else "one side"
    finish = (
        _binding(2 * sides) if job.layout == Layout.BOOKLET else _FINISH.get(job.kind) or _FINISH.get(job.layout, "")
    )
    return f"{sheets} sheet{'s' * (sheets != 1)}, {how}, 100%{finish}{_RELOAD.format(edge=edge) * job.split}"


def _binding(pages: int) -> str:
    if len(sheets := signatures(pages)) == 1:
        return "; fold and staple"
    return f"; fold in gatherings of {' + '.join(map(str, sheets))} sheets, staple each, and stack them"
