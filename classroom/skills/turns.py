"""Turn-taking: waiting through a friend's turn, and starting one's own without a reminder."""

from collections.abc import Iterator

from classroom.game import events as ev
from classroom.game import notes
from classroom.game.notes import Entry
from classroom.skills.chances import Chance
from classroom.skills.scene import Scene


class Turns:
    """A sleeping tablet also waits perfectly, so a wait counts only once its pupil acts again."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self._waiting: dict[int, Chance] = {}
        """Each seat's wait through the turn under way."""
        self._unconfirmed: dict[int, list[Chance]] = {}
        self._starting: int | None = None
        """The seat whose turn it is, until it starts or is reminded."""
        self._turn_was_played = False

    def see(self, entry: Entry) -> Iterator[Chance]:
        match entry:
            case ev.Dealt(first=seat) | ev.TurnBegan(seat):
                self._end_turn()
                self._begin_turn(seat)
            case ev.Prompted():
                self._turn_was_played = True
            case ev.Ended(early=False):
                self._end_turn()
                for seat in list(self._unconfirmed):
                    yield from self._unconfirmed.pop(seat)
            case notes.OutOfTurn(seat) if seat in self._waiting:
                self._waiting[seat] = self._waiting[seat]._replace(at=self.scene.at, right=False)
            case notes.Reminded(seat):
                yield from self._start(seat, right=False)
            case notes.Reconnected(seat) | notes.Disowned(seat):
                self._forget(seat)
            case notes.Seated(seat, player) if player != self.scene.players.get(seat, player):
                self._forget(seat)
            case notes.Paused():
                for seat in self.scene.players:
                    self._forget(seat)
            case _ if (actor := self._actor(entry)) is not None:
                yield from self._unconfirmed.pop(actor, ())
                yield from self._start(actor, right=True)

    def _begin_turn(self, turn: int) -> None:
        self._turn_was_played = False
        self._starting = None if self.scene.paused else turn
        for seat in self.scene.players:
            pupil_id = self._pupil(seat)
            if seat != turn and pupil_id is not None and not self.scene.paused:
                self._waiting[seat] = Chance(pupil_id, "wait", self.scene.at, right=True)

    def _end_turn(self) -> None:
        if self._turn_was_played:
            for seat, wait in self._waiting.items():
                self._unconfirmed.setdefault(seat, []).append(wait)
        self._waiting = {}

    def _start(self, seat: int, *, right: bool) -> Iterator[Chance]:
        if seat != self._starting:
            return
        self._starting = None
        pupil_id = self._pupil(seat)
        # With reminders off, a start could never be late.
        if pupil_id is not None and self.scene.players[seat].gets_reminders:
            yield Chance(pupil_id, "start", self.scene.at, right)

    def _forget(self, seat: int) -> None:
        self._waiting.pop(seat, None)
        self._unconfirmed.pop(seat, None)
        if seat == self._starting:
            self._starting = None

    def _pupil(self, seat: int) -> int | None:
        # A tablet that is passed round cannot tell who touched it, or who was kept waiting.
        return None if self.scene.players[seat].passes_tablet else self.scene.credited(seat, "ask")

    def _actor(self, entry: Entry) -> int | None:
        """The seat whose person did this on their tablet."""
        prompt = self.scene.game.prompt
        by_hand = isinstance(entry, _MOVES) or (
            isinstance(entry, notes.HelpShown) and entry.cause == "button"
        )
        if by_hand and prompt and self.scene.players[prompt.seat].chooses(prompt.step):
            return prompt.seat
        return None


_MOVES = (ev.Asked, ev.Caught, ev.Missed, ev.Fished, ev.Refilled, ev.SetLaid, notes.WrongTry)
