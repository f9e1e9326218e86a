"""Classes, their pupils, and what the teacher has noted about them."""

import unicodedata
from datetime import datetime

from sqlalchemy import Column, ForeignKey, Table, Text, false, update
from sqlalchemy.orm import Mapped, mapped_column, relationship

from classroom.cards.deck import Deck
from classroom.games.kinds import GameChoice, first_choice
from classroom.games.table.notes import Fading, HelpMode
from classroom.games.table.setup import Rules
from classroom.store.base import Base, Json, Record, belongs_to, db, new_mark, now, refers_to
from classroom.store.models.game_columns import DeckJson, RulesJson
from classroom.store.models.groups import Group
from classroom.store.models.teachers import Teacher

USUAL_HINT_SECONDS = 8
MOST_SURNAME_LETTERS = 3
"""For namesakes whose initials are the same too."""

co_teaching = Table(
    "co_teaching",
    Base.metadata,
    Column("class_id", ForeignKey("school_class.id", ondelete="CASCADE"), primary_key=True),
    Column("teacher_id", ForeignKey("teacher.id", ondelete="CASCADE"), primary_key=True),
)


class SchoolClass(Record):
    __tablename__ = "school_class"

    owner_id: Mapped[int] = mapped_column(ForeignKey("teacher.id"), index=True)
    name: Mapped[str]
    language: Mapped[str] = mapped_column(default="en")
    age: Mapped[int | None]
    """Of most of its children, if the teacher has said."""
    tablets: Mapped[int | None]
    """How many it has, if the teacher has said."""
    rules: Mapped[Rules | None] = mapped_column(RulesJson)
    deck: Mapped[Deck | None] = mapped_column(DeckJson)
    help: Mapped[HelpMode] = mapped_column(Text, default="fading")
    quick_play: Mapped[bool] = mapped_column(default=False)
    no_questions: Mapped[bool] = mapped_column(default=False, server_default=false())
    random_cards: Mapped[bool] = mapped_column(default=False, server_default=false())
    """Whether cards are dealt with no regard to what the pupils know."""
    moves_by_itself: Mapped[bool] = mapped_column(default=False, server_default=false())
    """Whether pupils change level without waiting for the teacher's approval."""
    name_winners: Mapped[bool] = mapped_column(default=False)
    say_frame: Mapped[str] = mapped_column(default="")
    table_size: Mapped[int | None]
    """Of its usual tables. None until it has some."""
    pond_after_game: Mapped[int | None]
    """The id of the school's latest game when the class's pond was last emptied."""
    is_demo: Mapped[bool] = mapped_column(default=False)
    made_at: Mapped[datetime] = mapped_column(default=now)
    archived_at: Mapped[datetime | None]

    owner: Mapped[Teacher] = relationship()
    co_teachers: Mapped[list[Teacher]] = relationship(secondary=co_teaching)
    everyone: Mapped[list["Pupil"]] = relationship(
        back_populates="school_class", order_by="Pupil.id", passive_deletes="all"
    )
    """Archived pupils too."""

    @property
    def pupils(self) -> list["Pupil"]:
        """Those who are in the class now, in name order."""
        current = (pupil for pupil in self.everyone if pupil.archived_at is None)
        return sorted(current, key=lambda pupil: sort_key(pupil.name))

    @property
    def choice(self) -> GameChoice:
        """The game of its pupils who are in no group."""
        if self.rules is None or self.deck is None:
            return first_choice(self.age)
        return GameChoice(self.rules, self.deck)

    @choice.setter
    def choice(self, choice: GameChoice) -> None:
        self.rules, self.deck = choice.rules, choice.deck

    @property
    def takes_turns(self) -> bool:
        """Whether it has too few tablets for everyone to play at once."""
        return self.tablets is not None and self.tablets < len(self.pupils)

    def lock(self) -> None:
        """Until the commit. It writes the row, which locks it in either database."""
        db.session.execute(update(SchoolClass).filter_by(id=self.id).values(name=SchoolClass.name))


