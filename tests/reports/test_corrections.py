from datetime import date

import pytest
from sqlalchemy import delete, select

from classroom.games.go_fish.simulated_pupils import SimulatedPupil
from classroom.reports import tallying
from classroom.reports.detail import detail
from classroom.reports.facts.records import fact_records
from classroom.reports.period import ALWAYS, Period
from classroom.store.base import db
from classroom.store.logs import append_log
from classroom.store.models.classes import Pupil
from classroom.store.models.evidence import Evidence, TalliedGame
from tests import factories
from tests.clients import TeacherClient, text_of
from tests.reports.reading import grid, skill_cards, spreadsheet

COUNTED, NOTHING = "0 of 1 alone", "Nothing to count yet"


@pytest.fixture
def game_url(robins):
    return (
        f"/pupils/{robins.ben.id}/games/{robins.store(robins.ben_takes_nine_for_six().live_game)}"
    )


def matching(client, pupil):
    return skill_cards(client, pupil)["matching"]


def forget_the_tallies():
    db.session.execute(delete(TalliedGame))
    db.session.execute(delete(Evidence))
    db.session.commit()


def erase(pupil):
    db.session.execute(delete(Pupil).filter_by(id=pupil.id))
    db.session.commit()


@pytest.mark.parametrize(
    ("kind", "label"), [("excluded", "Left out"), ("helped", "An adult helped")]
)
def test_a_game_is_left_out_for_one_pupil_until_that_is_undone(
    client, robins, game_url, kind, label
):
    adas = skill_cards(client, robins.ada)
    assert client.post(f"{game_url}/correct", {"kind": kind}).status_code == 303
    assert NOTHING in matching(client, robins.ben)
    assert f"{label} Not counted" in text_of(client.page(f"/pupils/{robins.ben.id}/report"))
    assert skill_cards(client, robins.ada) == adas
    client.post(f"{game_url}/undo")
    assert COUNTED in matching(client, robins.ben)


def test_a_moved_game_counts_for_the_other_child_and_is_undone_from_their_page(
    client, robins, game_url
):
    client.post(f"{game_url}/correct", {"kind": "moved", "to": robins.cleo.id})
    assert NOTHING in matching(client, robins.ben)
    assert COUNTED in matching(client, robins.cleo)
    link = client.page(f"/pupils/{robins.cleo.id}/report").select_one(".games a")
    notice = client.page(link["href"]).select_one(".notice.warning")
    assert "Moved here from Ben" in text_of(notice)
    client.post(notice.form["action"])
    assert COUNTED in matching(client, robins.ben)
    assert NOTHING in matching(client, robins.cleo)


def test_two_children_who_swapped_tablets_swap_their_games(client, robins, game_url):
    before = skill_cards(client, robins.ada), skill_cards(client, robins.ben)
    client.post(f"{game_url}/correct", {"kind": "moved", "to": robins.ada.id})
    adas_url = game_url.replace(f"/pupils/{robins.ben.id}/", f"/pupils/{robins.ada.id}/")
    client.post(f"{adas_url}/correct", {"kind": "moved", "to": robins.ben.id})
    assert (skill_cards(client, robins.ben), skill_cards(client, robins.ada)) == before


def test_a_moved_game_outlives_a_rebuild_and_the_pupil_who_was_seated(client, robins, game_url):
    client.post(f"{game_url}/correct", {"kind": "moved", "to": robins.cleo.id})
    adas = skill_cards(client, robins.ada)
    erase(robins.ben)
    forget_the_tallies()
    assert COUNTED in matching(client, robins.cleo)
    assert skill_cards(client, robins.ada) == adas


def test_a_game_moved_to_an_erased_pupil_can_be_taken_back(client, robins, game_url):
    client.post(f"{game_url}/correct", {"kind": "moved", "to": robins.cleo.id})
    erase(robins.cleo)
    assert "Moved to a pupil who has left the class" in text_of(client.page(game_url))
    client.post(f"{game_url}/undo")
    assert COUNTED in matching(client, robins.ben)


def test_a_rebuild_stores_nothing_for_an_erased_pupil(client, robins, game_url):
    erase(robins.ben)
    client.page(robins.url)
    assert db.session.scalars(select(Evidence.seated_id)).all() == [robins.ada.id]


