"""Dice: notation, rolling, exact odds, and the named streams that they are rolled from."""

from zinegen.dice.formula import Dice, Odds
from zinegen.dice.notation import parse_dice
from zinegen.dice.streams import Stream

__all__ = ["Dice", "Odds", "Stream", "parse_dice"]
