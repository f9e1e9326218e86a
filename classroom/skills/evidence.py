"""Read a game's log for every chance that a pupil had."""

from collections.abc import Iterable

from classroom.game.notes import Entry
from classroom.game.setup import Setup
from classroom.skills.chances import Chance
from classroom.skills.matching import Matching
from classroom.skills.memory import Memory
from classroom.skills.scene import Scene
from classroom.skills.turns import Turns

VERSION = 1
"""Raise this when what counts as a chance changes: stored tallies are then rebuilt."""


def chances_in(setup: Setup, log: Iterable[Entry]) -> dict[int, list[Chance]]:
    """The chances of each recorded pupil who had a seat, by pupil id and in the log's order."""
    scene = Scene(setup)
    watchers = (Matching(scene), Memory(scene), Turns(scene))
    chances: dict[int, list[Chance]] = {}
    for entry in scene.walk(log):
        for watcher in watchers:
            for chance in watcher.see(entry):
                chances.setdefault(chance.pupil_id, []).append(chance)
    for player in scene.players.values():
        if player.kind == "pupil" and player.pupil_id is not None:
            chances.setdefault(player.pupil_id, [])
    return {pupil: sorted(own, key=lambda chance: chance.at) for pupil, own in chances.items()}
