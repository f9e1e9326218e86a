"""All that a tablet is sent. Cards reach it only through the game's secrecy filter."""

from collections import Counter
from collections.abc import Sequence
from hashlib import blake2s
from typing import Any

import msgspec

from classroom.coach.help import FULL_HELP
from classroom.game import notes
from classroom.game.cards import Cards
from classroom.game.moves import Step
from classroom.game.secrecy import ONLOOKER, event_for, view_for
from classroom.game.view import View
from classroom.school.play.hints import hints_for
from classroom.school.play.layout import Chair, Layout
from classroom.school.play.sitting import Sitting

Screen = dict[str, Any]

SIGNED_OUT: Screen = {"phase": "signed_out"}


def screen_for(
    seats: Sequence[int], layout: Layout, sitting: Sitting | None, seen: int | None = None
) -> Screen:
    """The screen of the tablet that holds these seats.

    `seen` is how much of this game's log the tablet has had. If None, it gets the rules and
    the deck but no past events, because remembering those is the game.
    """
    prompt = sitting.game.prompt if sitting else None
    you = prompt.seat if prompt and prompt.seat in seats else seats[0]
    chair = layout.chairs[you]
    passes_tablet = len(seats) > 1
    screen: Screen = {
        "phase": "waiting",
        "table": layout.number,
        "you": you,
        "players": [_player(chair) for chair in layout.chairs],
        "passesTablet": passes_tablet,
        "language": layout.language,
        "paused": layout.paused,
        "muted": layout.muted,
        "nameWinners": layout.name_winners,
        "sayIt": layout.say_it,
        "sayFrame": layout.say_frame,
        "hintSeconds": chair.hint_seconds,
        "highContrast": chair.high_contrast,
        "calling": chair.calling,
        "speaks": _speaker(layout, sitting) in seats,
    }
    # A latecomer has a chair but no cards until the next deal.
    if sitting is None or you >= sitting.setup.seats:
        return screen
    # Everyone can see a tablet that is passed round, except during its holder's own step.
    public = passes_tablet and _step_to_choose(you, sitting) is None
    view = view_for(ONLOOKER if public else you, sitting.game)
    screen["phase"] = "playing" if sitting.is_live else "over"
    screen["game"] = _game(you, view, sitting, layout.game_id or 0)
    if seen is None:
        screen["setup"] = sitting.setup
    viewer = ONLOOKER if passes_tablet else you
    screen["events"] = [] if seen is None else _events(viewer, sitting, seen)
    return screen


def _player(chair: Chair) -> Screen:
    player = chair.player
    return {
        "name": chair.name,
        "animal": player.animal,
        "emoji": chair.emoji,
        "kind": player.kind,
        "seated": player.kind == "robot" or chair.tablet is not None,
        "away": bool(player.cover),
    }


def _step_to_choose(seat: int, sitting: Sitting) -> Step | None:
    prompt = sitting.game.prompt
    if prompt and prompt.seat == seat and sitting.places[seat].player.chooses(prompt.step):
        return prompt.step
    return None


def _game(you: int, view: View, sitting: Sitting, game_id: int) -> Screen:
    place, prompt = sitting.places[you], view.prompt
    step = _step_to_choose(you, sitting)
    grouped = place.starts_with_full_help or (step is not None and place.help_level == FULL_HELP)
    return {
        "id": game_id,
        "position": view.position,
        "hand": _grouped(view) if grouped else _mixed(view.hand, game_id),
        "grouped": grouped,
        "handSizes": view.hand_sizes,
        "pond": view.pond_size,
        "sets": view.sets,
        "turn": view.turn,
        "nextTurn": view.next_turn,
        "prompt": prompt,
        "yourStep": step,
        "ask": view.ask,
        "friends": view.friends,
        # Offering only the right partners would do the sum for the pupil.
        "wants": view.setup.deck.ranks if place.picks_partner else view.wants,
        "picksPartner": place.picks_partner,
        "hints": hints_for(place, view),
        "hintsClimb": place.player.help == "fading",
        "lastRound": view.last_round,
        "ending": view.ending,
    }


def _grouped(view: View) -> Cards:
    deck = view.setup.deck

    def order(card: str) -> tuple[int, str]:
        rank = deck.rank_of[card]
        return min(deck.ranks.index(rank), deck.ranks.index(deck.partner_of[rank])), card

    return tuple(sorted(view.hand, key=order))


def _mixed(hand: Cards, game_id: int) -> Cards:
    """An order that says nothing about what matches, and stays put as cards come and go."""
    copies: Counter[str] = Counter()
    keyed = []
    for card in hand:
        copies[card] += 1
        keyed.append((blake2s(f"{game_id} {card} {copies[card]}".encode()).digest(), card))
    return tuple(card for _, card in sorted(keyed))


def _events(viewer: int, sitting: Sitting, seen: int) -> list[Screen]:
    events = (entry for entry in sitting.log[seen:] if not isinstance(entry, notes.Note))
    shown = (event_for(viewer, event, sitting.setup.rules) for event in events)
    return [{"type": type(event).__name__, **msgspec.to_builtins(event)} for event in shown]


def _speaker(layout: Layout, sitting: Sitting | None) -> int | None:
    """One tablet speaks for the table: the one whose step it is, or else the nearest in use."""
    order = list(range(len(layout.chairs)))
    if sitting and sitting.game.prompt:
        order = [sitting.game.prompt.seat, sitting.game.turn, *order]
    in_use = (seat for seat in order if layout.chairs[seat].tablet)
    return next((seat for seat in in_use if not layout.chairs[seat].player.cover), None)
