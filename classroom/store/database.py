"""Opens the database and brings it up to date."""

import os
import sqlite3
from pathlib import Path

from alembic import command
from alembic.config import Config
from flask import Flask
from sqlalchemy import URL, event

from classroom.store import classes, evidence, games, lessons, library, teachers
from classroom.store.base import db

MODELS = (classes, evidence, games, lessons, library, teachers)
"""Imported so that the migrations see every table."""

DATABASE_FILE = "classroom.sqlite3"
MIGRATIONS = Path(__file__).parent / "migrations"


def database_url(data_dir: Path) -> str | URL:
    return os.environ.get("DATABASE_URL") or URL.create(
        "sqlite", database=str(data_dir / DATABASE_FILE)
    )


def open_database(app: Flask) -> None:
    app.config.setdefault("SQLALCHEMY_DATABASE_URI", database_url(app.config["DATA_DIR"]))
    db.init_app(app)
    with app.app_context():
        if db.engine.name == "sqlite":
            event.listen(db.engine, "connect", _prepare_sqlite)
        command.upgrade(migration_config(), "head")


def sqlite_path() -> Path | None:
    """The current app's database file; None on PostgreSQL."""
    url = db.engine.url
    return Path(url.database) if db.engine.name == "sqlite" and url.database else None


def migration_config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config


def _prepare_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA foreign_keys = ON")
    # With the write-ahead log, a report never blocks a move. FULL syncs at every commit.
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA secure_delete = ON")
