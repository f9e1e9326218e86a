"""A game with open hands, to show a class a step at a time. Nothing of it is stored."""

from classroom.school.demonstration.script import MOST_STEPS, Step, shown_setup, step_at
from classroom.school.demonstration.wording import PLAYERS, Narrator

__all__ = ["MOST_STEPS", "PLAYERS", "Narrator", "Step", "shown_setup", "step_at"]
