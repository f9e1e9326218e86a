"""Keeps a migration from letting SQLite give an erased pupil's id to a new one.

Alembic alters a SQLite table by copying it, and the copy has no AUTOINCREMENT and no counter.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from alembic.operations import Operations
from alembic.runtime.migration import MigrationContext
from sqlalchemy import Connection, inspect, text

_COUNTING = text("SELECT name FROM sqlite_master WHERE sql LIKE '% AUTOINCREMENT%'")
_LAST_ID = text("SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = :name")
_FORGET = text("DELETE FROM sqlite_sequence WHERE name = :name")
_SET = text("INSERT INTO sqlite_sequence (name, seq) VALUES (:name, :last)")


@contextmanager
def keeping_id_counters(connection: Connection) -> Iterator[None]:
    before = _last_ids(connection)
    yield
    operations = Operations(MigrationContext.configure(connection))
    remaining = before.keys() & set(inspect(connection).get_table_names())
    for name in remaining - _last_ids(connection).keys():
        with operations.batch_alter_table(
            name, recreate="always", table_kwargs={"sqlite_autoincrement": True}
        ):
            pass
    for name, last in _last_ids(connection).items():
        if last < before.get(name, 0):
            connection.execute(_FORGET, {"name": name})
            connection.execute(_SET, {"name": name, "last": before[name]})


def _last_ids(connection: Connection) -> dict[str, int]:
    """For each table that never uses an id again."""
    names = connection.scalars(_COUNTING).all()
    return {name: connection.execute(_LAST_ID, {"name": name}).scalar_one() for name in names}
