"""What the teacher does to a lesson from the live board."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from classroom.errors import Refusal
from classroom.games.table import notes
from classroom.games.table.errors import BadSetup
from classroom.games.table.events import LastRoundCalled
from classroom.lessons.dealing import deal_at, prepare_eggs
from classroom.lessons.lessons import editing_open, stop_game
from classroom.lessons.live.tables import live_tables
from classroom.lessons.rejoining import games_finished_on
from classroom.reports import corrections
from classroom.reports.facts.records import fact_records
from classroom.store.models.lessons import Lesson, Seat, Table


def deal(lesson: Lesson, tables: Sequence[Table]) -> None:
    """Deal at each of these tables that is not playing, so pressing twice does no harm."""
    problems = []
    prepare_eggs((table.setup for table in tables), chosen=not lesson.school_class.random_cards)
    if len(tables) > 1:
        # Read first, since every tap in the school waits while the tables are locked.
        fact_records(lesson.school_class.pupils)
    with editing_open(lesson, tables) as locked:
        for table in tables:
            try:
                if not locked[table.id].unfinished_game:
                    deal_at(table)
            except BadSetup as problem:
                problems.append(f"Table {table.number} was not dealt. {problem}")
    if problems:
        raise Refusal(" ".join(problems))


def call_last_round(lesson: Lesson, tables: Sequence[Table]) -> None:
    """Each game ends when every seat has had the same number of turns."""
    with editing_open(lesson, tables) as locked:
        for cached in locked.values():
            if (live_game := cached.unfinished_game) and not live_game.last_round:
                live_game.add(LastRoundCalled())


def stop_games(lesson: Lesson, tables: Sequence[Table]) -> None:
    with editing_open(lesson, tables) as locked:
        for cached in locked.values():
            stop_game(cached)


def pause(lesson: Lesson, *, paused: bool) -> None:
    with editing_open(lesson):
        lesson.paused = paused


def mute(lesson: Lesson, *, muted: bool) -> None:
    with editing_open(lesson):
        lesson.muted = muted


def offer_play_again(lesson: Lesson, *, offered: bool) -> None:
    with editing_open(lesson):
        lesson.play_again = offered
        for seat in lesson.seats:
            seat.wants_another_game = False


def free_seat(seat: Seat, *, wrong_child: bool) -> None:
    """Sign the seat's tablet out, so that another can take the seat and its cards."""
    table = seat.table
    with editing_open(table.lesson, [table]) as locked:
        live_game, tablet = locked[table.id].unfinished_game, seat.tablet
        finished = games_finished_on(seat) if wrong_child else ()
        freed = [each for each in table.seats if tablet and each.tablet == tablet]
        for each in freed:
            each.sign_out()
            number = table.seats.index(each)
            if wrong_child and live_game and number < live_game.setup.seats:
                live_game.add(notes.Disowned(number))
    for pupil in (pupil for each in freed for pupil in each.pupils):
        corrections.leave_out_own_seats(pupil, finished)


def free_dropped_seats(lesson: Lesson) -> None:
    """Sign out every tablet that has gone silent. Each seat keeps its cards."""
    with editing_open(lesson):
        for seat in lesson.seats:
            if seat.tablet and not live_tables().presence.is_here(seat.tablet):
                seat.sign_out()


@contextmanager
def changing_seat(seat: Seat) -> Iterator[None]:
    """Commits what the block changes about a seat or its pupils, and notes it in the game."""
    with editing_open(seat.table.lesson, [seat.table]):
        yield
