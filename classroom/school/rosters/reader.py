"""From a file or pasted text to a roster."""

from classroom.errors import Refusal
from classroom.school.rosters.roster import NO_CHOICES, Choices, Name, Roster
from classroom.school.rosters.text import decode_text

MAX_BYTES = 2 * 1024 * 1024


def read_text(text: str, choices: Choices = NO_CHOICES) -> Roster:
    lines = [line.split() for line in text.splitlines() if line.strip()]
    if not lines:
        raise Refusal("The list is empty.")
    return Roster([Name(words[0], " ".join(words[1:])) for words in lines])


def read_file(data: bytes, filename: str, choices: Choices = NO_CHOICES) -> Roster:
    return read_text(decode_text(data, choices.encoding), choices)
