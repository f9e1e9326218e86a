"""Where each pupil stands: the one calculation behind every screen, printout and export."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

import msgspec
from sqlalchemy import select

from classroom.school.reports.needs import LATEST_GAMES, NextStep, next_step
from classroom.school.reports.period import Period
from classroom.school.reports.reading import Reading
from classroom.skills.chances import SKILLS, Mixup, Skill
from classroom.skills.estimates import Trend, trend
from classroom.skills.tally import Tally, together
from classroom.store.base import db
from classroom.store.classes import Pupil
from classroom.store.evidence import Evidence

read_tally = msgspec.json.Decoder(Tally).decode


class CountedGame(NamedTuple):
    game_id: int
    deck_key: str
    tally: Tally


@dataclass(frozen=True)
class Standing:
    pupil: Pupil
    games: Sequence[CountedGame]
    """Oldest first."""

    @cached_property
    def tally(self) -> Tally:
        return together([game.tally for game in self.games])

    @cached_property
    def readings(self) -> dict[Skill, Reading]:
        return {skill: Reading(skill, self.tally) for skill in SKILLS}

    @property
    def latest(self) -> Sequence[CountedGame]:
        return self.games[-LATEST_GAMES:]

    @cached_property
    def next_step(self) -> NextStep:
        return next_step([(game.deck_key, game.tally) for game in self.latest])

    @cached_property
    def latest_mixups(self) -> Counter[Mixup]:
        return Counter(mixup.either_way() for game in self.latest for mixup in game.tally.mixups)

    def trend(self, skill: Skill) -> tuple[str, Trend] | None:
        """The trend in the latest run of one deck that is long enough, and that deck's key."""
        runs = groupby(self.games, key=lambda game: game.deck_key)
        for deck_key, tallies in reversed([(key, [g.tally for g in run]) for key, run in runs]):
            if found := trend(skill, tallies):
                return deck_key, found
        return None


def standings(pupils: Sequence[Pupil], period: Period) -> list[Standing]:
    """From the evidence as stored, so call `tallying.catch_up` first."""
    games: dict[int | None, list[CountedGame]] = {pupil.id: [] for pupil in pupils}
    query = (
        select(Evidence.pupil_id, Evidence.game_id, Evidence.deck_key, Evidence.tally)
        .where(Evidence.pupil_id.in_(games), *period.conditions())
        .order_by(Evidence.game_id, Evidence.seated_id)
    )
    for pupil_id, game_id, deck_key, tally in db.session.connection().execute(query).all():
        games[pupil_id].append(CountedGame(game_id, deck_key, read_tally(tally)))
    return [Standing(pupil, games[pupil.id]) for pupil in pupils]


def decks_played(pupils: Sequence[Pupil]) -> dict[str, str]:
    """The name of each deck that these pupils have played, by its key."""
    query = select(Evidence.deck_key, Evidence.deck_name).distinct()
    query = query.where(Evidence.pupil_id.in_([pupil.id for pupil in pupils]))
    return {key: name for key, name in db.session.execute(query.order_by(Evidence.deck_name))}
