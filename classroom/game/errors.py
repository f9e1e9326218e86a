"""What the game refuses. Each message is a sentence fit to show to a teacher."""

from classroom.errors import Refusal


class GameError(Refusal):
    pass


class BadSetup(GameError):
    """Rules, deck and seats that cannot make a game."""


class BadDeck(GameError):
    """A pasted list that cannot make a deck."""


class IllegalMove(GameError):
    """A move that the position does not allow."""


class WrongCards(IllegalMove):
    """The right step by the right seat, with cards that do not match: a wrong try."""
