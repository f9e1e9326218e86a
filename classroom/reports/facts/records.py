"""One pupil's facts: what the tablet has seen, and what the teacher has noted."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from sqlalchemy import select

from classroom.cards.deck import Deck
from classroom.cards.facts import Fact, facts_of
from classroom.cards.shelf import DECKS
from classroom.reports.counted_games import Counted, counted_games
from classroom.reports.editions import deck_played
from classroom.reports.period import Period
from classroom.skills.facts import NOT_YET_BELOW, SECURE_FROM, Belief, State, Try, after_game
from classroom.store.base import db
from classroom.store.models.classes import Pupil
from classroom.store.models.fact_notes import FactNote

_UNSEEN = Belief()


class Cell(NamedTuple):
    fact: Fact
    belief: Belief
    """The tablet's."""
    mark: FactNote | None
    """What the teacher saw, while it stands."""

    @property
    def state(self) -> State:
        if self.mark is None:
            return self.belief.state
        return "secure" if self.mark.kind == "secure" else "not_yet"

    @property
    def known(self) -> float:
        """How likely the fact is to be known. The teacher's mark counts as only just clear."""
        if self.mark is None:
            return self.belief.known
        return SECURE_FROM if self.mark.kind == "secure" else NOT_YET_BELOW / 2


@dataclass(frozen=True)
class FactRecord:
    pupil: Pupil
    counted: Counted
    notes: Sequence[FactNote]
    """Oldest first."""
    _cells: dict[Deck, list[Cell]] = field(default_factory=dict, init=False, compare=False)

    def cell(self, fact: Fact) -> Cell:
        return Cell(fact, self.counted.beliefs.get(fact.key, _UNSEEN), self._marks.get(fact.key))

    def cells(self, deck: Deck) -> list[Cell]:
        """Worked out once for each deck, so do not change the list."""
        if deck not in self._cells:
            self._cells[deck] = list(map(self.cell, facts_of(deck)))
        return self._cells[deck]

    @cached_property
    def decks(self) -> dict[str, Deck]:
        """Those that they have played, the latest first, by the key of each one's edition."""
        latest = self.counted.latest_with_each_deck
        keys = sorted(latest, key=latest.__getitem__, reverse=True)
        return {key: DECKS.get(key) or deck_played(latest[key]) for key in keys}

    def facts_met(self) -> list[Cell]:
        """In any deck, oldest deck first, and then any that only the teacher has seen."""
        dealt = (fact for deck in reversed(self.decks.values()) for fact in facts_of(deck))
        seen = (Fact(note.fact, note.label, ()) for note in self._marks.values())
        facts: dict[str, Fact] = {}
        for fact in (*dealt, *seen):
            facts.setdefault(fact.key, fact)
        return [cell for cell in map(self.cell, facts.values()) if cell.belief.tries or cell.mark]

    def tries_since(self, note: FactNote) -> list[list[Try]]:
        """At the note's fact, game by game."""
        later = (game for game in self.counted.games if game.game_id > note.after_game)
        return [[each for each in game.tries if each.fact == note.fact] for game in later]

    def before(self, note: FactNote) -> "FactRecord":
        """As it stood when the note was made."""
        games = [game for game in self.counted.games if game.game_id <= note.after_game]
        notes = [each for each in self.notes if each.id < note.id]
        return FactRecord(self.pupil, Counted().plus(games, vouched_game=note.after_game), notes)

    @cached_property
    def _marks(self) -> dict[str, FactNote]:
        latest = {note.fact: note for note in self.notes if note.kind != "taught"}
        return {key: note for key, note in latest.items() if not self._is_overtaken(note)}

    def _is_overtaken(self, mark: FactNote) -> bool:
        """Whether the games since the mark have, by themselves, given a clear answer."""
        nothing: dict[str, Belief] = {}
        since = accumulate(self.tries_since(mark), after_game, initial=nothing)
        return any(each.get(mark.fact, Belief()).state in ("secure", "not_yet") for each in since)


def fact_records(pupils: Sequence[Pupil], until: date | None = None) -> list[FactRecord]:
    """As they stood at the end of a day, or now. Call `tallying.catch_up` first."""
    period = Period(until=until)
    query = select(FactNote).where(FactNote.pupil_id.in_(pupil.id for pupil in pupils))
    notes = [n for n in db.session.scalars(query.order_by(FactNote.id)) if period.holds(n.at)]
    return [
        FactRecord(pupil, counted, [note for note in notes if note.pupil_id == pupil.id])
        for pupil, counted in zip(pupils, counted_games(pupils, period), strict=True)
    ]
