"""One chance to show a skill. Every number in a report is a count of these."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

Skill = Literal["matching", "memory", "turns"]
SKILLS: tuple[Skill, ...] = ("matching", "memory", "turns")

Task = Literal["answer", "lay", "partner", "clue", "wait", "start"]

SKILL_OF: Mapping[Task, Skill] = {
    "answer": "matching",
    "lay": "matching",
    "partner": "matching",
    "clue": "memory",
    "wait": "turns",
    "start": "turns",
}


class Mixup(NamedTuple):
    """What was taken for what, as the cards are labelled."""

    first: str
    second: str
    total: int = 0
    """If not 0, `second` was picked as the partner that brings `first` up to this."""

    def either_way(self) -> "Mixup":
        """6 for 9 and 9 for 6 are one mix-up. A wrong partner has a direction."""
        if self.total or reading_order(self.first) <= reading_order(self.second):
            return self
        return Mixup(self.second, self.first)


class Chance(NamedTuple):
    pupil_id: int
    task: Task
    at: int
    """The index of the log entry that settled it."""
    right: bool
    help: int = 0
    """The level of help on screen before the choice."""
    about: str = ""
    """Matching: the number or word to find, or in a Make deck the bond, such as "3 + 7"."""
    faces: tuple[str, ...] = ()
    """Matching: how the cards to find were drawn."""
    mixup: Mixup | None = None
    luck: float = 0.0
    """Memory: the share of the legal asks that would have used a clue."""
    age: int = 0
    """Memory: how many asks ago the newest clue was shown; 1 is the ask just before."""

    @property
    def skill(self) -> Skill:
        return SKILL_OF[self.task]

    @property
    def alone(self) -> bool:
        return self.help == 0


def reading_order(label: str) -> tuple[bool, int, str]:
    """Numbers by size, then bonds and words by their spelling."""
    number = label.partition(" + ")[0]
    is_number = number.isdecimal() and len(number) < 10
    return not is_number, int(number) if is_number else 0, label.casefold()
