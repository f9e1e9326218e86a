"""The live board: every table at a glance, those that need the teacher first."""

from dataclasses import dataclass
from time import monotonic
from typing import Literal

from classroom.school.live.presence import Presence
from classroom.school.live.room import Room
from classroom.school.live.rooms import rooms
from classroom.school.play.layout import Chair
from classroom.school.play.sitting import Sitting
from classroom.store.lessons import Lesson, Table

LONG_WAIT_SECONDS = 45
MANY_WRONG_TRIES = 3

Need = Literal["calling", "dropped", "no_tablet", "wrong_tries", "waiting"]
MOST_URGENT_FIRST: tuple[Need, ...] = ("calling", "dropped", "no_tablet", "wrong_tries", "waiting")


@dataclass(frozen=True)
class SeatStatus:
    chair: Chair
    here: bool
    need: Need | None
    step: str = ""
    """What the game is waiting for this seat to do."""
    sets: int | None = None
    """None if the seat is not in the table's game."""


@dataclass(frozen=True)
class TableStatus:
    table: Table
    seats: list[SeatStatus]
    stage: Literal["waiting", "playing", "last_round", "over"]
    sets_laid: int = 0
    sets_in_all: int = 0

    @property
    def urgency(self) -> int:
        needs = (MOST_URGENT_FIRST.index(seat.need) for seat in self.seats if seat.need)
        return min(needs, default=len(MOST_URGENT_FIRST))

    @property
    def needs_teacher(self) -> bool:
        return any(seat.need for seat in self.seats)

    @property
    def is_playing(self) -> bool:
        return self.stage in ("playing", "last_round")


def board_of(lesson: Lesson) -> list[TableStatus]:
    statuses = map(status_of, lesson.tables)
    return sorted(statuses, key=lambda status: (status.urgency, status.table.number))


def status_of(table: Table) -> TableStatus:
    with rooms().reading(table.id) as room:
        chairs = room.layout.chairs if room.layout else ()
        seats = [
            _seat(number, chair, room, rooms().presence) for number, chair in enumerate(chairs)
        ]
        if room.sitting is None:
            return TableStatus(table, seats, "waiting")
        game = room.sitting.game
    return TableStatus(
        table,
        seats,
        "over" if game.ending else "last_round" if game.last_round else "playing",
        sets_laid=sum(map(len, game.sets)),
        sets_in_all=len(game.setup.cards) // game.setup.rules.set_size,
    )


def _seat(number: int, chair: Chair, room: Room, presence: Presence) -> SeatStatus:
    here = chair.tablet is not None and presence.is_here(chair.tablet)
    sitting = room.sitting if room.sitting and number < room.sitting.setup.seats else None
    need = _need(number, chair, here, sitting, waited=monotonic() - room.moved_at)
    if sitting is None:
        return SeatStatus(chair, here, need)
    prompt = sitting.game.prompt
    step = prompt.step if prompt and prompt.seat == number else ""
    return SeatStatus(chair, here, need, step, len(sitting.game.sets[number]))


def _need(
    number: int, chair: Chair, here: bool, sitting: Sitting | None, waited: float
) -> Need | None:
    if chair.calling:
        return "calling"
    if chair.player.is_automatic:
        return None
    if chair.tablet and not here:
        return "dropped"
    if sitting is None or sitting.game.prompt is None:
        return None
    if not chair.tablet:
        return "no_tablet"
    if len(sitting.places[number].wrong_tries) >= MANY_WRONG_TRIES:
        return "wrong_tries"
    # A pupil who is given longer before a hint is given longer here too.
    patience = max(LONG_WAIT_SECONDS, 4 * chair.hint_seconds)
    is_waited_for = sitting.game.prompt.seat == number and not sitting.paused
    return "waiting" if is_waited_for and waited > patience else None
