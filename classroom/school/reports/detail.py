"""One pupil's report in full: each skill over time, and split by what was asked of them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import NamedTuple

from sqlalchemy import select

from classroom.coach.help import FULL_HELP
from classroom.school.reports.moments import AGES, PlayedGame, Selection, played_games, split_by
from classroom.school.reports.period import Period
from classroom.school.reports.reading import FACE_NAMES, TASK_NAMES, Reading
from classroom.school.reports.standing import Standing, standings
from classroom.skills.chances import SKILLS, Chance, Skill, reading_order
from classroom.skills.estimates import FEWEST_CHANCES
from classroom.skills.tally import Tally, tally_of, together
from classroom.store.base import db
from classroom.store.classes import Observation, Pupil

ABOUT_THIS_MANY_SPELLS = 10
MOST_MIXUPS = 6


class Row(NamedTuple):
    label: str
    reading: Reading
    selection: Selection


class Spell(NamedTuple):
    """Games with one deck, pooled so that a point on a chart has enough behind it."""

    began: datetime
    ended: datetime
    deck_name: str
    reading: Reading
    full_help: int
    """How many of its chances had the answer on screen."""
    selection: Selection


@dataclass(frozen=True)
class Detail:
    standing: Standing
    games: Sequence[PlayedGame]
    observations: Sequence[Observation]

    @cached_property
    def chances(self) -> dict[Skill, list[Chance]]:
        piles: dict[Skill, list[Chance]] = {skill: [] for skill in SKILLS}
        for game in self.games:
            for chance in game.chances:
                piles[chance.skill].append(chance)
        return piles

    def by_number(self) -> list[Row]:
        return sorted(self._rows("matching", "about"), key=lambda row: reading_order(row.label))

    def by_face(self) -> list[Row]:
        return _named(self._rows("matching", "face"), FACE_NAMES)

    def by_task(self, skill: Skill) -> list[Row]:
        return _named(self._rows(skill, "task"), TASK_NAMES)

    def by_age(self) -> list[Row]:
        return _named(self._rows("memory", "age"), {name: name for _, name in AGES})

    def mixups(self) -> list[Row]:
        rows = self._rows("matching", "mixup")
        return sorted(rows, key=lambda row: -row.reading.count.alone)[:MOST_MIXUPS]

    def over_time(self, skill: Skill) -> list[Spell]:
        return self._spells(skill, lambda tally: tally.count_of(skill).alone)

    def help_over_time(self) -> list[Spell]:
        return self._spells("matching", lambda tally: tally.matching.alone + tally.matching.hinted)

    def _rows(self, skill: Skill, facet: str) -> list[Row]:
        return [
            Row(value, Reading(skill, tally_of(pile)), Selection({"skill": skill, facet: value}))
            for value, pile in split_by(facet, self.chances[skill]).items()
        ]

    def _spells(self, skill: Skill, size: Callable[[Tally], int]) -> list[Spell]:
        enough = max(FEWEST_CHANCES, size(self.standing.tally) // ABOUT_THIS_MANY_SPELLS)
        by_deck: dict[str, list[tuple[PlayedGame, Tally]]] = {}
        for game, counted in zip(self.games, self.standing.games, strict=True):
            by_deck.setdefault(game.deck_key, []).append((game, counted.tally))
        spells = (
            _spell(skill, pool) for own in by_deck.values() for pool in _pools(own, size, enough)
        )
        return sorted(spells, key=lambda spell: spell.selection.first_game)


def detail(pupil: Pupil, period: Period) -> Detail:
    [standing] = standings([pupil], period)
    return Detail(standing, played_games(pupil, period), observations_of(pupil, period))


def observations_of(pupil: Pupil, period: Period) -> list[Observation]:
    """Oldest first. They belong to a day, not to a deck."""
    query = select(Observation).filter_by(pupil_id=pupil.id).order_by(Observation.id)
    return [each for each in db.session.scalars(query) if period.holds(each.at)]


Pool = list[tuple[PlayedGame, Tally]]


def _pools(games: Pool, size: Callable[[Tally], int], enough: int) -> Iterator[Pool]:
    """Cut games into runs of `enough` chances. What is left over joins the last run."""
    left = sum(size(tally) for _, tally in games)
    pool: Pool = []
    held = 0
    for game, tally in games:
        pool.append((game, tally))
        held, left = held + size(tally), left - size(tally)
        if held >= enough and left >= max(FEWEST_CHANCES, enough // 2):
            yield pool
            pool, held = [], 0
    if held:
        yield pool


def _spell(skill: Skill, pool: Pool) -> Spell:
    (first, _), (last, _) = pool[0], pool[-1]
    full_help = sum(
        chance.help == FULL_HELP and chance.skill == skill
        for game, _ in pool
        for chance in game.chances
    )
    reading = Reading(skill, together([tally for _, tally in pool]))
    selection = Selection({"skill": skill}, False, first.deck_key, first.game_id, last.game_id)
    return Spell(first.played_at, last.played_at, last.deck_name, reading, full_help, selection)


def _named(rows: Sequence[Row], names: dict[str, str]) -> list[Row]:
    found = {row.label: row for row in rows}
    return [found[key]._replace(label=name) for key, name in names.items() if key in found]
