"""What a report remembers of a pupil's games is never out of date."""

import pytest
from flask import current_app
from sqlalchemy import update

from classroom.admin.privacy import deleting, erasure
from classroom.games.kinds import FIRST_CHOICE
from classroom.lessons import controls
from classroom.reports import corrections, counted_games
from classroom.reports.period import ALWAYS, Period
from classroom.reports.tallying import catch_up
from classroom.store.base import db
from classroom.store.models.evidence import TalliedGame
from tests import factories
from tests.admin.privacy.played import open_lesson, past_lesson, play
from tests.reports.conftest import Robins
from tests.tables import THREE_HANDS, play_step


@pytest.fixture
def robins(teacher):
    school_class = factories.school_class(teacher)
    past_lesson(school_class)
    return school_class


def counts(school_class, period=ALWAYS):
    catch_up(school_class.id)
    found = counted_games.counted_games(school_class.everyone, period)
    return [(each.games, each.tally.matching, each.tally.waiting) for each in found]


def test_every_kind_of_change_shows_at_once(robins):
    ada, ben, cleo, _ = robins.everyone
    first, lesson = past_lesson(robins), open_lesson(robins)
    changes = [
        lambda: play(lesson),
        lambda: corrections.correct(ada, 1, "excluded"),
        lambda: corrections.undo(1, ada.id),
        lambda: corrections.correct(ben, 1, "moved", cleo),
        lambda: deleting.delete_lesson_rows(first),
        lambda: erasure.erase_play(ada),
    ]
    for change in changes:
        before = counts(robins)
        change()
        after = counts(robins)
        current_app.extensions["counted_games"].clear()
        assert before != after == counts(robins)


def test_another_period_is_not_taken_for_the_remembered_one(robins):
    whole = counts(robins)
    assert not any(games for games, *_ in counts(robins, Period(deck="make-10")))
    assert counts(robins) == whole


def test_only_new_games_are_read_again(robins):
    (old,) = counts(robins)[0][0]
    past_lesson(robins)
    same, _new = counts(robins)[0][0]
    assert same is old


def test_those_read_longest_ago_are_forgotten(robins, monkeypatch):
    monkeypatch.setattr(counted_games, "MOST_REMEMBERED", 70)
    counts(robins)
    assert list(current_app.extensions["counted_games"]) == [
        (each.id, ALWAYS) for each in robins.everyone[2:]
    ]


def test_games_whose_ids_add_up_alike_are_not_taken_for_each_other(teacher):
    robins = Robins(teacher)
    for deck in ("numbers-1-5", "make-5", "make-5", "numbers-1-5"):
        robins.play(deck=deck)
    catch_up(robins.school_class.id)
    db.session.execute(update(TalliedGame).values(entries=100))
    for deck, game_ids in (("numbers-1-5", [1, 4]), ("make-5", [2, 3])):
        (counted,) = counted_games.counted_games([robins.ada], Period(deck=deck))
        assert [game.game_id for game in counted.games] == game_ids


def test_a_report_after_a_game_has_nothing_left_to_work_out(deal, client, background, monkeypatch):
    table = deal(THREE_HANDS, help="guided")
    for tablet in table.tablets[:2]:
        play_step(tablet, tablet.look()["game"])
    table.control("stop")
    background.run()
    for slow in ("counted_games.read_tries", "counted_games.read_tally", "skill_result.estimate"):
        monkeypatch.setattr(f"classroom.reports.{slow}", None)
    assert "Who knows what" in client.get(f"/classes/{table.school_class.id}/report").text


def test_a_deal_never_gives_way_with_its_write_uncommitted(robins, monkeypatch):
    def note_whether_writing():
        writing.append(db.session.connection().connection.dbapi_connection.in_transaction)

    writing, lesson = [], factories.lesson(robins, FIRST_CHOICE, size=2)
    catch_up(robins.id)
    monkeypatch.setattr(counted_games, "let_games_run", note_whether_writing)
    controls.deal(lesson, lesson.tables)
    assert set(writing) == {False}