def test_a_game_can_be_moved_only_to_a_recorded_classmate(client, teacher, robins, game_url):
    outsider = factories.school_class(teacher, 1, "Wrens").everyone[0]
    robins.dev.recorded = False
    db.session.commit()
    for to in (outsider.id, robins.ben.id, robins.dev.id, "", "x"):
        assert client.post(f"{game_url}/correct", {"kind": "moved", "to": to}).status_code == 409
    assert client.post(f"{game_url}/correct", {"kind": "deleted"}).status_code == 400
    assert COUNTED in matching(client, robins.ben)


def test_a_game_opens_only_through_a_pupil_who_had_a_part_in_it(app, client, robins, game_url):
    cleos_url = game_url.replace(f"/pupils/{robins.ben.id}/", f"/pupils/{robins.cleo.id}/")
    assert client.get(f"{cleos_url}?seated={robins.ben.id}").status_code == 404
    colleague = TeacherClient(app).sign_in(factories.teacher("colleague", False).username)
    assert colleague.get(game_url).status_code == 404
    assert colleague.post(f"{game_url}/correct", {"kind": "excluded"}).status_code == 404


def test_a_report_follows_a_game_in_progress(client, robins):
    game = robins.ben_takes_nine_for_six()
    game_id, stored, position = (
        robins.store(game.live_game),
        len(game.live_game.log),
        game.live_game.game.position,
    )
    assert COUNTED in matching(client, robins.ben)
    game.tap("answer", "6D")
    game.tap("lay", "6H 6D")
    game.miss(1, "2")
    append_log(game_id, game.live_game.log[stored:], stored, position)
    db.session.commit()
    assert "1 of 2 alone" in matching(client, robins.ben)


def test_a_game_is_tallied_once_until_the_counting_changes(client, robins, monkeypatch):
    game_id = robins.store(robins.ben_takes_nine_for_six().live_game)
    tallying.tally_game(game_id)
    tallied = []
    monkeypatch.setattr(tallying, "tally_game", tallied.append)
    client.page(robins.url)
    assert tallied == []
    monkeypatch.setattr(tallying, "VERSION", tallying.VERSION + 1)
    client.page(robins.url)
    assert tallied == [game_id]


def test_a_pupil_who_changes_class_takes_their_evidence(client, teacher, robins, game_url):
    robins.ben.school_class = factories.school_class(teacher, 1, "Wrens")
    db.session.commit()
    assert COUNTED in matching(client, robins.ben)


def test_moving_a_game_to_a_table_mate_warns_that_both_seats_count(client, robins):
    robins.play(1)

    def move(pupil, to):
        url = f"/pupils/{pupil.id}/games/1"
        client.post(f"{url}/correct", {"kind": "moved", "to": to.id})
        return text_of(client.page(url))

    assert "Ben's own seat in it counts too" in move(robins.ada, robins.ben)
    assert "own seat" not in move(robins.ben, robins.ada)


@pytest.mark.parametrize(("answer", "games"), [("yes", 4), ("no", 3)])
def test_a_game_unlike_the_pupil_is_held_until_the_teacher_answers(client, robins, answer, games):
    robins.play(3, "make-10")
    secure = grid(client.page(robins.url))["Ada"]
    robins.play(1, "make-10", ada=SimulatedPupil(0, 1, 1))
    page = client.page(robins.url)
    assert (grid(page)["Ada"], "Was this really Ada" in page.text) == (secure, True)

    form = page.select_one("form[action$=unlike]")
    assert client.post(form["action"], {"answer": answer}).status_code == 303
    page = client.page(robins.url)
    assert "Was this really" not in page.text
    assert (grid(page)["Ada"] == secure) == (answer == "no")
    assert len(fact_records([robins.ada])[0].counted.games) == games


@pytest.mark.parametrize("period", [ALWAYS, Period(deck="make-10"), Period(since=date(2000, 1, 1))])
def test_a_held_game_counts_towards_nothing(client, robins, period):
    def report():
        tallying.catch_up(robins.ada.class_id)
        found = detail(robins.ada, period)
        rows = spreadsheet(client, f"/pupils/{robins.ada.id}/report.csv")
        return found.summary.tally, found.chances, rows

    robins.play(3, "make-10")
    before = report()
    robins.play(1, "make-10", ada=SimulatedPupil(0, 1, 1))
    assert report() == before
    page = client.page(f"/pupils/{robins.ada.id}/report")
    assert "Not counted" in page.select_one(".games").text

    client.post(page.select_one("form[action$=unlike]")["action"], {"answer": "yes"})
    assert all(now != then for now, then in zip(report(), before, strict=True))
