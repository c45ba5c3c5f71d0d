"""Laying out a floor plan: many arrangements are tried, and the best one that can be finished is kept."""

from collections.abc import Iterator
from contextlib import suppress

from zinegen.dice import Stream
from zinegen.errors import ZinegenError
from zinegen.maps.floorplans.arranging import Arrangement
from zinegen.maps.floorplans.finishing import Finisher
from zinegen.maps.floorplans.model import FloorPlan
from zinegen.maps.floorplans.openings import NoRoom, Openings
from zinegen.maps.floorplans.placing import Placer
from zinegen.maps.floorplans.program import Program, program_for
from zinegen.maps.floorplans.shells import shell_for
from zinegen.maps.floorplans.spec import PlanSpec
from zinegen.tables import Library

ROOMS_PLACED_A_ROUND = 70
"""A round places about this many rooms in all, so a small site gets more attempts than a large one."""
ROUNDS = 30
MOST_ROOMS_TO_RETRY = 11


def lay_out(spec: PlanSpec, library: Library, stream: Stream) -> FloorPlan:
    """Return a plan with every room, link, way in and named piece of furniture that the spec asks for."""
    for openings in _drafts(program_for(spec, library, stream), stream):
        with suppress(NoRoom):
            return Finisher(openings, library, stream).plan()
    raise ZinegenError("these rooms cannot be fitted into one plan", "give fewer rooms, links or pieces of furniture")


def _drafts(program: Program, stream: Stream) -> Iterator[Openings]:
    """Yield arrangements with their doors and stairs, best first, in rounds whose rooms are larger each time.

    One that needs a crawlway waits for a round, in case a better one turns up.
    """
    attempts = min(10, max(2, ROOMS_PLACED_A_ROUND // len(program.rooms)))
    waiting: list[Openings] = []
    for round_number in range(ROUNDS):
        roominess = 1 + 0.12 * min(round_number, 12)
        shell = shell_for(program, roominess, stream)
        placings = (Placer(program, shell, roominess, stream).place_all() for _ in range(attempts))
        arrangements = [Arrangement(program, shell, boxes, stream) for boxes in placings if boxes]
        for arrangement in sorted(arrangements, key=lambda arrangement: arrangement.cost)[:5]:
            try:
                openings = Openings(arrangement, stream)
            except NoRoom:
                continue
            if openings.crawlways:
                waiting.append(openings)
            else:
                yield openings
        if round_number > 0 or len(program.rooms) > MOST_ROOMS_TO_RETRY:
            yield from sorted(waiting, key=lambda openings: len(openings.crawlways))
            waiting.clear()
