"""Rows of tidy text, which is all that the rest of the reader sees of a file, and their limits."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

from classroom.errors import Refusal

MAX_BYTES = 2 * 1024 * 1024
MAX_ROWS = 5_000
MAX_COLUMNS = 500
MAX_NAME_LENGTH = 60
SEND_LESS = "save just your class's names in a new file"

# Longer than any name, and short enough that no pattern is slow.
_LONGEST_CELL = 500
# The joiners U+200C and U+200D stay: they are part of Persian and Indic spelling.
_INVISIBLE = re.compile(
    "[\xad\u061c\u115f\u1160\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\u3164"
    "\ud800-\udfff\uffa0\ufffe\uffff]"
)
_BREAK = re.compile(r"[\t\n\r]")
_NEEDS_NO_FIXING = re.compile("[ -%'-~]*")


@dataclass
class Row:
    number: int
    cells: tuple[str, ...]
    hidden: bool = False
    joined: tuple[str, ...] = ()
    """The cells that had a line break or a tab, after which a remark may have stood."""

    def __getitem__(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def tidy_rows(numbered: Iterable[tuple[int, Iterable[str]]]) -> list[Row]:
    """The rows that hold something. Stops reading as soon as a limit is passed."""
    rows: list[Row] = []
    for number, raw in numbered:
        typed = list(raw)
        cells = [cell and tidy(cell) for cell in typed]
        joined = tuple(tidy(cell) for cell in typed if cell and _BREAK.search(cell.strip()))
        while cells and not cells[-1]:
            cells.pop()
        rows += [Row(number, tuple(cells), joined=joined)] if cells else []
        check_limit(len(rows), MAX_ROWS, "rows")
        check_limit(len(cells), MAX_COLUMNS, "columns")
    return rows


def check_limit(count: int, most: int, what: str) -> None:
    if count > most:
        raise Refusal(f"The list has more than {most:,} {what}; {SEND_LESS}.")


def tidy(text: str) -> str:
    """One line as it would be typed: "ZoÃ«" and "Zo&euml;" are Zoë, and nothing is invisible."""
    text = text.strip()[:_LONGEST_CELL]
    if not _NEEDS_NO_FIXING.fullmatch(text):
        import ftfy  # Here, since loading it would add a tenth to the server's start.

        text = re.sub("[‐‑]", "-", _INVISIBLE.sub("", ftfy.fix_text(text, unescape_html=True)))
        text = "" if is_blank(text) else text
    return " ".join(re.sub(r'^="(.*)"$', r"\1", text).split())


def is_blank(text: str) -> bool:
    """Whether it shows nothing, as a direction mark or a joiner alone does."""
    return all(unicodedata.category(each)[0] in "CMZ" for each in _INVISIBLE.sub("", text))


def plain(text: str) -> str:
    """Lower-case words without accents or punctuation, for comparing with a vocabulary."""
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text)).casefold()
    return " ".join(re.findall(r"[^\W_]+", bare))
