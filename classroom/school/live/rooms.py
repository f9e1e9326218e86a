"""The way in to a table in play. Every change is locked, stored and then announced."""

from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from functools import partial
from random import SystemRandom
from time import monotonic

from flask import Flask, current_app, has_app_context
from sqlalchemy import bindparam, select, update

from classroom.school.live.background import Background
from classroom.school.live.feed import Changed, Feed, News, Rejoined
from classroom.school.live.presence import Presence
from classroom.school.live.room import Room
from classroom.school.play.automatic import SECONDS_BEFORE, automatic_step, play_automatic_step
from classroom.school.reports.tallying import tally_game
from classroom.store.base import db
from classroom.store.lessons import Table

UNUSED_SECONDS = 600

_RAISE_VERSION = (
    update(Table)
    .where(Table.id == bindparam("table"))
    .values(version=Table.version + 1)
    .returning(Table.version, Table.lesson_id)
)


def rooms() -> "Rooms":
    found: Rooms = current_app.extensions["rooms"]
    return found


def _with_any_added(tables: list[Table]) -> Iterator[int]:
    """These tables' ids and, once they are locked, those of any that their lesson has just gained.

    Otherwise ending or pausing a lesson could miss a table that was added at the same moment.
    """
    known = {each.id for table in tables for each in table.lesson.tables}
    added = select(Table.id).where(
        Table.lesson_id.in_({table.lesson_id for table in tables}), Table.id.not_in(known)
    )
    yield from sorted(table.id for table in tables)
    yield from db.session.scalars(added.order_by(Table.id)).all()


class Rooms:
    def __init__(self, app: Flask, feed: Feed) -> None:
        self.feed = feed
        self.presence = Presence(feed)
        self.background = Background(app)
        self.random = app.config.get("RANDOM") or SystemRandom()
        self._app = app
        self._rooms: dict[int, Room] = {}
        feed.followers.append(self._follow)

    def context(self) -> AbstractContextManager[object]:
        """Lets code that outlives its request reach the database."""
        return nullcontext() if has_app_context() else self._app.app_context()

    @contextmanager
    def reading(self, table_id: int) -> Iterator[Room]:
        """A table as last committed. Costs no query unless another process has changed it."""
        room = self._room(table_id)
        with room.lock:
            if room.version >= room.announced:
                yield room
                return
        with self.context():
            # Before the room's lock, for which those who hold every connection may be waiting.
            db.session.connection()
            with room.lock:
                if room.version < room.announced:
                    room.read(trust_news=True)
                    self._schedule(room)
                yield room

    @contextmanager
    def playing(self, table_id: int) -> Iterator[Room]:
        """For adding to a game's log. If nothing is added, nothing is written."""
        with self._transaction([table_id], edits_rows=False) as locked:
            yield locked[table_id]

    @contextmanager
    def editing(self, tables: Iterable[Table]) -> Iterator[dict[int, Room]]:
        """For changing rows that these tables depend on. Commits, and refreshes their screens."""
        with self._transaction(_with_any_added(list(tables)), edits_rows=True) as locked:
            # What was loaded before the lock may have been changed by someone else since.
            db.session.expire_all()
            yield locked

    @contextmanager
    def _transaction(self, ids: Iterable[int], *, edits_rows: bool) -> Iterator[dict[int, Room]]:
        locked: dict[int, Room] = {}
        news = []
        with ExitStack() as locks:
            try:
                for table_id in ids:
                    locked[table_id] = self._room(table_id)
                    news.append(self._lock(locked[table_id], locks, is_edit=edits_rows))
                yield locked
                if not edits_rows and not any(room.has_unsaved for room in locked.values()):
                    db.session.rollback()
                    for room in locked.values():
                        room.version -= 1
                        self._schedule(room)
                    return
                ended = [self._save(room, edits_rows=edits_rows) for room in locked.values()]
                self.feed.send_with_commit(list(filter(None, news)))
                db.session.commit()
            except BaseException:
                for room in locked.values():
                    with room.lock:
                        room.forget()
                db.session.rollback()
                raise
            for room in locked.values():
                self._schedule(room)
        for changed in filter(None, news):
            self.feed.announce(changed)
        for game_id in filter(None, ended):
            # So that the next report need not.
            self.background.later(1, partial(tally_game, game_id))

    def _lock(self, room: Room, locks: ExitStack, *, is_edit: bool) -> Changed | None:
        # The database's lock comes first everywhere, so that the two can never deadlock.
        raised = db.session.connection().execute(_RAISE_VERSION, {"table": room.table_id}).first()
        locks.enter_context(room.lock)
        if raised is None:
            room.forget()
            return None
        if raised.version != room.version + 1 or room.layout is None:
            room.read()
        room.version = raised.version
        return Changed(raised.lesson_id, room.table_id, raised.version, is_edit)

    @staticmethod
    def _save(room: Room, *, edits_rows: bool) -> int | None:
        ended = room.save()
        if edits_rows:
            room.read()
            room.follow_layout()
            room.save()
        return ended

    def _room(self, table_id: int) -> Room:
        room = self._rooms.get(table_id)
        if room is None:
            for unused in list(self._rooms.values()):
                if monotonic() - unused.used_at > UNUSED_SECONDS:
                    self._rooms.pop(unused.table_id, None)
            room = self._rooms.setdefault(table_id, Room(table_id))
        room.used_at = monotonic()
        return room

    def _follow(self, news: News) -> None:
        if isinstance(news, Changed) and (room := self._rooms.get(news.table_id)):
            if news.is_edit:
                room.edited = max(room.edited, news.version)
            room.announced = max(room.announced, news.version)
        elif isinstance(news, Rejoined) and news.process == self.feed.process:
            self._rooms.clear()

    def _schedule(self, room: Room) -> None:
        step = automatic_step(room.sitting) if room.sitting else None
        if not (step and room.sitting and room.layout):
            room.scheduled = None
            return
        moment = room.layout.game_id, room.sitting.game.position
        if room.scheduled != moment:
            room.scheduled = moment
            seconds = SECONDS_BEFORE[step] * self._app.config["ROBOT_PACE"]
            self.background.later(seconds, partial(self._play_automatically, room.table_id, moment))

    def _play_automatically(self, table_id: int, moment: tuple[int | None, int]) -> None:
        with self.playing(table_id) as room:
            sitting, layout = room.sitting, room.layout
            due = sitting and layout and (layout.game_id, sitting.game.position) == moment
            if due and sitting and automatic_step(sitting):
                play_automatic_step(sitting, self.random)
