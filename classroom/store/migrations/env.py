"""Alembic runs this to migrate the current app's database."""

from contextlib import nullcontext
from typing import Any, Literal

from alembic import context
from sqlalchemy import TypeDecorator

from classroom.store.base import db
from classroom.store.id_counters import keeping_id_counters


def render_item(kind: str, item: Any, _context: object) -> str | Literal[False]:
    """Write plain column types, so that a migration never depends on today's code."""
    if kind == "type" and isinstance(item, TypeDecorator):
        return f"sa.{item.impl_instance!r}"
    return False


with db.engine.connect() as connection:
    is_sqlite = connection.dialect.name == "sqlite"
    if is_sqlite:
        # Closed afterwards even on failure, so that nobody inherits it with foreign keys off.
        connection.detach()
        # SQLite alters a table by copying and dropping it, and the drop must not cascade.
        connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
        # Python's driver would commit each CREATE alone, and a crash would leave half a schema.
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    context.configure(
        connection=connection,
        target_metadata=db.metadata,
        render_as_batch=True,
        render_item=render_item,
    )
    with keeping_id_counters(connection) if is_sqlite else nullcontext():
        context.run_migrations()
    connection.commit()
