"""What a tablet can send, and what each tap does to a sitting."""

from dataclasses import dataclass
from typing import Literal

from classroom.coach.help import CLUE, FULL_HELP
from classroom.game import notes
from classroom.game.cards import Cards, Want
from classroom.game.errors import IllegalMove, WrongCards
from classroom.game.moves import Answer, Ask, Draw, Lay, Move, Step
from classroom.game.play import play
from classroom.school.play.sitting import Sitting

MOST_WRONG_TRIES_KEPT = 20

Result = Literal["done", "wrong", "stale", "refused"]


@dataclass(frozen=True)
class Tap:
    """Every tap names the game and position that it answers, so sending it twice is harmless."""

    kind: Literal["ask", "answer", "draw", "lay", "help", "idle", "reminder", "out_of_turn"]
    position: int
    game: int = 0
    cards: Cards = ()
    """The cards picked. For an ask in a Make deck, the held card whose partner is wanted."""
    friend: int = -1
    want: Want = ""
    level: int = 0
    """For "help" and "idle": the level that was on screen."""
    step: Step = "ask"
    """For "out_of_turn": what was tried."""


@dataclass(frozen=True)
class Verdict:
    result: Result
    message: str = ""


DONE = Verdict("done")
STALE = Verdict("stale", "The game has moved on since that tap.")


def take_tap(sitting: Sitting, seat: int, tap: Tap) -> Verdict:
    prompt = sitting.game.prompt
    if prompt is None or tap.position != sitting.game.position:
        return STALE
    if sitting.paused:
        return Verdict("refused", "The teacher has paused the game.")
    player = sitting.places[seat].player
    if player.is_automatic:
        return Verdict("refused", "This seat is being played automatically.")
    if tap.kind == "out_of_turn":
        return _note_out_of_turn(sitting, seat, tap.step)
    if prompt.seat != seat or not player.chooses(prompt.step):
        return Verdict("refused", "It is not this seat's step.")
    if tap.kind in ("help", "idle"):
        return _give_help(sitting, seat, tap)
    if tap.kind == "reminder":
        if not sitting.places[seat].reminded:
            sitting.add(notes.Reminded(seat))
        return DONE
    return _try_move(sitting, seat, tap)


def _try_move(sitting: Sitting, seat: int, tap: Tap) -> Verdict:
    move = _move(seat, tap)
    try:
        if isinstance(move, Ask) and sitting.places[seat].picks_partner:
            _check_partner(sitting, move, tap.cards)
        outcome = play(sitting.game, move)
    except WrongCards as wrong:
        want = move.want if isinstance(move, Ask) else ""
        _note_wrong_try(sitting, notes.WrongTry(seat, move.step, tuple(sorted(tap.cards)), want))
        return Verdict("wrong", str(wrong))
    except IllegalMove as illegal:
        return Verdict("refused", str(illegal))
    sitting.add(*outcome.events)
    return DONE


def _move(seat: int, tap: Tap) -> Move:
    match tap.kind:
        case "ask":
            return Ask(seat, tap.friend, tap.want)
        case "answer":
            return Answer(seat, tap.cards)
        case "lay":
            return Lay(seat, tap.cards)
        case _:
            return Draw(seat)


def _check_partner(sitting: Sitting, ask: Ask, held: Cards) -> None:
    deck, game = sitting.setup.deck, sitting.game
    if game.prompt is None or game.prompt.step != "ask":
        return
    if len(held) != 1 or held[0] not in game.hands[ask.seat] or ask.want not in deck.ranks:
        raise IllegalMove("An ask in this deck names one held card and a number.")
    if deck.partner_of[deck.rank_of[held[0]]] != ask.want:
        raise WrongCards(f"Those two numbers do not make {deck.total}.")


def _note_wrong_try(sitting: Sitting, wrong_try: notes.WrongTry) -> None:
    place = sitting.places[wrong_try.seat]
    if wrong_try in place.wrong_tries or len(place.wrong_tries) >= MOST_WRONG_TRIES_KEPT:
        return
    sitting.add(wrong_try)
    if place.player.help == "fading":
        _climb(sitting, wrong_try.seat, "wrong_try")


def _note_out_of_turn(sitting: Sitting, seat: int, step: Step) -> Verdict:
    game = sitting.game
    assert game.prompt is not None
    waiting = seat not in (game.turn, game.prompt.seat)
    if waiting and not sitting.places[seat].interrupted_this_turn:
        sitting.add(notes.OutOfTurn(seat, step))
    return DONE


def _give_help(sitting: Sitting, seat: int, tap: Tap) -> Verdict:
    place = sitting.places[seat]
    if tap.level != place.help_level:
        return STALE
    if tap.kind == "help":
        _climb(sitting, seat, "button")
    elif place.player.help == "fading":
        _climb(sitting, seat, "idle")
    return DONE


def _climb(sitting: Sitting, seat: int, cause: notes.HelpCause) -> None:
    place, view = sitting.places[seat], sitting.view(seat)
    assert view.prompt is not None
    level = place.help_level + 1
    if level > FULL_HELP or view.prompt.step == "draw":
        return
    has_clue = view.prompt.step != "ask" or place.picks_partner or place.coach.clues.usable(view)
    sitting.add(
        notes.HelpShown(seat, FULL_HELP if level == CLUE and not has_clue else level, cause)
    )
