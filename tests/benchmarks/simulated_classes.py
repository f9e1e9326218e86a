"""Classes of simulated pupils with known abilities, who do not all fit the estimates' model."""

from dataclasses import replace

import msgspec

from classroom.games.go_fish.setup import Setup
from classroom.games.go_fish.simulated_games import play_game
from classroom.games.go_fish.simulated_pupils import SimulatedPupil
from classroom.games.kinds import FIRST_CHOICE, chosen_for, parts_in
from classroom.games.table.help import FULL_HELP
from classroom.games.table.notes import Player
from classroom.games.table.tap_types import Tap
from classroom.reports.counted_games import Counted, CountedGame
from classroom.skills.facts import tries_in
from classroom.skills.tally import tally_of

DEFAULT_GAME = Setup(FIRST_CHOICE.rules, FIRST_CHOICE.deck, 4)
HALF_LIFE_IN_ASKS = 4


class HelpPresser(SimulatedPupil):
    """Presses help when unsure."""

    def when_unsure(self, hints, position):
        return Tap("help", position, level=hints.level) if hints.level < FULL_HELP else None


class Waiter(SimulatedPupil):
    """When unsure, waits for a hint to come, and guesses if none does."""

    gets_hints = True

    def when_unsure(self, hints, position):
        if self.gets_hints and hints.level < FULL_HELP:
            return Tap("idle", position, level=hints.level)
        return None


class GoFisher(SimulatedPupil):
    """Cannot match at all, and says "Go fish" to everything."""

    def __init__(self, _matching, memory, turns):
        super().__init__(0, memory, turns)

    def guess_answer(self, view, random):
        return ()


class Lapser(SimulatedPupil):
    """Lets a question go when unsure."""

    def recall(self, answer, choices, age, random):
        return answer if self.remembers(age, random) else None


class Ignorer(SimulatedPupil):
    """Answers no question."""

    def recall(self, answer, choices, age, random):
        return None


class Forgetter(SimulatedPupil):
    """Remembers an ask less often the longer ago it was."""

    def remembers(self, age, random):
        return random.random() < self.memory * 0.5 ** ((age - 1) / HALF_LIFE_IN_ASKS)


class RandomTapper(SimulatedPupil):
    """Knows nothing and heeds no hint. "Go fish" is one more thing to tap."""

    def __init__(self, _matching, _memory, turns):
        super().__init__(0, 0, turns)

    def knows(self, view, rank, hints, random):
        return False

    def guess_answer(self, view, random):
        return random.choice([(), *((card,) for card in view.hand)])


MIX = {
    "guessers": (SimulatedPupil, 7),
    "help-pressers": (HelpPresser, 4),
    "hint-waiters": (Waiter, 2),
    "question-lapsers": (Lapser, 2),
    "forgetters": (Forgetter, 2),
    "go-fishers": (GoFisher, 1),
    "question-ignorers": (Ignorer, 1),
    "random tappers": (RandomTapper, 1),
}
"""Each kind of pupil, and how many of them there are in twenty."""


def pupils_of(kind, count, random):
    """Their three abilities are independent."""
    return [
        kind(random.uniform(0.2, 1), random.random(), random.uniform(0.2, 1)) for _ in range(count)
    ]


def mixed_pupils(count, random):
    return [
        pupil
        for kind, share in MIX.values()
        for pupil in pupils_of(kind, count * share // 20, random)
    ]


class SimulatedClass:
    """Seats its pupils afresh for each game, and carries their help and their facts over."""

    def __init__(self, pupils, random, setup=DEFAULT_GAME, help="fading", *, chosen=True):
        self.pupils, self.random, self.setup = pupils, random, setup
        self.chosen = chosen and setup.deck.is_for_learning
        self.players = [
            Player("pupil", "Fox", number + 1, help=help, gets_questions=True)
            for number in range(len(pupils))
        ]
        self.records = [[Counted()] for _ in pupils]
        """Each pupil's, at first and after each game. Nobody vouches for a held game."""
        for pupil in pupils:
            pupil.gets_hints = help == "fading"

    @property
    def tallies(self):
        """Each pupil's, one for each game that counts."""
        return [[game.tally for game in own[-1].games] for own in self.records]

    def play_one(self, setup, seated, tapping):
        return play_game(setup, seated, tapping, self.random)

    def play(self, games):
        for _ in range(games):
            order = self.random.sample(range(len(self.pupils)), len(self.pupils))
            for start in range(0, len(order), self.setup.seats):
                self.play_at(order[start : start + self.setup.seats])
        return self

    def play_at(self, table):
        tapping = {seat: self.pupils[number] for seat, number in enumerate(table)}
        seated = [replace(self.players[number], knows=self._knows(number)) for number in table]
        setup = replace(self.setup, seats=len(table))
        setup = chosen_for(setup, seated, self.random) if self.chosen else setup
        live_game = self.play_one(setup, seated, tapping)
        parts = parts_in(setup, live_game.log)
        for number, seat_state in zip(table, live_game.seat_states, strict=True):
            player = seat_state.player
            self.players[number] = replace(player, fading=seat_state.carry_over(player.fading))
            own, chances = self.records[number], parts[number + 1].chances
            stored = map(msgspec.json.encode, (tally_of(chances), list(tries_in(chances))))
            own.append(own[-1].plus([CountedGame(len(own), setup.deck.key, *stored)]))

    def _knows(self, number):
        known = {fact: belief.known for fact, belief in self.records[number][-1].beliefs.items()}
        return known if self.chosen else None
