"""All that a tablet is sent. Cards reach it only through the game's `screen` and `as_seen`."""

from collections.abc import Mapping, Sequence

import msgspec

from classroom.games.table.access import shared_access
from classroom.games.table.config import TableConfig, offers_another_game
from classroom.games.table.events import ONLOOKER, Event
from classroom.games.table.live_game import LiveGame
from classroom.games.table.screen_types import Access, Screen, ScreenGame


def screen_for(
    seats: Sequence[int], config: TableConfig, live_game: LiveGame | None, seen: int | None = None
) -> Screen:
    """The screen of the tablet that holds these seats.

    `seen` is how much of this game's log the tablet has had. If None, it gets the rules and
    the deck but no past events, because remembering those is the game.
    """
    you = live_game.holder_among(seats) if live_game else seats[0]
    seat_config = config.seat_configs[you]
    passes_tablet = len(seats) > 1
    access = _access(seats, config, you if live_game and you in live_game.steps else None)
    screen: Screen = {
        "phase": "waiting",
        "table": config.number,
        "you": you,
        "players": config.players,
        "passesTablet": passes_tablet,
        "language": config.language,
        "paused": config.paused,
        "muted": config.muted,
        "nameWinners": config.name_winners,
        "sayIt": config.say_it,
        "sayFrame": config.say_frame if access["language"] == config.language else "",
        "hintSeconds": seat_config.hint_seconds,
        "highContrast": seat_config.high_contrast,
        "access": access,
        "calling": seat_config.calling,
        "speaks": _speaker(config, live_game) in seats,
        "playAgain": offers_another_game(config, live_game.ending if live_game else None),
    }
    # A latecomer has a chair but no cards until the next deal.
    if live_game is None or you >= live_game.setup.seats:
        screen["nextSetup"] = config.next_setup
        return screen
    # Everyone can see a tablet that is passed round, except during its holder's own step.
    public = passes_tablet and live_game.step_to_choose(you) is None
    screen["phase"] = "playing" if live_game.is_live else "over"
    screen["game"] = _game(you, ONLOOKER if public else you, live_game, config.game_id or 0)
    if seen is None:
        screen["setup"] = live_game.setup
    viewer = ONLOOKER if passes_tablet else you
    screen["events"] = [] if seen is None else _events(viewer, live_game, seen)
    return screen


def _access(seats: Sequence[int], config: TableConfig, prompted: int | None) -> Access:
    """A passed tablet is calm if anyone needs that, but talks to and scans for its holder."""
    if len(seats) == 1:
        return config.seat_configs[seats[0]].access
    needs = {seat: config.seat_configs[seat].access for seat in seats}
    access = shared_access(list(needs.values()), config.language)
    if prompted in needs:
        holder = needs[prompted]
        access["language"], access["scanSeconds"] = holder["language"], holder["scanSeconds"]
    return access


def _game(you: int, viewer: int, live_game: LiveGame, game_id: int) -> Mapping[str, object]:
    shared: ScreenGame = {
        "id": game_id,
        "position": live_game.position,
        "turn": live_game.turn,
        "waitingFor": list(live_game.steps),
        "dozing": [seat for seat, each in enumerate(live_game.seat_states) if each.dozing],
        "yourStep": live_game.step_to_choose(you),
        "hintsClimb": live_game.seat_states[you].player.help == "fading",
        "lastRound": live_game.last_round,
        "ending": live_game.ending,
        "goal": live_game.hatching,
    }
    return {**shared, **live_game.screen(you, viewer, game_id)}


def _events(viewer: int, live_game: LiveGame, seen: int) -> list[dict[str, object]]:
    events = (entry for entry in live_game.log[seen:] if isinstance(entry, Event))
    shown = (live_game.as_seen(viewer, event) for event in events)
    return [{"type": type(event).__name__, **msgspec.to_builtins(event)} for event in shown]


def _speaker(config: TableConfig, live_game: LiveGame | None) -> int | None:
    """One tablet speaks for the table: the one whose step it is, or else the nearest in use."""
    order = list(range(len(config.seat_configs)))
    if live_game and live_game.is_live:
        alone = live_game.steps if len(live_game.steps) == 1 else ()
        order = [*alone, live_game.turn, *order]
    # A tablet with no speech comes last, or friends would hear nothing in that child's turn.
    order.sort(key=lambda seat: config.seat_configs[seat].access["noSpeech"])
    in_use = (seat for seat in order if config.seat_configs[seat].tablet)
    return next((seat for seat in in_use if not config.seat_configs[seat].player.cover), None)
