"""The way in to a table in play. Every change is locked, stored and then announced."""

from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from functools import partial
from random import SystemRandom
from threading import Lock
from time import monotonic
from weakref import WeakValueDictionary

from flask import Flask, current_app, has_app_context
from sqlalchemy import bindparam, select, update

from classroom.games.table.automatic import play_automatic_step
from classroom.games.table.config import TableConfig
from classroom.games.table.wandering import Patience, lose_patience
from classroom.lessons.live.background import Background
from classroom.lessons.live.cached_table import CachedTable, Due
from classroom.lessons.live.feed import Changed, Feed, ListenerStarted, News
from classroom.lessons.live.presence import Presence
from classroom.lessons.live.table_configs import config_of, read_table
from classroom.reports.tallying import sum_up_game
from classroom.store.base import db
from classroom.store.models.lessons import Table

UNUSED_SECONDS = 600
Locked = dict[int, CachedTable]
"""The tables that a transaction holds, by id."""

_RAISE_VERSION = (
    update(Table)
    .where(Table.id == bindparam("table"))
    .values(version=Table.version + 1)
    .returning(Table.version, Table.lesson_id)
)
_IN_LESSON = select(Table.id).filter_by(lesson_id=bindparam("lesson")).order_by(Table.number)


def live_tables() -> "LiveTables":
    found: LiveTables = current_app.extensions["live_tables"]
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