class Pupil(Record):
    __tablename__ = "pupil"

    class_id: Mapped[int] = belongs_to("school_class", index=True)
    mark: Mapped[str] = mapped_column(default=new_mark, server_default="")
    given: Mapped[str]
    family: Mapped[str] = mapped_column(default="")
    animal: Mapped[str]
    help: Mapped[HelpMode | None] = mapped_column(Text)
    """None follows the lesson or the class."""
    quick_play: Mapped[bool | None]
    hint_seconds: Mapped[int] = mapped_column(default=USUAL_HINT_SECONDS)
    high_contrast: Mapped[bool] = mapped_column(default=False)
    calm: Mapped[bool] = mapped_column(default=False, server_default=false())
    no_speech: Mapped[bool] = mapped_column(default=False, server_default=false())
    scan_seconds: Mapped[int] = mapped_column(default=0, server_default="0")
    """For one switch, how long each choice is lit. 0 is no scanning."""
    tablet_language: Mapped[str | None]
    """None follows the class."""
    no_questions: Mapped[bool] = mapped_column(default=False, server_default=false())
    recorded: Mapped[bool] = mapped_column(default=True)
    fading: Mapped[Fading] = mapped_column(Json(Fading), default=Fading())
    archived_at: Mapped[datetime | None]
    usual_table: Mapped[int | None]
    """With `usual_seat`, their place at the class's usual tables."""
    usual_seat: Mapped[int | None]
    group_id: Mapped[int | None] = refers_to("pupil_group", index=True)
    moved_after_game: Mapped[int | None]
    """The id of the school's latest game when they last changed level."""
    vouched_game: Mapped[int] = mapped_column(default=0, server_default="0")
    """The teacher has said that this game, though unlike them, was theirs. So are those before."""
    home_language: Mapped[str] = mapped_column(default="en", server_default="en")
    comment: Mapped[str] = mapped_column(default="", server_default="")
    """The teacher's, for the page that goes home."""
    commented_at: Mapped[datetime | None]
    comment_author_id: Mapped[int | None] = refers_to("teacher")

    school_class: Mapped[SchoolClass] = relationship(back_populates="everyone")
    group: Mapped[Group | None] = relationship()

    @property
    def name(self) -> str:
        return f"{self.given} {self.family}".strip()

    @property
    def choice(self) -> GameChoice:
        """Their own game. Its deck is their level."""
        return (self.group or self.school_class).choice

    @property
    def short_name(self) -> str:
        """The given name, with an initial if a classmate shares it. Tablets and walls show this."""
        given = self.given.casefold()
        others = [
            each.family.casefold()
            for each in self.school_class.everyone
            if each.given.casefold() == given and each is not self and not each.archived_at
        ]
        for letters in range(MOST_SURNAME_LETTERS + 1):
            start = self.family[:letters]
            if not any(other.startswith(start.casefold()) for other in others):
                break
        return f"{self.given} {start}".strip()

    @property
    def timer_seconds(self) -> int:
        """The delay before a hint or a reminder. It is 0, meaning never, for a pupil who scans."""
        return 0 if self.scan_seconds else self.hint_seconds


class KeepApart(Record):
    __tablename__ = "keep_apart"

    pupil_id: Mapped[int] = belongs_to("pupil", index=True)
    other_id: Mapped[int] = belongs_to("pupil", index=True)

    pupil: Mapped[Pupil] = relationship(foreign_keys=pupil_id)
    other: Mapped[Pupil] = relationship(foreign_keys=other_id)


class Observation(Record):
    """What the teacher saw. `classroom.reports.observations` names the values."""

    __tablename__ = "observation"

    pupil_id: Mapped[int] = belongs_to("pupil", index=True)
    lesson_id: Mapped[int | None] = refers_to("lesson", index=True)
    behaviour: Mapped[str]
    support: Mapped[str]
    author_id: Mapped[int | None] = refers_to("teacher")
    at: Mapped[datetime] = mapped_column(default=now)


def sort_key(name: str) -> str:
    """Élodie sorts among the Es, not after Zoë."""
    return unicodedata.normalize("NFKD", name).casefold()
