"""Reads and writes a game's log."""

from collections.abc import Sequence
from typing import get_args

import msgspec
from sqlalchemy import bindparam, insert, select

from classroom.game.events import Ended, Prompted
from classroom.game.notes import Entry
from classroom.store.base import db
from classroom.store.games import StoredEntry

_DECODERS = {kind.__name__: msgspec.json.Decoder(kind) for kind in get_args(Entry)}

# Built once: these run for every tap.
_APPEND = insert(StoredEntry)
_READ = (
    select(StoredEntry.kind, StoredEntry.fields)
    .where(StoredEntry.game_id == bindparam("game"), StoredEntry.sequence >= bindparam("start"))
    .order_by(StoredEntry.sequence)
)


def read_log(game_id: int, start: int = 0) -> list[Entry]:
    rows = db.session.connection().execute(_READ, {"game": game_id, "start": start})
    return [_DECODERS[kind].decode(fields) for kind, fields in rows]


def append_log(game_id: int, entries: Sequence[Entry], start: int = 0, position: int = 0) -> None:
    """Add entries to a log that has `start` entries and has reached `position`."""
    rows = []
    for sequence, entry in enumerate(entries, start):
        begins_position = isinstance(entry, Prompted | Ended)
        position += begins_position
        rows.append(
            {
                "game_id": game_id,
                "sequence": sequence,
                "position": position if begins_position else None,
                "kind": type(entry).__name__,
                "fields": msgspec.json.encode(entry).decode(),
            }
        )
    db.session.connection().execute(_APPEND, rows)
