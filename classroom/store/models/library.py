"""What a teacher keeps for reuse: set-ups, decks and lesson plans."""

from datetime import datetime

from sqlalchemy.orm import Mapped, mapped_column

from classroom.cards.custom_decks import DeckOptions
from classroom.cards.deck import Deck
from classroom.store.base import Json, Record, belongs_to
from classroom.store.models.game_columns import DeckJson, GameColumns


class LibraryItem(Record):
    __abstract__ = True

    teacher_id: Mapped[int] = belongs_to("teacher", index=True)
    name: Mapped[str]

    @property
    def key(self) -> str:
        return f"own-{self.id}"


class SavedSetup(GameColumns, LibraryItem):
    __tablename__ = "saved_setup"


class OwnDeck(LibraryItem):
    __tablename__ = "own_deck"

    text: Mapped[str]
    options: Mapped[DeckOptions] = mapped_column(Json(DeckOptions))
    deck: Mapped[Deck] = mapped_column(DeckJson)
    """What the text made when it was saved. Only the editor reads the text again."""


class OwnPlan(LibraryItem):
    __tablename__ = "own_plan"

    text: Mapped[str]
    reading: Mapped[str]
    """What the text said when it was saved: a `plans.reading.Reading` as JSON."""
    saved_at: Mapped[datetime | None]
