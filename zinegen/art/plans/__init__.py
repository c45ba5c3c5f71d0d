"""Drawings of floor plans, for `pictures/plan.svg`, and their walls for virtual tabletops."""

from zinegen.art.plans.model import PlanDrawing
from zinegen.art.plans.sheet import draw_floor, draw_plan
from zinegen.art.plans.vtt import uvtt

__all__ = ["PlanDrawing", "draw_floor", "draw_plan", "uvtt"]
