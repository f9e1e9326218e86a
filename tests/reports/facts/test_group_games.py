"""A group's buttons give just those children just those facts."""

import json

import pytest

from classroom.cards.facts import facts_in_play
from classroom.lessons import lessons
from tests import factories
from tests.admin.privacy.played import play
from tests.clients import text_of


@pytest.mark.parametrize("lesson_is_open", [False, True])
@pytest.mark.parametrize(
    ("size", "deck", "facts", "dealt"),
    [
        (5, "make-10", ["bond:3 + 7", "bond:4 + 6"], ["3 + 7", "4 + 6"]),
        (1, "make-10", ["bond:5 + 5"], ["4 + 6", "5 + 5"]),
        (3, "numbers-1-10", ["number:7"], ["6", "7"]),
    ],
)
def test_play_these_seats_the_group_at_a_game_that_can_be_played(
    client, teacher, lesson_is_open, size, deck, facts, dealt
):
    wrens = factories.school_class(teacher, 12)
    if lesson_is_open:
        factories.lesson(wrens)
    group = wrens.pupils[:size]
    posted = {"pupil": [pupil.id for pupil in group], "deck": deck, "fact": facts}
    board = client.post(f"/classes/{wrens.id}/facts/play", posted).location

    lesson = lessons.current_lesson(wrens)
    tables = [table for table in lesson.tables if table.deck.key == deck]
    assert {pupil for table in tables for seat in table.seats for pupil in seat.pupils} == {*group}
    assert len(lesson.pupils) == (12 if lesson_is_open else size)
    for table in tables:
        assert [fact.label for fact in facts_in_play(table.deck)] == dealt
        assert len(table.seats) >= 2
    play(lesson, steps=8)
    assert f"only {' and '.join(dealt)}" in text_of(client.page(board))


def test_a_groups_cards_take_two_sheets(client, bonds):
    page = client.page(client.page(bonds.url).select_one(".group a.button")["href"])
    faces = sorted(json.loads(card["data-face"])["text"] for card in page.select(".cut-out .card"))
    assert (len(page.select(".cut-sheet")), faces) == (2, sorted("3467" * 4))
    assert "needs one copy" in text_of(page)


def test_a_groups_cards_keep_their_facts_in_another_language(client, robins):
    query = "deck=numbers-1-5-words&fact=number:1&fact=number:5"
    page = client.page(url := f"/classes/{robins.school_class.id}/facts/cards?{query}")
    spanish = client.page(page.find("a", string="Spanish")["href"])
    assert spanish.select(".cut-out") == client.page(url).select(".cut-out")
    assert spanish.select_one(".sheets")["data-language"] == "es"
