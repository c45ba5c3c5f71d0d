"""Floor plans as geometry, laid out from a list of rooms and the links between them."""

from zinegen.maps.floorplans.faults import plan_faults
from zinegen.maps.floorplans.layout import lay_out
from zinegen.maps.floorplans.model import FloorPlan
from zinegen.maps.floorplans.players import for_players
from zinegen.maps.floorplans.vocabulary import default_rooms, kind_for, rooms_named

__all__ = ["FloorPlan", "default_rooms", "for_players", "kind_for", "lay_out", "plan_faults", "rooms_named"]
