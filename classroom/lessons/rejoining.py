"""How a tablet gets a seat again: after it is freed, or after the server's address changes."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from sqlalchemy import bindparam, func, select

from classroom.lessons.live.tables import live_tables
from classroom.store.base import db
from classroom.store.models.games import StoredGame
from classroom.store.models.lessons import JoinedTablet, Lesson, Seat, Table

_IN_PLAY_OR_NEXT = select(
    func.coalesce(
        select(StoredGame.id).filter_by(id=bindparam("game"), ended_at=None).scalar_subquery(),
        select(func.max(StoredGame.id) + 1).scalar_subquery(),
        1,
    )
)


class Arrival(NamedTuple):
    """The address at which a tablet has reached the server, and the server's other addresses."""

    host: str
    own_hosts: Callable[[], Collection[str]] = tuple
    """Listing them is slow, and seldom needed."""


def note_joined(table: Table, token_hash: str, host: str) -> None:
    """Does not commit."""
    joined = JoinedTablet(lesson_id=table.lesson_id, tablet=token_hash, host=host)
    joined.first_game = db.session.connection().scalar(_IN_PLAY_OR_NEXT, {"game": table.game_id})
    db.session.merge(joined)


def games_finished_on(seat: Seat) -> Sequence[int]:
    """Those of the lesson that have ended since the seat's tablet took it."""
    table = seat.table
    joined = db.session.get(JoinedTablet, (table.lesson_id, seat.tablet or ""))
    first = (joined and joined.first_game) or table.game_id
    ended = select(StoredGame.id).filter_by(lesson_id=table.lesson_id)
    ended = ended.where(StoredGame.ended_at.is_not(None), StoredGame.id >= (first or 0))
    return db.session.scalars(ended).all() if joined and first else ()


def lesson_joined_by(token_hash: str) -> Lesson | None:
    query = select(Lesson).join(JoinedTablet).filter_by(tablet=token_hash)
    return db.session.scalar(query.order_by(Lesson.id.desc()).limit(1))


def is_taken(lesson_id: int, tablet: str | None, arrival: Arrival) -> bool:
    """A seat is given up when its tablet is silent and joined at an address that has gone.

    That tablet's cookie is tied to the old address, so it could never show that the seat is its.
    """
    if tablet is None:
        return False
    if live_tables().presence.is_here(tablet):
        return True
    joined = db.session.get(JoinedTablet, (lesson_id, tablet))
    return joined is None or joined.host in ("", arrival.host) or joined.host in arrival.own_hosts()
