"""The games in a pupil's report, with those that a correction has taken out."""

from collections import Counter
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import defer

from classroom.games.kinds import GAMES
from classroom.reports.counted_games import TOOK_PART, held_game_ids, read_tally
from classroom.reports.period import Period
from classroom.reports.wording import labels as words
from classroom.skills.tally import Tally
from classroom.store.base import db
from classroom.store.clock import day
from classroom.store.models.classes import Pupil
from classroom.store.models.evidence import ITS_CORRECTION, Correction, Evidence, concerns


class ListedGame(NamedTuple):
    game_id: int
    seated_id: int
    played_at: datetime
    game_name: str
    deck_name: str
    tally: Tally
    counts: bool
    correction: str
    """What the teacher changed, or "" if nothing."""

    @property
    def title(self) -> str:
        return f"{self.game_name} with {self.deck_name}"


def history(pupil: Pupil, period: Period) -> list[ListedGame]:
    """Newest first."""
    query = (
        select(Evidence, Correction)
        .options(defer(Evidence.chances))
        .outerjoin(Correction, ITS_CORRECTION)
        .where(concerns(pupil.id))
        .where(TOOK_PART | Correction.kind.is_not(None), *period.conditions())
        .order_by(Evidence.game_id.desc(), Evidence.seated_id)
    )
    games = [listed(pupil, *row) for row in db.session.execute(query)]
    held = held_game_ids(pupil, period)
    return [game._replace(counts=False) if game.game_id in held else game for game in games]


def game_labels(pupil: Pupil) -> dict[int, str]:
    """Each game's date by its id, with a number where the pupil had several that day."""
    query = (
        select(Evidence.game_id, Evidence.played_at)
        .where(concerns(pupil.id))
        .order_by(Evidence.game_id)
    )
    days = {game_id: day(played_at) for game_id, played_at in db.session.execute(query)}
    in_all, so_far, labels = Counter(days.values()), Counter[str](), {}
    for game_id, date in days.items():
        so_far[date] += 1
        labels[game_id] = f"{date}, game {so_far[date]}" if in_all[date] > 1 else date
    return labels


def listed(pupil: Pupil, evidence: Evidence, correction: Correction | None) -> ListedGame:
    return ListedGame(
        evidence.game_id,
        evidence.seated_id,
        evidence.played_at,
        GAMES[evidence.game].name,
        evidence.deck_name,
        read_tally(evidence.tally),
        counts=evidence.pupil_id == pupil.id,
        correction=_what_changed(pupil, correction) if correction else "",
    )


def _what_changed(pupil: Pupil, correction: Correction) -> str:
    if correction.holder_id != pupil.id:
        return words.correction("moved_away", _name(pupil, correction.holder_id))
    changes = []
    # Once the seated pupil's play is erased, the game is simply the holder's.
    if correction.moved_to_id and (seated := _name(pupil, correction.seated_id)):
        changes.append(words.correction("moved_here", seated))
    if correction.kind != "moved":
        changes.append(words.correction(correction.kind))
    return ". ".join(changes)


def _name(pupil: Pupil, other_id: int | None) -> str | None:
    """Only a classmate is named: another class may have other teachers."""
    other = db.session.get(Pupil, other_id) if other_id else None
    if other is None:
        return None
    return other.name if other.class_id == pupil.class_id else words.IN_ANOTHER_CLASS
