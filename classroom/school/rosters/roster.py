"""What reading a class list gives, and what the teacher can say about how to read it."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from typing import NamedTuple


@dataclass(frozen=True)
class Name:
    given: str
    family: str = ""

    def __str__(self) -> str:
        return f"{self.given} {self.family}".strip()


class Option(NamedTuple):
    value: str
    label: str


@dataclass(frozen=True)
class Question:
    """Something that could be read another way. `key` is a field of `Choices`."""

    key: str
    text: str
    options: tuple[Option, ...]
    chosen: str
    """The value that the names were read with."""
    unsure: bool = False
    """The file does not settle it and the teacher has not answered, so `chosen` is a guess."""


@dataclass(frozen=True)
class Choices:
    """Answers to a roster's questions. An empty answer leaves it to the reader."""

    encoding: str = ""
    sheet: str = ""
    header: str = ""
    given: str = ""
    family: str = ""
    group: str = ""
    order: str = ""

    @classmethod
    def from_answers(cls, answers: Mapping[str, str]) -> "Choices":
        """Take the answers from a form whose selects are named by `Question.key`."""
        return cls(**{each.name: answers.get(each.name, "") for each in fields(cls)})


NO_CHOICES = Choices()


@dataclass
class Roster:
    names: list[Name] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """What was left out or decided, in sentences for the preview."""
    questions: list[Question] = field(default_factory=list)


def new_names(existing: Iterable[Name], found: Iterable[Name]) -> list[Name]:
    """The names that an import adds. Each pupil already there accounts for one name found."""
    there = Counter(map(_identity, existing))
    added = []
    for name in found:
        if there[_identity(name)]:
            there[_identity(name)] -= 1
        else:
            added.append(name)
    return added


def _identity(name: Name) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", str(name)).casefold()))
