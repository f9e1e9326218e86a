"""A tablet's credential is one seat in one lesson, and shows only what that seat could see."""

import json
from random import Random

import pytest
from flask import flash

from classroom.games.go_fish import events as ev
from classroom.lessons import controls, lessons
from classroom.lessons.live.tables import live_tables
from classroom.web.running.housekeeping import keep_house
from tests import factories
from tests.clients import TabletClient


@pytest.fixture
def lesson(teacher):
    return factories.lesson(factories.school_class(teacher), factories.choice(whisper=True))


@pytest.fixture
def fox(app, lesson, monkeypatch):
    monkeypatch.setattr("classroom.web.routes.tablets.tablet.HEARTBEAT_SECONDS", 0)
    tablet = TabletClient(app)
    tablet.join(lesson.code, "Fox")
    tablet.look()  # From now on its seat is found in the cache, which must follow every change.
    return tablet


def is_seated(tablet):
    return tablet.post("/play/here").status_code == 200


def test_a_whole_game_shows_no_other_hand_no_pond_and_no_whisper(lesson, fox):
    controls.deal(lesson, lesson.tables)
    screen, random, table_id = fox.open_stream(), Random(1), lesson.tables[0].id
    seen, whispers = set(), 0
    while screen["phase"] == "playing":
        with live_tables().playing(table_id) as cached:
            for _ in range(3):
                seen |= set(cached.live_game.game.hands[0])
                for seat in list(cached.live_game.steps):
                    cached.live_game.add(*cached.live_game.robot_move(seat, random))
            game, log = cached.live_game.game, cached.live_game.log
        # A lucky draw is shown to the seat that was asked.
        draws = (each for each in log if isinstance(each, ev.Fished) and each.lucky)
        seen.update(game.hands[0], *(draw.cards for draw in draws if draw.friend == 0))
        hidden = set(game.pond).union(*game.hands[1:]) - seen
        screen = fox.stream.next()
        sent = json.dumps(screen)
        assert not [card for card in hidden if f'"{card}"' in sent]
        for event in screen["events"]:
            if event["type"] == "Asked" and 0 not in (event["seat"], event["friend"]):
                assert event["want"] == "?"
                whispers += 1
    fox.stream.close()
    assert whispers > 10


def test_a_credential_holds_one_seat_and_a_taken_seat_stays_taken(app, lesson, fox):
    assert fox.join(lesson.code, "Owl").status_code == 409
    assert TabletClient(app).join(lesson.code, "Fox").status_code == 409


def test_a_credential_is_no_good_in_the_next_lesson(lesson, fox):
    factories.lesson(lesson.school_class)
    assert not is_seated(fox)


def test_a_forgotten_lessons_tablets_stop_working_and_a_new_code_does_not_revive_them(
    app, lesson, fox, clock
):
    clock.move(hours=35)
    assert is_seated(fox)
    assert TabletClient(app).get(f"/j/{lesson.code}/seats").status_code == 404
    clock.move(hours=2)
    assert not is_seated(fox)
    lessons.replace_code(lesson)
    assert not is_seated(fox)
    assert TabletClient(app).join(lesson.code, "Fox").status_code == 200


@pytest.mark.parametrize("was_played", [True, False])
def test_housekeeping_closes_a_forgotten_lessons_streams(lesson, fox, clock, was_played):
    if was_played:
        controls.deal(lesson, lesson.tables)
    fox.open_stream()
    keep_house()
    assert fox.stream.next() is None
    clock.move(hours=37)
    keep_house()
    assert fox.stream.next() == {"phase": "signed_out"}
    fox.stream.close()
    assert bool(lesson.ended_at) == was_played


def test_a_request_that_skips_the_session_never_replaces_it(client, monkeypatch):
    monkeypatch.setattr("classroom.web.routes.tablets.tablet.current_tablet", lambda: flash("Hi"))
    assert "Set-Cookie" not in client.get("/play/stream").headers
