"""How able a pupil probably is, with a 90% interval, and whether that has changed."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from math import exp, log, sqrt
from statistics import NormalDist
from typing import Literal, NamedTuple

from classroom.skills.chances import Skill
from classroom.skills.tally import Count, Tally, together

FEWEST_CHANCES = 10
FEWEST_GAMES_FOR_TREND = 6
USES_MEMORY_ABOVE = 0.1

TAIL = 0.05
_Z = NormalDist().inv_cdf(1 - TAIL)

_STEPS = 100
_GRID = tuple((step + 0.5) / _STEPS for step in range(_STEPS))
_LOG_MISS = tuple(log(1 - ability) for ability in _GRID)


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


class Trend(NamedTuple):
    direction: Literal["up", "down", "steady"]
    earlier: Tally
    later: Tally
    games: int


def estimate(skill: Skill, tally: Tally) -> Estimate | None:
    """From the chances taken alone, or None if they are too few to say."""
    count = tally.count_of(skill)
    if count.alone < FEWEST_CHANCES:
        return None
    if skill == "memory":
        return beyond_luck(tally.luck_of_hits, count.alone - count.right)
    return share_right(count)


def uses_memory(memory: Estimate | None) -> bool:
    return memory is not None and memory.low > USES_MEMORY_ABOVE


def share_right(count: Count) -> Estimate:
    """The share right alone, with Wilson's interval, which stays sound near none and all."""
    tries, share = count.alone, count.right / count.alone
    centre = share + _Z**2 / (2 * tries)
    spread = _Z * sqrt(share * (1 - share) / tries + _Z**2 / (4 * tries**2))
    scale = 1 + _Z**2 / tries
    return Estimate(share, max(0.0, (centre - spread) / scale), min(1.0, (centre + spread) / scale))


def beyond_luck(luck_of_hits: Sequence[float], misses: int) -> Estimate:
    """How often a pupil uses a clue on purpose: the posterior from a flat prior, by its median.

    One who does so with probability m, and otherwise guesses, hits with m + (1 - m) × luck.
    A miss has probability (1 - m) × (1 - luck), in which luck does not depend on m.
    """
    logs = [misses * each for each in _LOG_MISS]
    for luck, hits in Counter(luck_of_hits).items():
        logs = [so_far + hits * each for so_far, each in zip(logs, _log_hit(luck), strict=True)]
    peak = max(logs)
    below = [0.0, *accumulate(exp(each - peak) for each in logs)]
    return Estimate(*(_quantile(below, share) for share in (0.5, TAIL, 1 - TAIL)))


def trend(skill: Skill, games: Sequence[Tally]) -> Trend | None:
    """Compare the earlier and later halves of games played with one deck, oldest first.

    A change is reported only if the halves' intervals do not overlap. That is strict on purpose:
    a teacher reads three trends for each of thirty pupils.
    """
    games = [game for game in games if game.count_of(skill).alone]
    if len(games) < FEWEST_GAMES_FOR_TREND:
        return None
    half = len(games) // 2
    earlier, later = together(games[:half]), together(games[half:])
    before, after = estimate(skill, earlier), estimate(skill, later)
    if before is None or after is None:
        return None
    if after.low > before.high:
        return Trend("up", earlier, later, len(games))
    return Trend("down" if after.high < before.low else "steady", earlier, later, len(games))


@lru_cache(maxsize=1024)
def _log_hit(luck: float) -> tuple[float, ...]:
    return tuple(log(ability + (1 - ability) * luck) for ability in _GRID)


def _quantile(below: Sequence[float], share: float) -> float:
    wanted = share * below[-1]
    step = bisect_left(below, wanted) - 1
    return (step + (wanted - below[step]) / (below[step + 1] - below[step])) / _STEPS
