"""A game that is wildly unlike a pupil's record is held out of their report."""

from random import Random

import msgspec
import pytest

from classroom.reports.counted_games import Counted, CountedGame
from classroom.skills.facts import SLIP, Try
from classroom.skills.tally import Tally

FACTS = [str(number) for number in range(1, 11)]
LUCK = 0.25


def game(number, random, known):
    """Twelve tries by a child who knows these facts, and guesses at the rest."""
    facts = random.sample(FACTS, 10) + random.sample(FACTS, 2)
    hits = [random.random() < (1 - SLIP if fact in known else LUCK) for fact in facts]
    tries = [
        Try(fact, "hit" if hit else "miss", LUCK, True, hit)
        for fact, hit in zip(facts, hits, strict=True)
    ]
    return CountedGame(number, "deck", *(msgspec.json.encode(x).decode() for x in (Tally(), tries)))


def record(random, *children, vouched=0):
    games = [game(number, random, known) for number, known in enumerate(children, 1)]
    return Counted().plus(games, vouched)


@pytest.mark.parametrize(("owner", "other"), [(FACTS, []), ([], FACTS)])
def test_most_games_by_a_very_different_child_are_held(owner, other):
    random = Random(1)
    assert sum(bool(record(random, *[owner] * 4, other).held) for _ in range(100)) >= 70


@pytest.mark.parametrize("known", [0, 3, 5, 8, 10])
def test_hardly_any_of_a_childs_own_games_is_held(known):
    random = Random(1)
    assert sum(len(record(random, *[FACTS[:known]] * 6).held) for _ in range(100)) <= 2


def test_part_of_a_record_holds_back_what_the_whole_does():
    whole = record(Random(2), FACTS, FACTS, [], FACTS)
    # By themselves the last two games would be judged the other way round, or not at all.
    part = Counted().plus([*whole.held, whole.games[-1]])
    assert [each.game_id for each in part.judged_by(whole).games] == [4]
    assert Counted().plus(whole.held).judged_by(whole).games == []


def test_a_held_game_changes_no_fact_until_it_is_vouched_for_or_happens_again():
    before, held = record(Random(2), FACTS, FACTS), record(Random(2), FACTS, FACTS, [])
    assert ([each.game_id for each in held.held], held.beliefs) == ([3], before.beliefs)
    for counted in (
        record(Random(2), FACTS, FACTS, [], vouched=3),
        record(Random(2), FACTS, FACTS, [], []),
    ):
        assert not counted.held
        assert counted.beliefs != before.beliefs