class LiveTables:
    def __init__(self, app: Flask, feed: Feed) -> None:
        self.feed = feed
        self.presence = Presence(feed)
        self.background = Background(app)
        self.random = app.config.get("RANDOM") or SystemRandom()
        self._app = app
        self._tables: dict[int, CachedTable] = {}
        self._by_tablet: WeakValueDictionary[str, CachedTable] = WeakValueDictionary()
        self._summing_up = Lock()
        feed.followers.append(self._follow)

    def context(self) -> AbstractContextManager[object]:
        """Lets code that outlives its request reach the database."""
        return nullcontext() if has_app_context() else self._app.app_context()

    @contextmanager
    def reading(self, table_id: int) -> Iterator[CachedTable]:
        """A table as last committed. Costs no query unless another process has changed it."""
        cached = self._cached(table_id)
        with cached.lock:
            if cached.version >= cached.announced:
                yield cached
                return
        with self.context():
            # Take a database connection before the table's lock. Otherwise this could hold the lock
            # while waiting for a connection that is held by a request waiting for the lock.
            db.session.connection()
            with cached.lock:
                if cached.version < cached.announced:
                    cached.read(trust_news=True)
                    self._keep_up_with(cached)
                yield cached

    def table_held_by(self, tablet: str) -> CachedTable | None:
        """The cached table that seats a tablet, if there is one and it is up to date."""
        cached = self._by_tablet.get(tablet)
        if cached is None or self._tables.get(cached.table_id) is not cached:
            return None
        with cached.lock:
            is_current = cached.version >= cached.announced
            return (
                cached if is_current and cached.config and cached.config.seats_of(tablet) else None
            )

    def configs_in(self, lesson_id: int) -> list[TableConfig]:
        """Of a lesson's tables, in order. It reads no game, so a damaged one is no obstacle."""
        ids = db.session.connection().scalars(_IN_LESSON, {"lesson": lesson_id}).all()
        return list(filter(None, map(self._config, ids)))

    def _config(self, table_id: int) -> TableConfig | None:
        cached = self._cached(table_id)
        with cached.lock:
            if cached.version >= cached.announced:
                return cached.config
        table = read_table(table_id)
        return config_of(table) if table else None

    @contextmanager
    def playing(self, table_id: int) -> Iterator[CachedTable]:
        """For adding to a game's log. If nothing is added, nothing is written."""
        with self._transaction([table_id], edits_rows=False) as locked:
            yield locked[table_id]

    @contextmanager
    def editing(self, tables: Iterable[Table]) -> Iterator[Locked]:
        """For changing rows that these tables depend on. Commits, and refreshes their screens."""
        with self._transaction(_with_any_added(list(tables)), edits_rows=True) as locked:
            # What was loaded before the lock may have been changed by someone else since.
            db.session.expire_all()
            yield locked

    @contextmanager
    def editing_one(self, table_id: int) -> Iterator[Table | None]:
        """The same for one table, which it loads whole once locked. None if the table has gone."""
        with self._transaction([table_id], edits_rows=True):
            yield read_table(table_id)

    @contextmanager
    def _transaction(self, ids: Iterable[int], *, edits_rows: bool) -> Iterator[Locked]:
        locked: Locked = {}
        news = []
        with ExitStack() as locks:
            try:
                for table_id in ids:
                    locked[table_id] = self._cached(table_id)
                    news.append(self._lock(locked[table_id], locks, is_edit=edits_rows))
                yield locked
                if not edits_rows and not any(cached.has_unsaved for cached in locked.values()):
                    db.session.rollback()
                    for cached in locked.values():
                        cached.version -= 1
                        self._keep_up_with(cached)
                    return
                ended = [self._save(cached, edits_rows=edits_rows) for cached in locked.values()]
                self.feed.send_with_commit(list(filter(None, news)))
                db.session.commit()
            except BaseException:
                for cached in locked.values():
                    with cached.lock:
                        cached.forget()
                db.session.rollback()
                raise
            for cached in locked.values():
                self._keep_up_with(cached)
        for changed in filter(None, news):
            self.feed.announce(changed)
        for game_id in filter(None, ended):
            self.background.later(1, partial(self._sum_up, game_id))

    def _lock(self, cached: CachedTable, locks: ExitStack, *, is_edit: bool) -> Changed | None:
        # The database's lock comes first everywhere, so that the two can never deadlock.
        raised = db.session.connection().execute(_RAISE_VERSION, {"table": cached.table_id}).first()
        locks.enter_context(cached.lock)
        if raised is None:
            cached.forget()
            return None
        if raised.version != cached.version + 1 or cached.config is None:
            cached.read()
        cached.version = raised.version
        return Changed(raised.lesson_id, cached.table_id, raised.version, is_edit)

    @staticmethod
    def _save(cached: CachedTable, *, edits_rows: bool) -> int | None:
        ended = cached.save()
        if edits_rows:
            cached.read()
            cached.follow_config()
            cached.save()
        return ended

    def _cached(self, table_id: int) -> CachedTable:
        cached = self._tables.get(table_id)
        if cached is None:
            for unused in list(self._tables.values()):
                if monotonic() - unused.used_at > UNUSED_SECONDS:
                    self._tables.pop(unused.table_id, None)
            cached = self._tables.setdefault(table_id, CachedTable(table_id))
        cached.used_at = monotonic()
        return cached

    def _follow(self, news: News) -> None:
        if isinstance(news, Changed) and (cached := self._tables.get(news.table_id)):
            if news.is_edit:
                cached.edited = max(cached.edited, news.version)
            cached.announced = max(cached.announced, news.version)
        elif isinstance(news, ListenerStarted) and news.process == self.feed.process:
            self._tables.clear()

    def _keep_up_with(self, cached: CachedTable) -> None:
        """After a read or a change: notes the table's tablets, and times its next step."""
        for seat_config in cached.config.seat_configs if cached.config else ():
            if seat_config.tablet and self._by_tablet.get(seat_config.tablet) is not cached:
                self._by_tablet[seat_config.tablet] = cached
        self._schedule(cached)

    def _schedule(self, cached: CachedTable) -> None:
        due = cached.due
        if due and due != cached.scheduled:
            pace = 1 if isinstance(due.step, Patience) else self._app.config["ROBOT_PACE"]
            seconds = due.step.seconds * pace
            self.background.later(seconds, partial(self._play_automatically, cached.table_id, due))
        cached.scheduled = due

    def _sum_up(self, game_id: int) -> None:
        """One at a time, or a school whose games end together would open a connection for each."""
        with self._summing_up:
            sum_up_game(game_id)

    def _play_automatically(self, table_id: int, due: Due) -> None:
        # Most timers have been overtaken by a tap, and need not lock the table to find that out.
        with self.reading(table_id) as cached:
            if cached.due != due:
                return
        with self.playing(table_id) as cached:
            if not cached.live_game or cached.due != due:
                return
            if isinstance(due.step, Patience):
                lose_patience(cached.live_game)
            else:
                play_automatic_step(cached.live_game, self.random)
