"""A table as the teacher has set it, copied out of the database so that taps need no queries."""

from dataclasses import dataclass
from functools import cached_property

from classroom.games.table.events import Ended
from classroom.games.table.notes import Player
from classroom.games.table.screen_types import Access, ScreenPlayer
from classroom.games.table.setup import Setup


@dataclass(frozen=True)
class SeatConfig:
    seat_id: int
    name: str
    emoji: str
    player: Player
    tablet: str | None
    """The hash of the token that this seat's tablet holds."""
    hint_seconds: int
    """How long the pupil gets before a hint or a reminder; 0 for never."""
    high_contrast: bool
    access: Access
    calling: bool
    wants_another_game: bool

    @property
    def on_screen(self) -> ScreenPlayer:
        return {
            "name": self.name,
            "animal": self.player.animal,
            "emoji": self.emoji,
            "kind": self.player.kind,
            "seated": self.player.kind == "robot" or self.tablet is not None,
            "away": bool(self.player.cover),
            "wantsAnotherGame": self.wants_another_game,
        }


@dataclass(frozen=True)
class TableConfig:
    lesson_id: int
    number: int
    seat_configs: tuple[SeatConfig, ...]
    game_id: int | None
    language: str
    paused: bool
    muted: bool
    name_winners: bool
    say_it: bool
    say_frame: str
    """The teacher's own sentence frame, or "" for the usual one."""
    play_again: bool
    next_setup: Setup
    passes_tablet: bool = False

    @cached_property
    def players(self) -> list[ScreenPlayer]:
        """The same on every screen."""
        return [each.on_screen for each in self.seat_configs]

    def seats_of(self, tablet: str) -> list[int]:
        """A tablet has one seat, or every person's seat if the table passes it round."""
        return [
            seat
            for seat, seat_config in enumerate(self.seat_configs)
            if seat_config.tablet == tablet
        ]


def offers_another_game(config: TableConfig, ending: Ended | None) -> bool:
    """Not once the teacher has stopped the game or called its last round: time is up."""
    return config.play_again and not config.paused and ending is not None and not ending.early
