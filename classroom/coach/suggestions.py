"""The coach: ranks a seat's asks from what that seat could know, with a reason for each."""

from dataclasses import dataclass
from typing import Literal

from classroom.coach.clues import Clue, Clues
from classroom.game import events as ev
from classroom.game.moves import Ask
from classroom.game.setup import Setup
from classroom.game.view import View

MOST_SUGGESTIONS = 3

Reason = Literal["clue", "one_more", "collecting", "try"]
"""A friend showed it; one more makes a set; the hand has several; or only worth a try."""


@dataclass(frozen=True, slots=True)
class Suggestion:
    ask: Ask
    reason: Reason
    certain: bool
    clue: Clue | None = None


class Coach:
    """One seat's coach. Feed it every event as that seat sees it."""

    def __init__(self, setup: Setup, seat: int) -> None:
        self.clues = Clues(setup, seat)

    def observe(self, event: ev.Event) -> None:
        self.clues.observe(event)

    def suggest(self, view: View) -> list[Suggestion]:
        """Up to three asks, best first. If a clue is usable, one of them uses it."""
        usable = self.clues.usable(view)
        found = [Suggestion(ask, "clue", True, clue) for ask, clue in usable.items()]
        asks = view.legal_asks
        return found[:MOST_SUGGESTIONS] or [
            Suggestion(asks[view.position % len(asks)], "try", False)
        ]
