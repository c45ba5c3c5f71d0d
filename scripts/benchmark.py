"""Times zinegen against headless Chromium printing the same content from ready-made HTML.

Both run in turn, as whole processes. It needs `chromium` on the PATH, and a system with `os.wait4`.
"""

import argparse
import compileall
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import median

ZINEGEN = (sys.executable, "-m", "zinegen")
CHROMIUM = (
    "--headless",
    "--disable-gpu",
    "--no-first-run",
    "--no-pdf-header-footer",
    "--disable-background-networking",
    "--disable-component-update",
)
DOCUMENTS = ("packet", "deck", "rules", "supplement")
QUICK = ("--help", "roll 3d6", "roll crawl-encounters", "packet --format json")
"""These are compared with Chromium's time on the packet."""
SMALL_DECK, LARGE_DECK = 540, 5400
LATE_WEEK = 60
PLAN_SIZE = (340, 165)


@dataclass(frozen=True)
class Run:
    """The time and memory that one command took."""

    seconds: float
    mebibytes: float
    """Of its largest process."""
    processor_seconds: float


def timed(command: Sequence[str], folder: Path) -> Run:
    """Run a command in a folder, and return its time and memory. Exit if it fails."""
    start = time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"this failed: {' '.join(command)}")
    mebibytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Run(time.perf_counter() - start, mebibytes, usage.ru_utime + usage.ru_stime)


def zinegen(job: str, seed: int, folder: Path) -> Run:
    """Time one zinegen command."""
    return timed([*ZINEGEN, *job.split(), *(["--seed", f"benchmark-{seed}"] if job != "--help" else [])], folder)


def chromium(browser: str, document: str, seed: int, folder: Path) -> Run:
    """Write a document as HTML, and time Chromium printing it."""
    zinegen(f"{document} -o page.html", seed, folder)
    as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
    profile = f"--user-data-dir={folder / 'profile'}"
    return timed(
        [browser, *CHROMIUM, *as_root, profile, "--print-to-pdf=page.pdf", (folder / "page.html").as_uri()], folder
    )


def report(job: str, ours: Sequence[Run], theirs: Sequence[Run]) -> None:
    """Print one row of the table of results."""
    ratio = median(our_run.seconds / their_run.seconds for our_run, their_run in zip(ours, theirs, strict=True))
    seconds = (median(run.seconds for run in runs) for runs in (ours, theirs))
    print(
        "| `{}` | {:.2f} s | {:.2f} s | {:.2f} | {:.0f} MiB |".format(
            job, *seconds, ratio, max(run.mebibytes for run in ours)
        ),
        flush=True,
    )


def report_plans(runs: int) -> None:
    """Print a row for one job's floor plan, laid out and drawn in this process."""
    from zinegen.art.plans import draw_plan
    from zinegen.city.ground import CitySpec
    from zinegen.city.growth import roll_city
    from zinegen.city.site_plans import lay_out_site
    from zinegen.tables import Library

    library, seconds = Library(), []
    city = roll_city(CitySpec("benchmark"), library, games=runs)
    for site in (site for site in city.jobs if not site.is_route):
        start = time.perf_counter()
        draw_plan(lay_out_site(city, library, site), *PLAN_SIZE)
        seconds.append(time.perf_counter() - start)
    print(f"| A floor plan, the median of {len(seconds)} | {median(seconds):.2f} s | | | |", flush=True)


def weeks(folder: Path, runs: int) -> None:
    """Play a campaign, using all of every second game, and compare the processor time of `next` late and early."""
    timed([*ZINEGEN, "new", "late", "--seed", "benchmark", "--yes"], folder)
    shutil.copytree(folder / "late", folder / "early")
    for week in range(1, LATE_WEEK):
        timed([*ZINEGEN, "next", "--yes", *([] if week % 2 else ["--all"])], folder / "late")

    def next_in(name: str, run: int) -> Run:
        done = timed([*ZINEGEN, "next", "--yes"], shutil.copytree(folder / name, folder / f"{name}-{run}"))
        return replace(done, seconds=done.processor_seconds)

    late, early = ([next_in(name, run) for run in range(runs)] for name in ("late", "early"))
    report(f"next, week {LATE_WEEK} against week 1", late, early)


def main() -> None:
    """Time the jobs that the command line names, and print a Markdown table."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "jobs",
        nargs="*",
        default=[*DOCUMENTS, "plan", "large", "next"],
        help=f"of {', '.join(DOCUMENTS)}, plan, large and next",
    )
    parser.add_argument("--runs", type=int, default=5, help="each with another seed")
    arguments = parser.parse_args()
    if not (browser := shutil.which("chromium") or shutil.which("chromium-browser")):
        sys.exit("there is no chromium on the PATH")
    compileall.compile_dir(Path(__file__).parents[1] / "zinegen", quiet=1)  # as installing it does
    print("| Job | zinegen | Against | Median ratio | Peak memory |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        os.environ["ZINEGEN_CONFIG"] = name
        chromium(browser, "deck", 0, folder)  # so that neither is timed while its files are first read
        for document in (job for job in DOCUMENTS if job in arguments.jobs):
            jobs = [document, *(QUICK if document == "packet" else ())]
            rounds = [
                [chromium(browser, document, seed, folder), *(zinegen(job, seed, folder) for job in jobs)]
                for seed in range(arguments.runs)
            ]
            theirs, *ours = zip(*rounds, strict=True)
            for job, runs in zip(jobs, ours, strict=True):
                report(job, runs, theirs)
        if "plan" in arguments.jobs:
            report_plans(arguments.runs)
        if "large" in arguments.jobs:
            small, large = (zinegen(f"deck -n {count}", 0, folder) for count in (SMALL_DECK, LARGE_DECK))
            report(f"deck -n {LARGE_DECK}", [large], [small])
        if "next" in arguments.jobs:
            weeks(folder, arguments.runs)


if __name__ == "__main__":
    main()
