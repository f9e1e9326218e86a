"""Chances added up: all that an estimate needs, small enough to read a year of them at once."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

from classroom.skills.chances import Chance, Mixup, Skill


class Count(NamedTuple):
    """Chances taken alone and with a hint are never added together."""

    right: int = 0
    alone: int = 0
    hinted_right: int = 0
    hinted: int = 0


class Tally(NamedTuple):
    matching: Count = Count()
    memory: Count = Count()
    waiting: Count = Count()
    starting: Count = Count()
    by_luck: float = 0.0
    """How many of the memory chances taken alone a guesser would be expected to get."""
    luck_of_hits: tuple[float, ...] = ()
    """The luck in each memory chance that was right alone."""
    mixups: tuple[Mixup, ...] = ()
    """From first tries made alone."""

    def count_of(self, skill: Skill) -> Count:
        if skill == "turns":
            return _added((self.waiting, self.starting))
        return self.matching if skill == "matching" else self.memory


def count_of(chances: Iterable[Chance]) -> Count:
    alone: list[bool] = []
    hinted: list[bool] = []
    for chance in chances:
        (hinted if chance.help else alone).append(chance.right)
    return Count(sum(alone), len(alone), sum(hinted), len(hinted))


def tally_of(chances: Sequence[Chance]) -> Tally:
    clues = [chance for chance in chances if chance.task == "clue"]
    return Tally(
        matching=count_of(chance for chance in chances if chance.skill == "matching"),
        memory=count_of(clues),
        waiting=count_of(chance for chance in chances if chance.task == "wait"),
        starting=count_of(chance for chance in chances if chance.task == "start"),
        by_luck=round(sum(chance.luck for chance in clues if chance.alone), 3),
        luck_of_hits=tuple(chance.luck for chance in clues if chance.alone and chance.right),
        mixups=tuple(chance.mixup for chance in chances if chance.mixup and chance.alone),
    )


def together(tallies: Sequence[Tally]) -> Tally:
    if not tallies:
        return Tally()
    matching, memory, waiting, starting, by_luck, luck_of_hits, mixups = zip(*tallies, strict=True)
    return Tally(
        _added(matching),
        _added(memory),
        _added(waiting),
        _added(starting),
        sum(by_luck),
        tuple(chain.from_iterable(luck_of_hits)),
        tuple(chain.from_iterable(mixups)),
    )


def _added(counts: Iterable[Count]) -> Count:
    return Count(*map(sum, zip(*counts, strict=True)))
