"""The games that count for each pupil, and their sum. Only new games are read a second time.

What is remembered is checked against the database at every use, so nothing that writes evidence,
in this process or another, needs to know about it.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from sys import intern
from typing import NamedTuple

import msgspec
from flask import current_app
from sqlalchemy import ColumnElement, bindparam, func, select

from classroom.off_loop import let_games_run
from classroom.reports.period import Period
from classroom.reports.skill_result import SkillResult
from classroom.skills.chances import SKILLS, Mixup, Skill
from classroom.skills.facts import Belief, Try, after_game
from classroom.skills.mixups import real_mixups
from classroom.skills.tally import Tally, together
from classroom.skills.unlike import is_unlike
from classroom.store.base import db
from classroom.store.models.classes import Pupil
from classroom.store.models.evidence import Evidence

# Ten classes' years, in about 35 MB.
MOST_REMEMBERED = 40_000
_SUMS_WEIGH = 30
"""A pupil's sums take the memory of this many games."""

LATEST_GAMES = 10
"""A skill's next step goes by this many games: September says little about what May needs."""

NO_PART = msgspec.json.encode(Tally()).decode()
TOOK_PART = Evidence.tally != NO_PART
"""Leaves out a game in which a pupil was dealt cards and never touched them."""

read_tally = msgspec.json.Decoder(Tally).decode
read_tries = msgspec.json.Decoder(list[Try]).decode


class CountedGame(NamedTuple):
    game_id: int
    deck_key: str
    stored_tally: str
    stored_tries: str

    @property
    def tally(self) -> Tally:
        # Not kept: a year of a class's tallies, all alive at once, sets off the garbage collector.
        return read_tally(self.stored_tally)

    @property
    def tries(self) -> list[Try]:
        return read_tries(self.stored_tries)


@dataclass(frozen=True)
class Counted:
    """One pupil's games, and what they come to. The slower sums are done when first read."""

    games: Sequence[CountedGame] = ()
    """Oldest first."""
    tally: Tally = field(default_factory=Tally)
    beliefs: Mapping[str, Belief] = field(default_factory=dict)
    """By the key of each fact that has come up."""
    held: Sequence[CountedGame] = ()
    """Further games, which count towards nothing, being wildly unlike those before them."""

    def plus(self, later: Sequence[CountedGame], vouched_game: int = 0) -> "Counted":
        """Two unlike games running both count, since it is then the child who has changed."""
        games, beliefs, held = list(self.games), self.beliefs, list(self.held)
        for game in later:
            tries = game.tries
            if game.game_id > vouched_game and is_unlike(beliefs, tries):
                if not held or (games and games[-1].game_id > held[-1].game_id):
                    held.append(game)
                    continue
                games.append(held.pop())
                beliefs = after_game(beliefs, games[-1].tries)
            games.append(game)
            beliefs = after_game(beliefs, tries)
        added = (game.tally for game in games[len(self.games) :])
        return Counted(games, together([self.tally, *added]), beliefs, held)

    def judged_by(self, whole: "Counted") -> "Counted":
        """Part of a record holds back just the games that the whole record does."""
        games = [game for game in sorted([*self.games, *self.held]) if game not in whole.held]
        if games == list(self.games):
            return self
        return Counted().plus(games, vouched_game=max((g.game_id for g in games), default=0))

    @cached_property
    def results(self) -> dict[Skill, SkillResult]:
        return {skill: SkillResult(skill, self.tally) for skill in SKILLS}

    @cached_property
    def latest_results(self) -> dict[Skill, SkillResult]:
        total = together([game.tally for game in self.games[-LATEST_GAMES:]])
        return {skill: SkillResult(skill, total) for skill in SKILLS}

    @cached_property
    def latest_mixups(self) -> dict[Mixup, int]:
        return real_mixups(self.latest_results["matching"].tally)

    @cached_property
    def latest_with_each_deck(self) -> dict[str, int]:
        """A game's id, by the key of its deck's edition."""
        return {game.deck_key: game.game_id for game in self.games}

    def work_out(self) -> None:
        """Do now the sums that a class report reads."""
        latest = self.latest_results
        for result in (*self.results.values(), *latest.values(), *latest["memory"].lines):
            _ = result.estimate
        _ = self.latest_mixups, self.latest_with_each_deck


