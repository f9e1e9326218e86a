"""How much practice do Snap and chosen cards give? It is part of the `facts` benchmark."""

from dataclasses import replace
from itertools import chain
from statistics import mean, median
from types import SimpleNamespace

from classroom.cards import ladder
from classroom.cards.facts import facts_of
from classroom.cards.shelf import DECKS
from classroom.games.kinds import FIRST_GAME, GAMES, GameChoice
from classroom.reports.facts.level_changes import move_for
from classroom.reports.facts.records import FactRecord
from classroom.skills.facts import Belief
from tests.benchmarks.figures import Figure, at_least, at_most
from tests.benchmarks.pupils_with_gaps import pupils_lacking
from tests.benchmarks.simulated_classes import SimulatedClass, Waiter
from tests.benchmarks.snap_classes import SnapClass

DECK = DECKS["numbers-1-10"]
LEARNED_WHEN_SHOWN = 0.25
"""The learning model, which is an assumption: how often being shown a match teaches its fact."""


def snap_class(how_many_gaps, count, random, seats, kind=SnapClass, **settings):
    setup = GameChoice(GAMES["snap"].rules, DECK).at(seats)
    return kind(pupils_lacking(DECK, how_many_gaps, count, random), random, setup, **settings)


def share_called(state, played, *, gaps):
    return mean(
        own[-1].beliefs.get(fact.key, Belief()).state == state
        for pupil, own in zip(played.pupils, played.records, strict=True)
        for fact in facts_of(DECK)
        if (fact.key in pupil.lacks) == gaps
    )


def two_games_of_snap(count, random):
    for seats, where in ((1, "alone"), (3, "at three seats")):
        played = snap_class((1, 2), count, random, seats).play(2)
        name = f"two games of Snap {where}"
        yield Figure(f"{name}: decisions a minute", f"{played.pace:.1f}")
        yield at_least(f"{name}: gaps found", share_called("not_yet", played, gaps=True), 0.85)
        yield at_least(f"{name}: known, secure", share_called("secure", played, gaps=False), 0.85)
        yield at_most(f"{name}: false secure", share_called("secure", played, gaps=True), 0.04)
        yield at_most(f"{name}: false not yet", share_called("not_yet", played, gaps=False), 0.01)


def pace(count, random):
    """The target is for pupils who decide in 2 to 6 seconds, so none waits for the timer."""
    played = snap_class((1, 2), count, random, 3)
    played.pupils = [each for each in played.pupils if not isinstance(each, Waiter)]
    found = played.play(2).pace
    yield Figure("decisions a minute at three seats of Snap", f"{found:.1f}", "≥ 6", found >= 6)


def three_games_of_go_fish(count, random):
    setup = GameChoice(FIRST_GAME.rules, DECK).at(4)
    for chosen in (True, False):
        pupils = pupils_lacking(DECK, (1, 2), count, random)
        played = SimulatedClass(pupils, random, setup, chosen=chosen).play(3)
        found = share_called("not_yet", played, gaps=True)
        name = "three games of Go Fish: gaps found"
        yield (
            at_least(name, found, 0.7) if chosen else Figure(f"{name}, whole deck", f"{found:.1%}")
        )


def right_at_the_first_try(count, random):
    for gaps in (1, 2, 3):
        classes = (snap_class((gaps,), count, random, seats).play(4) for seats in (1, 3))
        shares = [played.right_at_first / played.decisions for played in classes]
        yield Figure(
            f"right at the first try in Snap, lacking {gaps}: alone; at three seats",
            "; ".join(f"{share:.0%}" for share in shares),
            "65% to 90%",
            all(0.65 <= share <= 0.9 for share in shares),
        )


def finding_the_level(count, random):
    """Alone, with each move made after each game. They lack a third of their level's new facts."""
    decks = list(ladder.rungs("Numbers").values())
    keys = [[fact.key for fact in facts_of(deck)] for deck in decks]
    for way, start in ((-3, "below"), (3, "above")):
        levels = [level for level in range(len(decks)) if level + way in range(len(decks))]
        played, misses = snap_class((0,), count, random, 1), []
        for number, pupil in enumerate(played.pupils):
            level = random.choice(levels)
            known = set(chain(*keys[:level]))
            new = [key for key in keys[level] if key not in known]
            pupil.lacks = set(chain(*keys)) - known - set(random.sample(new, 2 * len(new) // 3))
            misses.append(decks.index(_after_six_games(played, number, decks[level + way])) - level)
        name = f"after six games, starting three rungs {start}"
        yield at_least(f"{name}: at their level", misses.count(0) / len(misses), 0.85)
        yield Figure(f"{name}: above it", f"{mean(each > 0 for each in misses):.1%}")


def moved_up_too_soon(count, random):
    played = snap_class((1,), count, random, 1)
    moved = (_after_six_games(played, number, DECK) != DECK for number in range(count))
    yield at_most("moved in six games of Snap while lacking one fact", mean(moved), 0.05)


def _after_six_games(played, number, deck):
    for _ in range(6):
        played.setup = replace(played.setup, deck=deck)
        played.play_at([number])
        pupil = SimpleNamespace(choice=SimpleNamespace(deck=deck), moved_after_game=None)
        move = move_for(FactRecord(pupil, played.records[number][-1], ()))
        deck = move.to_deck if move else deck
    return deck


class Learners(SnapClass):
    def shown(self, pupil, fact):
        if self.random.random() < LEARNED_WHEN_SHOWN:
            pupil.lacks.discard(fact)


def learning(count, random):
    for chosen in (True, False):
        played, minutes = snap_class((1, 2, 3), count, random, 1, Learners, chosen=chosen), []
        for number, pupil in enumerate(played.pupils):
            played.seconds = 0
            while pupil.lacks:
                played.play_at([number])
            minutes.append(played.seconds / 60)
        yield Figure(
            f"minutes of Snap alone to learn every gap, {'chosen' if chosen else 'random'} cards",
            f"median {median(minutes):.1f}, mean {mean(minutes):.1f}",
        )


SCENES = (
    pace,
    two_games_of_snap,
    three_games_of_go_fish,
    right_at_the_first_try,
    finding_the_level,
    moved_up_too_soon,
    learning,
)
