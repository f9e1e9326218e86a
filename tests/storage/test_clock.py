"""Order comes from ids and sequence numbers, whatever the clock says."""

from datetime import UTC, datetime, timedelta
from itertools import count

import pytest
from sqlalchemy import select

from classroom.school import lessons
from classroom.school.live.rooms import rooms
from classroom.school.reports.period import ALWAYS
from classroom.school.reports.standing import standings
from classroom.school.reports.tallying import catch_up
from classroom.school.safekeeping.checking import check
from classroom.store.base import db
from classroom.store.games import StoredGame
from classroom.store.logs import read_log
from tests import factories
from tests.storage.make_fixture import dealt_lesson, play

CLOCKS = {
    "backwards": lambda reading: -timedelta(days=reading),
    "stopped": lambda reading: timedelta(),
    "jumping": lambda reading: timedelta(days=reading * 7919 % 20000 - 10000),
}


@pytest.mark.parametrize("clock", CLOCKS)
def test_a_wrong_clock_reorders_nothing(teacher, monkeypatch, clock):
    readings = count()

    class Wrong(datetime):
        @classmethod
        def now(cls, tz=None):
            return datetime(2001, 1, 1, tzinfo=UTC) + CLOCKS[clock](next(readings))

    monkeypatch.setattr("classroom.store.base.datetime", Wrong)
    school_class, taught, logs = factories.school_class(teacher, 2), [], {}
    for _ in range(3):
        taught.append(dealt_lesson(school_class))
        table = taught[-1].tables[0]
        play(table.id, moves=8)
        assert lessons.current_lesson(school_class) is taught[-1]
        with rooms().reading(table.id) as room:
            logs[table.game_id] = list(room.sitting.log)

    dates = db.session.scalars(select(StoredGame.began_at).order_by(StoredGame.id)).all()
    assert not dates[0] < dates[1] < dates[2]
    assert lessons.recent_lessons(school_class, 3) == taught[::-1]
    assert {game_id: read_log(game_id)[: len(log)] for game_id, log in logs.items()} == logs
    catch_up(school_class.id)
    for standing in standings(school_class.pupils, ALWAYS):
        assert [game.game_id for game in standing.games] == list(logs)
    assert check(db.engine.url).faults == []
