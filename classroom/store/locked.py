"""Rows that are made on first use and changed by one process at a time."""

from importlib import import_module
from typing import TYPE_CHECKING, TypeVar

from classroom.store.base import Base, db

if TYPE_CHECKING:
    from sqlalchemy.dialects import postgresql, sqlite

Row = TypeVar("Row", bound=Base)


def upsert(model: type[Base]) -> "sqlite.Insert | postgresql.Insert":
    """An insert that has `on_conflict_do_update`, which each database's dialect supplies."""
    insert: sqlite.Insert = import_module(f"sqlalchemy.dialects.{db.engine.name}").insert(model)
    return insert


def locked_row(model: type[Row], row_id: int | str) -> Row:
    """The row with this `id`, made if it is missing. Others wait for it until the commit."""
    touch = (
        upsert(model)
        .values(id=row_id)
        .on_conflict_do_update(index_elements=["id"], set_={"id": row_id})
    )
    db.session.execute(touch)
    return db.session.get_one(model, row_id, populate_existing=True)
