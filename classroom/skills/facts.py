"""How likely it is that a pupil knows each fact: Bayesian knowledge tracing, with each try's luck.

The constants were tuned with `python -m tests.benchmarks facts`, on simulated pupils.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from classroom.skills.chances import Chance

KNOWN_AT_FIRST = 0.7
"""High enough that one slip never makes a fact "not yet"."""
SLIP = 0.05
"""How often a pupil who knows a fact still misses it."""
SLOW = 0.12
"""How often a pupil who knows a fact waits so long that the timer shows the clue."""
LEARNED_BETWEEN_GAMES = 0.05
FORGOTTEN_BETWEEN_GAMES = 0.005
NO_MATCH_LUCK = 0.6
"""Saying that one has no such card is right for many reasons."""
LUCK_ONCE_SHOWN = 0.5
"""A pupil who has been shown a match may recall it for the rest of that game, and no longer."""
MOST_LUCK = 0.8
SECURE_FROM = 0.98
NOT_YET_BELOW = 0.1
PLACING_GAMES, PLACING_FROM = 6, 0.9
"""A new pupil moves up on less than "secure", so that their level is found in a few games."""
SEVERAL_TRIES = 3
CLUE = 2
"""The lowest level of help that shows anything of the answer."""

State = Literal["secure", "nearly", "not_yet", ""]


class Try(NamedTuple):
    """What one chance showed of a fact."""

    fact: str
    outcome: Literal["hit", "miss", "waited"]
    luck: float
    alone: bool
    """Whether it is in the counts: it began with no help, and there was a match to find."""
    right_alone: bool


class Belief(NamedTuple):
    known: float = KNOWN_AT_FIRST
    tries: int = 0
    right_alone: int = 0
    alone: int = 0

    @property
    def state(self) -> State:
        if self.known >= SECURE_FROM:
            return "secure"
        if self.known < NOT_YET_BELOW:
            return "not_yet"
        return "nearly" if self.tries >= SEVERAL_TRIES else ""


def tries_in(chances: Iterable[Chance]) -> Iterator[Try]:
    """Of one game. A step that a clue answered from the start shows nothing, unless it failed."""
    shown: set[str] = set()
    for chance in (each for each in chances if each.fact):
        luck = chance.luck if chance.has_match else NO_MATCH_LUCK
        counts = chance.alone and chance.has_match
        luck = min(MOST_LUCK, max(luck, LUCK_ONCE_SHOWN if chance.fact in shown else 0))
        was_shown = not chance.found or chance.help_at_try >= CLUE
        if not was_shown:
            yield Try(chance.fact, "hit", luck, counts, counts and chance.right)
        elif not chance.found or (chance.passed and chance.help < CLUE):
            was_slow = chance.found and chance.passed == "waited"
            yield Try(chance.fact, "waited" if was_slow else "miss", luck, counts, False)
        if was_shown:
            shown.add(chance.fact)


def after_game(beliefs: Mapping[str, Belief], tries: Iterable[Try]) -> dict[str, Belief]:
    """By fact. Only a fact that comes up again may have been learned or forgotten meanwhile."""
    changed: dict[str, Belief] = {}
    for each in tries:
        belief = changed.get(each.fact) or _some_time_later(beliefs.get(each.fact))
        changed[each.fact] = after_try(belief, each)
    return {**beliefs, **changed}


def _some_time_later(belief: Belief | None) -> Belief:
    if belief is None:
        return Belief()
    known = (
        belief.known * (1 - FORGOTTEN_BETWEEN_GAMES) + (1 - belief.known) * LEARNED_BETWEEN_GAMES
    )
    return belief._replace(known=known)


def after_try(belief: Belief, tried: Try) -> Belief:
    if_known = {"hit": 1 - SLIP, "miss": SLIP, "waited": SLOW}[tried.outcome]
    if_not = max(0.02, tried.luck) if tried.outcome == "hit" else 1 - tried.luck
    weight = belief.known * if_known
    return Belief(
        weight / (weight + (1 - belief.known) * if_not),
        belief.tries + 1,
        belief.right_alone + tried.right_alone,
        belief.alone + tried.alone,
    )


def need_for(known: float) -> float:
    """How much a pupil needs a fact to be dealt, where one that they have never met has 1.

    Each further hit makes a secure fact less needed, so it comes round at growing intervals.
    """
    if known >= SECURE_FROM:
        return 0.3 * (1 - known) / (1 - SECURE_FROM)
    if known < NOT_YET_BELOW:
        return 0.4
    return 2.5 if known < 0.5 else 1.0


def table_need(needs: Sequence[float]) -> float:
    """The child who needs a fact most counts as much as the table, so that nobody is outvoted."""
    return (max(needs) + sum(needs) / len(needs)) / 2


def way_to_move(known: Sequence[float], games_played: int) -> Literal["up", "down", ""]:
    """For how likely each of one deck's facts is to be known."""
    if min(known) >= (PLACING_FROM if games_played <= PLACING_GAMES else SECURE_FROM):
        return "up"
    gaps = sum(Belief(each).state == "not_yet" for each in known)
    return "down" if 2 * gaps > len(known) and not has_a_start(known) else ""


def has_a_start(known: Sequence[float]) -> bool:
    """A pupil who is sure of a good part of a deck is better taught the rest than an easier one."""
    return 3 * sum(Belief(each).state == "secure" for each in known) > len(known)
