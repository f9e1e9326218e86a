"""The steps that nobody taps: a robot's, an absent child's, and those of quick play."""

from random import Random

from classroom.coach.robots import robot_move
from classroom.game.moves import Step
from classroom.game.play import pass_turn, play
from classroom.school.play.sitting import Sitting

# Long enough for a child to follow. An ask stays on every screen until it is answered.
SECONDS_BEFORE: dict[Step, float] = {"ask": 2.5, "answer": 3.5, "draw": 1.8, "lay": 1.8}


def automatic_step(sitting: Sitting) -> Step | None:
    """The step that the game is waiting for, if no person is going to make it."""
    prompt = sitting.game.prompt
    if prompt is None or sitting.paused:
        return None
    # With every child skipped, the turn would go round for ever.
    if all(place.player.cover == "skip" for place in sitting.places):
        return None
    return None if sitting.places[prompt.seat].player.chooses(prompt.step) else prompt.step


def play_automatic_step(sitting: Sitting, random: Random) -> None:
    game = sitting.game
    assert game.prompt is not None
    seat = game.prompt.seat
    place = sitting.places[seat]
    # Once the pond is empty a skipped child's cards must be played, or the game cannot end.
    if place.player.cover == "skip" and game.prompt.step == "ask" and game.pond:
        sitting.add(*pass_turn(game).events)
        return
    move = robot_move(place.player.robot, sitting.view(seat), place.coach, random)
    sitting.add(*play(game, move).events)
