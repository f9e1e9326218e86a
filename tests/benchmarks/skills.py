"""Do the estimates recover known abilities? The method is in docs/reference/measurements.md."""

from itertools import permutations
from random import Random
from statistics import correlation, mean

from classroom.games.go_fish.setup import Setup
from classroom.plans import built_in_plans
from classroom.skills.chances import SKILLS
from classroom.skills.estimates import estimate, trend, uses_memory
from classroom.skills.mixups import real_mixups
from classroom.skills.tally import together
from tests.benchmarks import report_pages
from tests.benchmarks.figures import Figure
from tests.benchmarks.simulated_classes import MIX, RandomTapper, SimulatedClass, mixed_pupils

TRUE_TO_THEIR_ABILITIES = ("guessers", "help-pressers")


def run(quick):
    pupils, for_a_plan, for_trends = (480, 60, 120) if quick else (2400, 360, 600)
    plans = [plan for plan in built_in_plans().values() if plan.rules.game == "go_fish"]
    return [
        *default_game(pupils, Random(1)),
        *(figure for plan in plans for figure in a_plan(plan, for_a_plan)),
        *trends(for_trends, Random(3)),
        *report_pages.run(quick),
    ]


class Results:
    """What the reports would say of each pupil, beside the truth."""

    def __init__(self, played):
        self.pupils = played.pupils
        self.totals = [together(games) for games in played.tallies]
        self.found = [{skill: estimate(skill, each) for skill in SKILLS} for each in self.totals]

    def pairs(self, skill, kind=None, truth=None):
        """(estimate, true ability) for each pupil who has a result."""
        return [
            (found[skill], getattr(pupil, truth or skill))
            for pupil, found in zip(self.pupils, self.found, strict=True)
            if found[skill]
            and kind in (None, type(pupil))
            # A random tapper's true abilities are not independent.
            and not (truth and isinstance(pupil, RandomTapper))
        ]

    def rank_correlation(self, skill, truth=None):
        found, true = zip(*self.pairs(skill, truth=truth), strict=True)
        return correlation(ranks([each.value for each in found]), ranks(true))

    def with_results(self, skills):
        """The share with every result: of all, and of the worst-served weakest third."""
        has = [all(found[skill] for skill in skills) for found in self.found]
        numbers = range(len(has))
        thirds = (
            sorted(numbers, key=lambda n, skill=skill: getattr(self.pupils[n], skill))[
                : len(has) // 3
            ]
            for skill in skills
        )
        return mean(has), min(mean(has[number] for number in third) for third in thirds)

    def headline(self, name, skills):
        everyone, weakest = self.with_results(skills)
        yield Figure(
            f"{name}: have every result, of all; of a weakest third",
            f"{everyone:.0%}; {weakest:.0%}",
            "≥ 90%; ≥ 80%",
            everyone >= 0.9 and weakest >= 0.8,
        )
        rhos = [self.rank_correlation(skill) for skill in skills]
        measured = "; ".join(f"{rho:.2f}" for rho in rhos)
        name = f"{name}: rank correlation, {'; '.join(skills)}"
        yield Figure(name, measured, "≥ 0.85", min(rhos) >= 0.85)


def default_game(count, random):
    results = Results(SimulatedClass(mixed_pupils(count, random), random).play(3))
    yield Figure("pupils, three default games each, fading help", str(count))
    yield from results.headline("default game", SKILLS)
    for measure in ("matching", "recall", "clue", "turns"):
        chances = mean(total.count_of(measure).alone for total in results.totals) / 3
        yield Figure(f"{measure}: chances alone in a game", f"{chances:.1f}")
    crossed = max(abs(results.rank_correlation(a, b)) for a, b in permutations(SKILLS, 2))
    yield Figure(
        "largest correlation with another skill", f"{crossed:.2f}", "< 0.15", crossed < 0.15
    )
    for name, (kind, _) in MIX.items():
        yield from a_kind(name, kind, results)
    tappers = results.pairs("memory", RandomTapper)
    share = mean(uses_memory(found) for found, _ in tappers)
    yield Figure("random tappers said to remember", f"{share:.1%}", "≤ 5%", share <= 0.05)
    share = mean(bool(real_mixups(total)) for total in results.totals)
    yield Figure("a mix-up is named, though none is real", f"{share:.1%}", "≤ 5%", share <= 0.05)


def a_kind(name, kind, results):
    by_skill = [results.pairs(skill, kind) for skill in SKILLS]
    biases = [
        mean(found.value - true for found, true in pairs) if pairs else None for pairs in by_skill
    ]
    measured = "; ".join("no result" if bias is None else f"{bias:+.2f}" for bias in biases)
    highest = max(bias for bias in biases if bias is not None)
    yield Figure(f"{name}: estimate less truth", measured, "≤ +0.10", highest <= 0.1)
    if name in TRUE_TO_THEIR_ABILITIES:
        held = [
            mean(found.low <= true <= found.high for found, true in pairs) for pairs in by_skill
        ]
        measured = "; ".join(f"{share:.0%}" for share in held)
        yield Figure(f"{name}: 90% interval holds the truth", measured, "≥ 85%", min(held) >= 0.85)


def a_plan(plan, count):
    """Guided help leaves no matching to the pupil."""
    random, setup = Random(plan.key), Setup(plan.rules, plan.deck, plan.table_size)
    played = SimulatedClass(mixed_pupils(count, random), random, setup, plan.help).play(6)
    return Results(played).headline(plan.key, SKILLS[1:] if plan.help == "guided" else SKILLS)


def trends(count, random):
    steady = SimulatedClass(mixed_pupils(count, random), random).play(12)
    held = mean(len(own[-1].held) for own in steady.records) / 12
    yield Figure("constant ability: a pupil's own games held as unlike them", f"{held:.1%}")
    for games in (6, 12):
        share = mean(shows_a_change(own[:games]) for own in steady.tallies)
        name = f"constant ability, {games} games: a change shown in any skill"
        yield Figure(name, f"{share:.1%}", "≤ 10%", share <= 0.1)

    kinds = [MIX[name][0] for name in TRUE_TO_THEIR_ABILITIES]
    pupils = [kinds[number % 3 == 0](0.5, 0.5, 0.5) for number in range(count)]
    learners = SimulatedClass(pupils, random).play(6)
    for pupil in pupils:
        pupil.matching = pupil.memory = pupil.turns = 0.8
    learners.play(6)
    for skill, least in zip(SKILLS, (0.7, 0.5, 0.7), strict=True):
        found = (trend(skill, games) for games in learners.tallies)
        share = mean(bool(each) and each.direction == "up" for each in found)
        name = f"{skill} rises from 0.5 to 0.8 in twelve games: shown"
        yield Figure(name, f"{share:.0%}", f"≥ {least:.0%}", share >= least)


def shows_a_change(games):
    found = (trend(skill, games) for skill in SKILLS)
    return any(each and each.direction != "steady" for each in found)


def ranks(values):
    """Tied values share the mean of their places."""
    places = {}
    for place, value in enumerate(sorted(values)):
        places.setdefault(value, []).append(place)
    return [mean(places[value]) for value in values]
