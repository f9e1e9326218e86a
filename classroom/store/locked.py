"""Rows that are made on first use and changed by one process at a time."""

from typing import TypeVar

from sqlalchemy.dialects import postgresql, sqlite

from classroom.store.base import Base, db

Row = TypeVar("Row", bound=Base)


def locked_row(model: type[Row], row_id: int | str) -> Row:
    """The row with this `id`, made if it is missing. Others wait for it until the commit."""
    insert = sqlite.insert if db.engine.name == "sqlite" else postgresql.insert
    touch = (
        insert(model)
        .values(id=row_id)
        .on_conflict_do_update(index_elements=["id"], set_={"id": row_id})
    )
    db.session.execute(touch)
    return db.session.get_one(model, row_id, populate_existing=True)
