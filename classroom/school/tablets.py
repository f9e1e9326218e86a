"""What a tablet does: take a seat, tap, and follow its screen.

A tablet is known by the hash of its token, which is good for one seat in one lesson.
"""

from collections.abc import Iterator
from time import monotonic
from typing import NamedTuple

from sqlalchemy import bindparam, select

from classroom.errors import Refusal
from classroom.game import notes
from classroom.school.lessons import SEAT_LIFE, require_open
from classroom.school.live.feed import Heard, table_topic
from classroom.school.live.room import Room
from classroom.school.live.rooms import Rooms, rooms
from classroom.school.play.screen import SIGNED_OUT, Screen, screen_for
from classroom.school.play.taps import STALE, Tap, Verdict, take_tap
from classroom.store.base import db, now
from classroom.store.lessons import Lesson, Seat, Table
from classroom.store.postgresql import lock_until_commit

_WHERE_SEATED = (
    select(Seat.table_id, Table.lesson_id)
    .join(Seat.table)
    .join(Table.lesson)
    .where(Seat.tablet == bindparam("hash"), Lesson.code_made_at > bindparam("since"))
    .limit(1)
)


class Tablet(NamedTuple):
    hash: str
    table_id: int
    lesson_id: int


def find_tablet(token_hash: str) -> Tablet | None:
    values = {"hash": token_hash, "since": now() - SEAT_LIFE}
    found = db.session.connection().execute(_WHERE_SEATED, values).first()
    return Tablet(token_hash, *found) if found else None


def take_seat(seat: Seat, token_hash: str) -> None:
    """A tablet that is passed round takes every person's seat at the table."""
    table = seat.table
    with rooms().editing([table]):
        require_open(table.lesson)
        if seat.tablet == token_hash:
            return
        if seat.tablet or seat.kind == "robot":
            raise Refusal("That seat is taken. The teacher can free it.")
        # It may be asking for a seat at another table at the same moment.
        lock_until_commit(token_hash)
        if find_tablet(token_hash):
            raise Refusal("This tablet already has a seat. The teacher can free it.")
        seat.cover = ""
        for each in table.seats if table.passes_tablet else [seat]:
            each.tablet = None if each.kind == "robot" else token_hash


def send_tap(tablet: Tablet, tap: Tap) -> Verdict:
    with rooms().playing(tablet.table_id) as room:
        seats = _seats_in_game(tablet, room)
        if not (seats and room.sitting and room.layout and room.layout.game_id == tap.game):
            return STALE
        prompt = room.sitting.game.prompt
        seat = prompt.seat if prompt and prompt.seat in seats else seats[0]
        return take_tap(room.sitting, seat, tap)


def call_teacher(tablet: Tablet, *, calling: bool) -> None:
    with rooms().editing([db.session.get_one(Table, tablet.table_id)]):
        for seat in db.session.scalars(select(Seat).filter_by(tablet=tablet.hash)):
            seat.calling = calling


def say_here(tablet: Tablet) -> None:
    rooms().feed.announce(Heard(tablet.lesson_id, tablet.hash, here=True))


def note_return(tablet: Tablet) -> None:
    """Time that a tablet may have spent away is kept out of the evidence."""
    with rooms().playing(tablet.table_id) as room:
        if sitting := room.live_sitting:
            for seat in _seats_in_game(tablet, room):
                if sitting.log[-1] != notes.Reconnected(seat):
                    sitting.add(notes.Reconnected(seat))


def follow(tablet: Tablet, all_rooms: Rooms, quiet_seconds: float) -> Iterator[Screen | None]:
    """The tablet's screen now and after each change, and None after each quiet spell.

    Runs after its request has ended, so that a waiting stream holds no database connection.
    """
    seated: Tablet | None = tablet
    with all_rooms.presence.streaming(tablet.lesson_id, tablet.hash):
        while seated:
            yield from _screens_at_table(seated, all_rooms, quiet_seconds)
            with all_rooms.context():
                moved = find_tablet(tablet.hash)
            seated = moved if moved != seated else None
    yield SIGNED_OUT


def _screens_at_table(
    tablet: Tablet, all_rooms: Rooms, quiet_seconds: float
) -> Iterator[Screen | None]:
    game_id, seen, last = None, 0, SIGNED_OUT
    quiet_until = monotonic() + quiet_seconds
    with all_rooms.feed.listen(table_topic(tablet.table_id)) as bell:
        while True:
            bell.clear()
            with all_rooms.reading(tablet.table_id) as room:
                layout, sitting = room.layout, room.sitting
                if not (layout and (seats := layout.seats_of(tablet.hash))):
                    return
                same_game = "game" in last and layout.game_id == game_id
                screen = screen_for(seats, layout, sitting, seen if same_game else None)
                game_id, seen = layout.game_id, len(sitting.log) if sitting else 0
            # Sending an unchanged screen would give away that a friend tried and got it wrong.
            if screen.get("events") or any(screen[key] != last.get(key) for key in _shown(screen)):
                yield screen
                quiet_until = monotonic() + quiet_seconds
            last = screen
            # A change that sends nothing must not put off the heartbeat.
            while not bell.wait(max(0, quiet_until - monotonic())):
                yield None
                quiet_until = monotonic() + quiet_seconds


def _shown(screen: Screen) -> set[str]:
    return screen.keys() - {"events"}


def _seats_in_game(tablet: Tablet, room: Room) -> list[int]:
    if room.layout is None or room.sitting is None:
        return []
    return [seat for seat in room.layout.seats_of(tablet.hash) if seat < room.sitting.setup.seats]
