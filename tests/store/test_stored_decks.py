"""A stored deck shares a ready deck's faces only while they are the same."""

from dataclasses import replace

import pytest

from classroom.cards.shelf import DECKS
from classroom.store.models.game_columns import DeckJson

READY = DECKS["numbers-1-5"]


def stored_and_read(deck):
    return DeckJson().process_result_value(DeckJson().process_bind_param(deck, None), None)


def test_a_choice_of_a_ready_decks_cards_shares_its_faces():
    chosen = replace(READY, cards=READY.cards[:8])
    assert stored_and_read(chosen) == chosen
    assert stored_and_read(chosen).faces is READY.faces


@pytest.mark.parametrize(
    "faces",
    [
        list(READY.faces.items())[::-1],
        [(card, replace(face, say="older")) for card, face in READY.faces.items()],
    ],
    ids=["reordered", "reworded"],
)
def test_a_deck_that_has_since_changed_stays_as_it_was_stored(faces):
    assert list(stored_and_read(replace(READY, faces=dict(faces))).faces.items()) == faces
