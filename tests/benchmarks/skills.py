"""Do the estimates recover abilities that are known? docs/reports.md gives the method."""

from itertools import permutations
from random import Random
from statistics import correlation, mean

from classroom.skills.chances import SKILLS
from classroom.skills.estimates import beyond_luck, estimate, share_right, trend, uses_memory
from classroom.skills.tally import together
from tests.benchmarks import report_pages
from tests.benchmarks import simulated_classes as simulated
from tests.benchmarks.figures import Figure
from tests.benchmarks.simulated_classes import SimulatedPupil, play_games, pupils_of


def run(quick):
    pupils, of_each_kind = (400, 60) if quick else (1200, 400)
    return [
        *recovery(pupils, Random(1)),
        *other_kinds(of_each_kind, Random(2)),
        *fading_and_trends(200 if quick else pupils, (6,) if quick else (6, 12), Random(3)),
        *learners(of_each_kind, Random(4)),
        *report_pages.run(quick),
    ]


def recovery(count, random):
    pupils = pupils_of(SimulatedPupil, count, random)
    totals = [together(games) for games in play_games(pupils, 3, random)]
    truth = {skill: [getattr(pupil, skill) for pupil in pupils] for skill in SKILLS}
    found = {skill: [fitted(skill, total) for total in totals] for skill in SKILLS}
    values = {skill: [each.value for each in found[skill]] for skill in SKILLS}
    yield Figure("pupils, three classic games each, unaided", str(count))
    for skill in SKILLS:
        chances = mean(total.count_of(skill).alone for total in totals)
        yield Figure(f"{skill}: chances a pupil", f"{chances:.0f}")
        rho = rank_correlation(values[skill], truth[skill])
        yield Figure(f"{skill}: rank correlation with truth", f"{rho:.3f}", "≥ 0.85", rho >= 0.85)
        held = coverage(found[skill], truth[skill])
        name = f"{skill}: 90% interval holds the truth"
        yield Figure(name, f"{held:.1%}", "85% to 95%", 0.85 <= held <= 0.95)
    crossed = max(abs(rank_correlation(values[a], truth[b])) for a, b in permutations(SKILLS, 2))
    yield Figure(
        "largest correlation with another skill", f"{crossed:.3f}", "< 0.15", crossed < 0.15
    )


def other_kinds(count, random):
    """Each kind shares its tables with as many ordinary pupils."""

    def played(kind, help="off"):
        pupils = pupils_of(kind, count, random)
        tallies = play_games(pupils + pupils_of(SimulatedPupil, count, random), 3, random, help)
        return pupils, [together(games) for games in tallies[:count]]

    def said_to_remember(totals):
        return mean(uses_memory(estimate("memory", total)) for total in totals)

    share = said_to_remember(played(simulated.RandomTapper)[1])
    yield Figure("random tappers said to use memory", f"{share:.1%}", "≤ 5%", share <= 0.05)
    share = said_to_remember(played(simulated.SameFriend)[1])
    yield Figure("same-friend askers said to use memory", f"{share:.1%}")
    share = said_to_remember(played(simulated.BiggestPile)[1])
    yield Figure("biggest-pile askers said to use memory", f"{share:.1%}")

    pupils, totals = played(simulated.Forgetter)
    truth, found = [pupil.memory for pupil in pupils], [fitted("memory", each) for each in totals]
    rho = rank_correlation([each.value for each in found], truth)
    yield Figure("forgetters: rank correlation with memory for a new clue", f"{rho:.3f}")
    yield Figure("forgetters: 90% interval holds it", f"{coverage(found, truth):.1%}")
    bias = mean(each.value for each in found) - mean(truth)
    yield Figure("forgetters: mean estimate less mean truth", f"{bias:+.2f}")

    totals = played(simulated.HintFollower, "fading")[1]
    credit = sum(total.matching.alone + total.memory.alone for total in totals)
    hinted = sum(total.matching.hinted + total.memory.hinted for total in totals)
    measured = f"{credit} of {credit + hinted}"
    yield Figure("hint followers: chances counted as unaided", measured, "0", hinted > credit == 0)


def fading_and_trends(count, lengths, random):
    pupils = pupils_of(SimulatedPupil, count, random)
    tallies = play_games(pupils, max(lengths), random, "fading")
    enough = [all(estimate(skill, together(games[:6])) for skill in SKILLS) for games in tallies]
    weakest = {"all pupils": range(count)}
    for skill in SKILLS:
        ranked = sorted(range(count), key=lambda number: getattr(pupils[number], skill))
        weakest[f"weakest third at {skill}"] = ranked[: count // 3]
    for name, numbers in weakest.items():
        share = mean(enough[number] for number in numbers)
        name = f"fading, six games: enough evidence, {name}"
        yield Figure(name, f"{share:.1%}", "≥ 80%", share >= 0.8)
    for games in lengths:
        share = mean(shows_a_change(own[:games]) for own in tallies)
        name = f"constant ability, {games} games: a change shown in any skill"
        yield Figure(name, f"{share:.1%}", "≤ 10%", share <= 0.1)


def learners(count, random):
    """A test that never showed a change would meet the target above, so see what this one finds."""
    before = play_games([SimulatedPupil(0.5, 0.5, 0.5)] * count, 3, random)
    after = play_games([SimulatedPupil(0.8, 0.8, 0.8)] * count, 3, random)
    for skill in SKILLS:
        trends = (trend(skill, first + last) for first, last in zip(before, after, strict=True))
        share = mean(bool(found) and found.direction == "up" for found in trends)
        yield Figure(f"{skill} rises from 0.5 to 0.8 in six games: shown", f"{share:.1%}")


def shows_a_change(games):
    trends = (trend(skill, games) for skill in SKILLS)
    return any(found and found.direction != "steady" for found in trends)


def fitted(skill, tally):
    """The estimate even from too few chances to report, so that no pupil drops out of a figure."""
    count = tally.count_of(skill)
    if skill == "memory":
        return beyond_luck(tally.luck_of_hits, count.alone - count.right)
    return share_right(count)


def coverage(estimates, truths):
    return mean(
        each.low <= truth <= each.high for each, truth in zip(estimates, truths, strict=True)
    )


def rank_correlation(first, second):
    return correlation(ranks(first), ranks(second))


def ranks(values):
    """Tied values share the mean of their places."""
    places = {}
    for place, value in enumerate(sorted(values)):
        places.setdefault(value, []).append(place)
    return [mean(places[value]) for value in values]
