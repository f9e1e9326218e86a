"""The columns of every row that says which game is played, and with which cards."""

from dataclasses import replace
from functools import lru_cache

import msgspec
from sqlalchemy import Dialect, Text, TypeDecorator
from sqlalchemy.orm import Mapped, mapped_column

from classroom.cards.deck import Deck
from classroom.cards.shelf import DECKS
from classroom.games.kinds import GAMES, GameChoice
from classroom.games.table.setup import Rules
from classroom.store.base import Json


class RulesJson(TypeDecorator[Rules]):
    """Rules as JSON with their kind of game, so that one game's are never read as another's."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: Rules | None, dialect: Dialect) -> str | None:
        fields = value and {"game": value.game, **msgspec.to_builtins(value)}
        return msgspec.json.encode(fields).decode() if fields else None

    def process_result_value(self, value: str | None, dialect: Dialect) -> Rules | None:
        return None if value is None else _decode(value)


class _Kind(msgspec.Struct):
    game: str


@lru_cache(maxsize=256)
def _decode(text: str) -> Rules:
    kind = GAMES[msgspec.json.decode(text, type=_Kind).game]
    return msgspec.json.decode(text, type=type(kind.rules))


class DeckJson(Json[Deck]):
    """A stored copy of a ready deck shares its faces, so it is small and is quick to compare."""

    cache_ok = True

    def __init__(self) -> None:
        super().__init__(Deck)

    def process_result_value(self, value: str | None, dialect: Dialect) -> Deck | None:
        return None if value is None else _decode_deck(value)


@lru_cache(maxsize=64)
def _decode_deck(text: str) -> Deck:
    deck = msgspec.json.decode(text, type=Deck)
    ready = DECKS.get(deck.key, deck)
    is_unchanged = list(ready.faces.items()) == list(deck.faces.items())
    return replace(deck, faces=ready.faces) if is_unchanged else deck


class GameColumns:
    rules: Mapped[Rules] = mapped_column(RulesJson)
    deck: Mapped[Deck] = mapped_column(DeckJson)

    @property
    def choice(self) -> GameChoice:
        return GameChoice(self.rules, self.deck)

    @choice.setter
    def choice(self, choice: GameChoice) -> None:
        self.rules, self.deck = choice.rules, choice.deck
