"""The table as it stood just before each entry of a log."""

from collections.abc import Iterable, Iterator

from classroom.coach.clues import Clue, Clues
from classroom.game import events as ev
from classroom.game import notes
from classroom.game.moves import Ask, Step
from classroom.game.notes import Entry, Player
from classroom.game.secrecy import event_for, view_for
from classroom.game.setup import Setup
from classroom.game.state import Game, after


class Scene:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.game = Game(setup)
        self.at = 0
        self.players: dict[int, Player] = {}
        self.clues = [Clues(setup, seat) for seat in range(setup.seats)]
        self.help = 0
        """The level of help on the screen of the seat whose step it is."""
        self.tried = False
        """Whether this step has had a wrong try."""
        self.paused = False

    def walk(self, log: Iterable[Entry]) -> Iterator[Entry]:
        """Yield each entry while the scene still shows what led up to it."""
        for entry in log:
            yield entry
            if isinstance(entry, notes.Note):
                self._follow_note(entry)
            else:
                self._follow_event(entry)
            self.at += 1

    def credited(self, seat: int, step: Step) -> int | None:
        """The pupil whose own work this step is, if it is anybody's."""
        player = self.players[seat]
        alone = player.kind == "pupil" and player.chooses(step) and not player.helped
        return player.pupil_id if alone else None

    def usable_clues(self, seat: int) -> dict[Ask, Clue]:
        return self.clues[seat].usable(view_for(seat, self.game))

    def _follow_note(self, note: notes.Note) -> None:
        match note:
            case notes.Seated(seat, player):
                self.players[seat] = player
            case notes.HelpShown(_, level):
                self.help = max(self.help, level)
            case notes.WrongTry():
                self.tried = True
            case notes.Paused() | notes.Resumed():
                self.paused = isinstance(note, notes.Paused)

    def _follow_event(self, event: ev.Event) -> None:
        self.game = after(self.game, event)
        if isinstance(event, ev.Prompted | ev.Ended):
            self.help, self.tried = 0, False
            return
        for seat, clues in enumerate(self.clues):
            clues.observe(event_for(seat, event, self.setup.rules))
