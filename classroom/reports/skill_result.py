"""What the counts for one skill amount to."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from classroom.reports.wording import results as words
from classroom.reports.wording.labels import SKILL_NAMES, TASK_NAMES
from classroom.reports.wording.results import HELP_LEVEL_NAMES
from classroom.skills.chances import Measure
from classroom.skills.estimates import FEWEST_CHANCES, Estimate, estimate, uses_memory
from classroom.skills.tally import Count, Tally

_HOW_OFTEN = ((0.9, "nearly_always"), (0.7, "usually"), (0.4, "sometimes"), (0.0, "seldom"))

OFTEN_REMEMBERS_FROM = 0.5


class Finding(NamedTuple):
    code: str
    help_level: int = 0
    """If not 0, the finding is about steps that began with this help."""


class HelpedResult(NamedTuple):
    """How matching went in the steps that began at one level of help."""

    level: int
    right: int
    tries: int

    @property
    def share(self) -> float:
        return self.right / self.tries

    @property
    def how_often(self) -> str:
        return _how_often(self.share)

    @property
    def name(self) -> str:
        return f"with {HELP_LEVEL_NAMES[self.level]}"


@dataclass(frozen=True)
class SkillResult:
    skill: Measure
    tally: Tally

    @property
    def name(self) -> str:
        if self.skill == "recall" or self.skill == "clue":
            return TASK_NAMES[self.skill]
        return SKILL_NAMES[self.skill]

    @property
    def is_memory(self) -> bool:
        return self.skill not in ("matching", "turns")

    @cached_property
    def count(self) -> Count:
        return self.tally.count_of(self.skill)

    @cached_property
    def estimate(self) -> Estimate | None:
        return estimate(self.skill, self.tally)

    @cached_property
    def lines(self) -> list["SkillResult"]:
        """Memory's two: remembering what friends asked, and using it."""
        return [SkillResult("recall", self.tally), SkillResult("clue", self.tally)]

    @property
    def by_luck(self) -> int:
        """How many of the memory chances that began alone a guesser would get."""
        return round(self.tally.luck_in(self.skill))

    @property
    def with_help(self) -> list[HelpedResult]:
        levels = HELP_LEVEL_NAMES if self.skill == "matching" else ()
        found = (HelpedResult(level, *self.tally.with_help.at(level)) for level in levels)
        return [each for each in found if each.tries]

    @property
    def usual_help(self) -> HelpedResult | None:
        """The level that most steps began with, if there were enough to say how they went."""
        usual = max(self.with_help, key=lambda each: each.tries, default=None)
        return usual if usual and usual.tries >= FEWEST_CHANCES else None

    @property
    def has_result(self) -> bool:
        return bool(self.estimate or self.usual_help)

    @property
    def mostly_waits(self) -> bool:
        """The timer's hint came first so often that a slow pupil would look the same."""
        return 2 * self.count.waited > self.count.alone

    @property
    def finding(self) -> Finding:
        if self.estimate is None:
            return self._finding_with_no_estimate
        if not self.is_memory:
            return Finding(
                "waits_for_hint" if self.mostly_waits else _how_often(self.estimate.value)
            )
        if not uses_memory(self.estimate):
            return Finding("could_be_luck")
        is_often = self.estimate.value >= OFTEN_REMEMBERS_FROM
        if self.skill == "clue":
            return Finding("often_uses_clues" if is_often else "sometimes_uses_clues")
        return Finding("often_remembers" if is_often else "sometimes_remembers")

    @property
    def _finding_with_no_estimate(self) -> Finding:
        if helped := self.usual_help:
            return Finding(helped.how_often, helped.level)
        is_asked = self.skill in ("memory", "recall") and self.tally.recall.alone
        if is_asked and not self.tally.has_recall:
            return Finding("no_answers")
        if self.count.alone:
            return Finding("too_few")
        return Finding("only_hinted" if self.count.hinted else "nothing")

    @property
    def verdict(self) -> str:
        return words.verdict(*self.finding)

    @property
    def in_a_word(self) -> str:
        return words.in_a_word(*self.finding)

    @property
    def counts(self) -> str:
        """Such as "14 of 18 alone, 3 after a hint", or "" if there were no chances."""
        return words.counts(self.skill, self.count)


def _how_often(share: float) -> str:
    return next(code for least, code in _HOW_OFTEN if share >= least)