class _Read(NamedTuple):
    counted: Counted
    checksum: int = 0
    """The sum of the rows' digests, which any other period, correction or count changes."""
    last_game: int = 0
    vouched_game: int = 0


def counted_games(pupils: Sequence[Pupil], period: Period) -> list[Counted]:
    """For each pupil in turn, from the evidence as stored."""
    remembered: dict[tuple[int, Period], _Read] = current_app.extensions.setdefault(
        "counted_games", {}
    )
    found: list[Counted] = []
    checksums, reader = _checksums([pupil.id for pupil in pupils], period), _Reader(period)
    for pupil in pupils:
        if found:  # Never for one pupil alone, whom a deal reads in the middle of its write.
            let_games_run()
        pupil_id, nothing = pupil.id, _Read(Counted(), vouched_game=pupil.vouched_game)
        read, stored = remembered.pop((pupil_id, period), nothing), checksums.get(pupil_id, 0)
        if read.last_game and read.checksum != stored:
            read = reader.with_later_games(pupil_id, read)
        if read.checksum != stored or read.vouched_game != pupil.vouched_game:
            read = reader.with_later_games(pupil_id, nothing)
        remembered[pupil_id, period] = read
        found.append(read.counted)
    _forget_the_least_used(remembered)
    return found


def held_game_ids(pupil: Pupil, period: Period) -> list[int]:
    """Judged by all of the pupil's games up to the period's end."""
    (whole,) = counted_games([pupil], Period(until=period.until))
    return [game.game_id for game in whole.held]


def counts_for(pupil: Pupil, period: Period) -> list[ColumnElement[bool]]:
    """The conditions that pick the evidence of the same games as a pupil's summary has."""
    is_not_held = Evidence.game_id.not_in(held_game_ids(pupil, period))
    return [Evidence.pupil_id == pupil.id, TOOK_PART, is_not_held, *period.conditions()]


def _checksums(pupil_ids: Sequence[int], period: Period) -> dict[int | None, int]:
    query = (
        select(Evidence.pupil_id, func.sum(Evidence.digest))
        .where(Evidence.pupil_id.in_(pupil_ids), *period.conditions())
        .group_by(Evidence.pupil_id)
    )
    return {pupil_id: int(total) for pupil_id, total in db.session.connection().execute(query)}


class _Reader:
    def __init__(self, period: Period) -> None:
        self._query = (
            select(Evidence.game_id, Evidence.deck_key, Evidence.tally, Evidence.tries)
            .add_columns(Evidence.digest)
            .where(Evidence.pupil_id == bindparam("pupil"), Evidence.game_id > bindparam("after"))
            .where(*period.conditions())
            .order_by(Evidence.game_id, Evidence.seated_id)
        )

    def with_later_games(self, pupil_id: int, earlier: _Read) -> _Read:
        values = {"pupil": pupil_id, "after": earlier.last_game}
        rows = db.session.connection().execute(self._query, values).all()
        if not rows:
            return earlier
        games = [
            CountedGame(game_id, intern(deck_key), tally, tries)
            for game_id, deck_key, tally, tries, _ in rows
            if tally != NO_PART
        ]
        return _Read(
            earlier.counted.plus(games, earlier.vouched_game),
            earlier.checksum + sum(row.digest for row in rows),
            rows[-1].game_id,
            earlier.vouched_game,
        )


def _forget_the_least_used(remembered: dict[tuple[int, Period], _Read]) -> None:
    size = 0
    for key, read in reversed(list(remembered.items())):
        size += _SUMS_WEIGH + len(read.counted.games)
        if size > MOST_REMEMBERED:
            remembered.pop(key, None)
