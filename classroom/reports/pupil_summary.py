"""Where each pupil stands: the one calculation behind every screen, printout and export."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from classroom.reports.counted_games import Counted, CountedGame, counted_games
from classroom.reports.facts.records import FactRecord, fact_records
from classroom.reports.moments import PlayedGame, Selection
from classroom.reports.needs import NextStep, next_steps
from classroom.reports.period import Period
from classroom.reports.skill_result import SkillResult
from classroom.skills.chances import Skill
from classroom.skills.estimates import Trend, trend
from classroom.skills.tally import Tally
from classroom.store.models.classes import Pupil


class Change(NamedTuple):
    trend: Trend
    earlier: Selection
    later: Selection


@dataclass(frozen=True)
class PupilSummary:
    counted: Counted
    """The games of the period that was asked for."""
    facts: FactRecord
    """From all of their games up to the end of that period, since a fact belongs to the child."""

    @property
    def pupil(self) -> Pupil:
        return self.facts.pupil

    @property
    def games(self) -> Sequence[CountedGame]:
        """Oldest first."""
        return self.counted.games

    @property
    def tally(self) -> Tally:
        return self.counted.tally

    @property
    def results(self) -> dict[Skill, SkillResult]:
        return self.counted.results

    @cached_property
    def next_steps(self) -> dict[Skill, NextStep]:
        return next_steps(self.facts, self.counted.latest_results)

    @property
    def next_step(self) -> NextStep:
        """The most pressing one."""
        return min(self.next_steps.values(), key=lambda step: step.need.urgency)

    def work_out(self) -> None:
        """Do now the sums that are otherwise done when first read."""
        self.counted.work_out()
        _ = self.next_step

    def change(self, skill: Skill) -> Change | None:
        """The trend in the latest run of games with one deck that is long enough to have one."""
        runs = [list(run) for _, run in groupby(self.games, key=lambda game: game.deck_key)]
        for run in reversed(runs):
            games = [game for game in run if game.tally.count_of(skill).alone]
            if found := trend(skill, [game.tally for game in games]):
                half = len(games) // 2
                return Change(found, span(skill, games[:half]), span(skill, games[half:]))
        return None


def span(skill: Skill, games: Sequence[CountedGame | PlayedGame]) -> Selection:
    """A skill's chances in a run of games with one deck."""
    first, last = games[0], games[-1]
    return Selection({"skill": skill}, False, first.deck_key, first.game_id, last.game_id)


def summaries(pupils: Sequence[Pupil], period: Period) -> list[PupilSummary]:
    """From the evidence as stored, so call `tallying.catch_up` first."""
    records = fact_records(pupils, period.until)
    if period.since or period.deck:
        parts = zip(counted_games(pupils, period), records, strict=True)
        return [PupilSummary(part.judged_by(record.counted), record) for part, record in parts]
    return [PupilSummary(record.counted, record) for record in records]
