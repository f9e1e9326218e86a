"""A small, seeded cousin of the `skills` benchmark."""

from random import Random

from classroom.skills.chances import SKILLS
from classroom.skills.tally import together
from tests.benchmarks.simulated_classes import HintFollower, SimulatedPupil, play_games, pupils_of
from tests.benchmarks.skills import fitted, rank_correlation


def test_the_estimates_put_pupils_in_nearly_their_true_order():
    random = Random(1)
    pupils = pupils_of(SimulatedPupil, 40, random)
    totals = [together(games) for games in play_games(pupils, 3, random)]
    for skill in SKILLS:
        found = [fitted(skill, total).value for total in totals]
        assert rank_correlation(found, [getattr(pupil, skill) for pupil in pupils]) > 0.8


def test_a_pupil_who_always_presses_help_gets_no_unaided_credit():
    random = Random(1)
    for games in play_games(pupils_of(HintFollower, 4, random), 3, random, "fading"):
        total = together(games)
        assert (total.matching.alone, total.memory.alone) == (0, 0)
        assert total.memory.hinted > 0


def test_fading_suggests_at_every_ask_of_a_first_game_and_at_some_after_it():
    pupils = [SimulatedPupil(0, 0, 0)] * 4
    first, *later = zip(*play_games(pupils, 3, Random(1), "fading"), strict=True)
    assert together(first).memory.alone == 0
    memory = together([tally for game in later for tally in game]).memory
    assert memory.alone > 0 < memory.hinted
