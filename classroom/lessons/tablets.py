"""What a tablet does: take a seat, tap, and follow its screen.

A tablet is known by the hash of its token, which is good for one seat in one lesson.
"""

from collections.abc import Iterator, Mapping
from itertools import takewhile
from time import monotonic
from typing import NamedTuple

from sqlalchemy import bindparam, select

from classroom.errors import Refusal
from classroom.games.table import notes
from classroom.games.table.screen import screen_for
from classroom.games.table.screen_types import SIGNED_OUT, Screen, SignedOut
from classroom.games.table.tap_types import STALE, Tap, Verdict
from classroom.games.table.taps import take_tap
from classroom.lessons.lessons import SEAT_LIFE, require_open
from classroom.lessons.live.cached_table import CachedTable
from classroom.lessons.live.feed import TabletPresence, table_topic
from classroom.lessons.live.tables import LiveTables, live_tables
from classroom.lessons.rejoining import Arrival, is_taken, note_joined
from classroom.store.base import db, now
from classroom.store.models.lessons import Lesson, Seat, Table
from classroom.store.postgresql import lock_until_commit

UNKNOWN_ARRIVAL = Arrival("")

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
    """Costs no query while its table is cached and up to date."""
    cached = live_tables().table_held_by(token_hash)
    if cached and cached.config and now() - cached.code_made_at < SEAT_LIFE:
        return Tablet(token_hash, cached.table_id, cached.config.lesson_id)
    return _stored_tablet(token_hash)


def _stored_tablet(token_hash: str) -> Tablet | None:
    values = {"hash": token_hash, "since": now() - SEAT_LIFE}
    found = db.session.connection().execute(_WHERE_SEATED, values).first()
    return Tablet(token_hash, *found) if found else None


def take_seat(seat: Seat, token_hash: str, arrival: Arrival = UNKNOWN_ARRIVAL) -> None:
    """A tablet that is passed round takes every person's seat at the table."""
    with live_tables().editing_one(seat.table_id) as table:
        if table is None or seat not in table.seats:
            raise Refusal("That seat has just been moved. Choose again.")
        require_open(table.lesson)
        if seat.tablet == token_hash:
            return
        if is_taken(table.lesson_id, seat.tablet, arrival) or seat.kind == "robot":
            raise Refusal("That seat is taken. The teacher can free it.")
        # It may be asking for a seat at another table at the same moment.
        lock_until_commit(token_hash)
        if _stored_tablet(token_hash):
            raise Refusal("This tablet already has a seat. The teacher can free it.")
        seat.cover = ""
        note_joined(table, token_hash, arrival.host)
        for each in table.seats if table.passes_tablet else [seat]:
            each.tablet = None if each.kind == "robot" else token_hash


def send_tap(tablet: Tablet, tap: Tap) -> Verdict:
    with live_tables().playing(tablet.table_id) as cached:
        config, live_game = cached.config, cached.live_game
        if not (config and live_game and config.game_id == tap.game):
            return STALE
        seats = [seat for seat in config.seats_of(tablet.hash) if seat < live_game.setup.seats]
        return take_tap(live_game, live_game.holder_among(seats), tap) if seats else STALE


def call_teacher(tablet: Tablet, *, calling: bool) -> None:
    with live_tables().editing_one(tablet.table_id):
        for seat in db.session.scalars(select(Seat).filter_by(tablet=tablet.hash)):
            seat.calling = calling


def say_here(tablet: Tablet, *, voiceless: bool = False) -> None:
    news = TabletPresence(tablet.lesson_id, tablet.hash, here=True, voiceless=voiceless)
    live_tables().feed.announce(news)


def note_return(tablet: Tablet) -> None:
    """Time that a tablet may have spent away is kept out of the evidence."""
    with live_tables().reading(tablet.table_id) as cached:
        if not _returns_to_note(tablet, cached):
            return
    with live_tables().playing(tablet.table_id) as cached:
        if live_game := cached.unfinished_game:
            live_game.catch_up(_returns_to_note(tablet, cached))


def _returns_to_note(tablet: Tablet, cached: CachedTable) -> list[notes.Reconnected]:
    live_game = cached.unfinished_game
    if not (live_game and cached.config):
        return []
    held = [each.tablet for each in cached.config.seat_configs[: live_game.setup.seats]]
    # After a restart the whole table has been away, and one commit can say so for everyone.
    all_were_away = not cached.announced and not any(
        live_tables().presence.is_here(each) for each in held if each
    )
    away = (
        seat for seat, each in enumerate(held) if each == tablet.hash or (each and all_were_away)
    )
    noted = set(takewhile(lambda entry: isinstance(entry, notes.Reconnected), live_game.log[::-1]))
    return [note for note in map(notes.Reconnected, away) if note not in noted]


def follow(
    tablet: Tablet, tables: LiveTables, quiet_seconds: float
) -> Iterator[Screen | SignedOut | None]:
    """The tablet's screen now and after each change, and None after each quiet spell.

    Runs after its request has ended, so that a waiting stream holds no database connection.
    """
    seated: Tablet | None = tablet
    with tables.presence.streaming(tablet.lesson_id, tablet.hash):
        while seated:
            yield from _screens_at_table(seated, tables, quiet_seconds)
            with tables.context():
                moved = _stored_tablet(tablet.hash)
            seated = moved if moved != seated else None
    yield SIGNED_OUT


def _screens_at_table(
    tablet: Tablet, tables: LiveTables, quiet_seconds: float
) -> Iterator[Screen | None]:
    game_id, seen = None, 0
    last: Mapping[str, object] = {}
    quiet_until = monotonic() + quiet_seconds
    with tables.feed.listen(table_topic(tablet.table_id)) as wakeup:
        while True:
            wakeup.clear()
            with tables.reading(tablet.table_id) as cached:
                config, live_game = cached.config, cached.live_game
                if not (config and (seats := config.seats_of(tablet.hash))):
                    return
                same_game = "game" in last and config.game_id == game_id
                screen = screen_for(seats, config, live_game, seen if same_game else None)
                game_id, seen = config.game_id, len(live_game.log) if live_game else 0
            # Sending an unchanged screen would give away that a friend tried and got it wrong.
            if screen.get("events") or _differs(screen, last):
                yield screen
                quiet_until = monotonic() + quiet_seconds
            last = screen
            # A change that sends nothing must not put off the heartbeat.
            while not wakeup.wait(max(0, quiet_until - monotonic())):
                yield None
                quiet_until = monotonic() + quiet_seconds


def _differs(screen: Screen, last: Mapping[str, object]) -> bool:
    return any(value != last.get(key) for key, value in screen.items() if key != "events")
