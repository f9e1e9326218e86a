"""One table's cached state, and how it is kept equal to the database."""

from dataclasses import replace
from threading import RLock
from time import monotonic

from sqlalchemy import update

from classroom.coach.help import after_game
from classroom.game import notes
from classroom.school.live.layouts import layout_of, read_table
from classroom.school.play.layout import Layout
from classroom.school.play.sitting import Sitting
from classroom.store.base import db, now
from classroom.store.classes import Pupil
from classroom.store.games import LOG_FORMAT, StoredGame
from classroom.store.logs import append_log, read_log
from classroom.store.problems import DAMAGED, UNREADABLE, Damaged, TooNew
from classroom.store.unlinking import as_logged

UNREAD = -1


class Room:
    """Hold `lock` to touch anything here. `Rooms` does that for you."""

    def __init__(self, table_id: int) -> None:
        self.table_id = table_id
        self.lock = RLock()
        self.announced = 0
        """The newest version that news has spoken of."""
        self.edited = 0
        """The newest that changed more than the game's log."""
        self.scheduled: tuple[int | None, int] | None = None
        """The game and position for which an automatic step is on its way."""
        self.used_at = self.moved_at = monotonic()
        self.forget()

    def forget(self) -> None:
        self.version = UNREAD
        self.layout: Layout | None = None
        """None if the table does not exist."""
        self.sitting: Sitting | None = None
        self._stored = self._stored_position = 0

    @property
    def live_sitting(self) -> Sitting | None:
        return self.sitting if self.sitting and self.sitting.is_live else None

    @property
    def has_unsaved(self) -> bool:
        return self.sitting is not None and len(self.sitting.log) > self._stored

    def read(self, *, trust_news: bool = False) -> None:
        """Catch up with the database, reading only the part of the log that is new."""
        try:
            if trust_news and self.version >= self.edited:
                self.version = self.announced
            else:
                self._read_layout()
            self._read_log()
        except BaseException as error:
            # Half read, it would pass for up to date.
            self.forget()
            if isinstance(error, UNREADABLE):
                raise Damaged(DAMAGED.format(what="This table's stored game")) from error
            raise

    def _read_layout(self) -> None:
        table = read_table(self.table_id)
        if table is None:
            self.forget()
            return
        if self.layout is None or self.layout.game_id != table.game_id:
            game = db.session.get(StoredGame, table.game_id) if table.game_id else None
            if game and game.format > LOG_FORMAT:
                raise TooNew("This table's game")
            self.sitting = Sitting(game.setup) if game else None
            self._stored_position = 0
        self.version, self.layout = table.version, layout_of(table)

    def _read_log(self) -> None:
        if self.sitting and self.layout and self.layout.game_id:
            self.sitting.catch_up(read_log(self.layout.game_id, len(self.sitting.log)))
            self._mark_stored(self.sitting)

    def follow_layout(self) -> None:
        """Note in the game's log whatever the teacher has changed about its players."""
        sitting = self.live_sitting
        if sitting is None or self.layout is None:
            return
        if sitting.paused != self.layout.paused:
            sitting.add(notes.Paused() if self.layout.paused else notes.Resumed())
        for seat, place in enumerate(sitting.places):
            player = as_logged(seat, self.layout.chairs[seat].player)
            if player.animal == place.player.animal:
                # Help fades during the game, and is stored on the pupil only at its end.
                player = replace(player, fading=place.player.fading)
            if player != place.player:
                sitting.add(notes.Seated(seat, player))

    def save(self) -> int | None:
        """Store what was added to the log. Returns the game's id if that ended it."""
        if not (self.has_unsaved and self.sitting and self.layout and self.layout.game_id):
            return None
        sitting, game_id = self.sitting, self.layout.game_id
        append_log(game_id, sitting.log[self._stored :], self._stored, self._stored_position)
        self._mark_stored(sitting)
        if sitting.is_live:
            return None
        db.session.execute(update(StoredGame).filter_by(id=game_id).values(ended_at=now()))
        for place in sitting.places:
            if place.player.pupil_id and place.asks_made:
                pupil = update(Pupil).filter_by(id=place.player.pupil_id)
                db.session.execute(pupil.values(fading=after_game(place.player.fading)))
        return game_id

    def _mark_stored(self, sitting: Sitting) -> None:
        if sitting.game.position != self._stored_position or sitting.log[-1] == notes.Resumed():
            self.moved_at = monotonic()
        self._stored, self._stored_position = len(sitting.log), sitting.game.position
