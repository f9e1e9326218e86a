"""Reports as CSV that Excel opens correctly."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from classroom.school.clock import local
from classroom.school.reports.history import ListedGame
from classroom.school.reports.reading import Reading
from classroom.school.reports.standing import Standing
from classroom.skills.chances import SKILLS

Cells = dict[str, str | int]

# Where Excel's separator is a semicolon, a cell can also begin after one inside our text.
_FORMULA = re.compile(r"(^|[;\t\r\n])(?=[\s\"]*[=+\-@＝＋－＠])")


def class_csv(standings: Sequence[Standing]) -> bytes:
    """A row for each pupil."""
    return _csv(map(_pupil_row, standings))


def games_csv(games: Sequence[ListedGame]) -> bytes:
    """A row for each game that counts for one pupil, oldest first. It names nobody."""
    return _csv(_game_row(game) for game in reversed(games) if game.counts)


def _pupil_row(standing: Standing) -> Cells:
    pupil = standing.pupil
    row: Cells = {"Given name": pupil.given, "Family name": pupil.family, "Animal": pupil.animal}
    row["Games"] = len(standing.games)
    for reading in standing.readings.values():
        row |= _counts(reading) | _estimate(reading)
    row["Next step"] = standing.next_step.need.title
    return row


def _game_row(game: ListedGame) -> Cells:
    row: Cells = {"Date": local(game.played_at).date().isoformat(), "Deck": game.deck_name}
    for skill in SKILLS:
        row |= _counts(Reading(skill, game.tally))
    return row


def _counts(reading: Reading) -> Cells:
    count, name = reading.count, reading.name
    cells: Cells = {f"{name}: right alone": count.right, f"{name}: chances alone": count.alone}
    if reading.skill == "memory":
        cells[f"{name}: expected by luck"] = reading.by_luck
    if reading.skill != "turns":
        cells[f"{name}: right with a hint"] = count.hinted_right
        cells[f"{name}: chances with a hint"] = count.hinted
    return cells


def _estimate(reading: Reading) -> Cells:
    """Whole percentages, which need no decimal mark. Too few chances leave them blank, not 0."""
    headings = (f"{reading.name}: {part} %" for part in ("estimate", "low", "high"))
    values = [round(100 * each) for each in reading.estimate] if reading.estimate else [""] * 3
    cells: Cells = dict(zip(headings, values, strict=True))
    return cells | {f"{reading.name}: in words": reading.verdict}


def _csv(rows: Iterable[Cells]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    for number, row in enumerate(rows):
        if number == 0:
            writer.writerow(row)
        writer.writerow(
            _FORMULA.sub(r"\1'", cell) if isinstance(cell, str) else cell for cell in row.values()
        )
    # Without the byte order mark, Excel reads "Zoë" as "ZoÃ«".
    return (text.getvalue() or "Nothing to report for these dates and this deck.\r\n").encode(
        "utf-8-sig"
    )
