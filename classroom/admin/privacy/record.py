"""Writes and reads the record of erasures and withdrawals.

It is a table, so that an entry commits with its change and travels with every backup. On SQLite
a file beside the database repeats it, for the day when the database is too damaged to read.
"""

import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from filelock import FileLock
from sqlalchemy import func, select, update

from classroom.admin.privacy.marks import class_marks
from classroom.store.base import db
from classroom.store.locked import upsert
from classroom.store.models.withdrawals import Kind, ToErase, Withdrawal
from classroom.store.problems import StorageProblem, report, translate_storage_errors
from classroom.store.sqlite_file import drafting

RECORD_FILE = "withdrawals.json"
ERASURES = ("pupil", "play", "class", "lesson", "notes", "media")
NOTED = "withdrawals noted"
"""The key in `session.info` of the entries that are not yet committed."""


class Entry(msgspec.Struct, frozen=True):
    """A `Withdrawal`, apart from any one database."""

    kind: Kind
    subject: str
    step: int
    detail: dict[str, Any]
    classes: list[str]

    @property
    def key(self) -> tuple[str, str]:
        return self.kind, self.subject


def note(kind: Kind, subject: str, **detail: Any) -> Entry:
    """Does not commit."""
    last = db.session.scalar(select(func.max(Withdrawal.step))) or 0
    # Lessons and files are many, and their marks are unique, so their entries list no classes.
    classes = [] if kind in ("lesson", "media") else sorted(class_marks())
    entry = Entry(kind, subject, max(last + 1, time.time_ns() // 1000), detail, classes)
    store(entry)
    db.session.info.setdefault(NOTED, []).append(entry)
    return entry


def store(entry: Entry) -> None:
    """Replaces any earlier entry of this kind about the same subject. Does not commit."""
    values = {
        "step": entry.step,
        "detail": msgspec.json.encode(entry.detail).decode(),
        "classes": " ".join(entry.classes),
        "to_erase": "rows" if entry.kind in ERASURES else "",
    }
    db.session.execute(
        upsert(Withdrawal)
        .values(kind=entry.kind, subject=entry.subject, **values)
        .on_conflict_do_update(index_elements=["kind", "subject"], set_=values)
    )


def stored(to_erase: ToErase | None = None) -> list[Entry]:
    """Oldest first: all of them, or the erasures that have this still to do."""
    query = select(Withdrawal.__table__).order_by(Withdrawal.step)
    if to_erase:
        query = query.where(Withdrawal.to_erase == to_erase)
    return [
        Entry(row.kind, row.subject, row.step, msgspec.json.decode(row.detail), row.classes.split())
        for row in db.session.execute(query)
    ]


def advance(entries: Iterable[Entry], to_erase: ToErase) -> None:
    for entry in entries:
        same = update(Withdrawal).filter_by(kind=entry.kind, subject=entry.subject, step=entry.step)
        db.session.execute(same.values(to_erase=to_erase))
    db.session.commit()


def latest(entries: Iterable[Entry]) -> list[Entry]:
    """The newest entry of each kind about each subject, oldest first."""
    last = {entry.key: entry for entry in sorted(entries, key=lambda entry: entry.step)}
    return sorted(last.values(), key=lambda entry: entry.step)


def read_file(data_dir: Path) -> list[Entry]:
    with suppress(FileNotFoundError, msgspec.DecodeError):
        return msgspec.json.decode((data_dir / RECORD_FILE).read_bytes(), type=list[Entry])
    return []


def add_to_file(data_dir: Path, entries: Iterable[Entry]) -> None:
    """A failure is only reported: the table has them, and housekeeping tries again."""
    path = data_dir / RECORD_FILE
    try:
        with translate_storage_errors(path), FileLock(data_dir / f".{RECORD_FILE}.lock"):
            before = read_file(data_dir)
            if (after := latest([*before, *entries])) != before:
                with drafting(path) as draft:
                    draft.write_bytes(msgspec.json.encode(after))
    except StorageProblem as problem:
        report(problem)
