"""Opens the database. One that cannot be used safely is refused, and left as it is."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path

from flask import Flask
from sqlalchemy import URL, event, inspect, make_url
from sqlalchemy.exc import ArgumentError

from classroom.errors import Refusal
from classroom.store import open_file, postgresql, schema, sqlite_file
from classroom.store.backup_folder import BackupFolder
from classroom.store.base import db
from classroom.store.data_folder import DATABASE_FILE, MOVED_FILE, require_writable
from classroom.store.problems import NOT_OURS, Damaged, translate_storage_errors
from classroom.store.reserve import reserve_lent
from classroom.store.secret import load_secret, load_shared_secret

# A larger file would slow the start. The first automatic backup checks it a minute later.
MOST_BYTES_CHECKED_AT_START = 50_000_000

NOT_AN_ADDRESS = "DATABASE_URL is not an address such as postgresql://user@host/name."


def database_url(data_dir: Path) -> URL:
    given = os.environ.get("DATABASE_URL", "").strip()
    # Otherwise a daily job that lacks the setting would back up the old copy for ever.
    if not given and os.path.exists(data_dir / MOVED_FILE):  # noqa: PTH110 - it never raises
        raise Refusal(
            "This school has moved to PostgreSQL, so set DATABASE_URL;"
            f" to go back to the data as it was before the move, delete {data_dir / MOVED_FILE}."
        )
    try:
        url = make_url(given or sqlite_url(data_dir / DATABASE_FILE))
    except (ArgumentError, ValueError):
        raise Refusal(NOT_AN_ADDRESS) from None
    if url.get_backend_name() in postgresql.SCHEMES:
        return postgresql.with_our_driver(url)
    if not file_of(url):
        raise Refusal(NOT_AN_ADDRESS)
    return url


def sqlite_url(path: Path) -> URL:
    return URL.create("sqlite", database=str(path.absolute()))


def file_of(url: URL) -> Path | None:
    """None on PostgreSQL."""
    return Path(url.database) if url.get_backend_name() == "sqlite" and url.database else None


def sqlite_path() -> Path | None:
    """The current app's database file; None on PostgreSQL."""
    return file_of(db.engine.url)


def data_place(data_dir: Path) -> str:
    """Where the data is, in words that hold no password."""
    url = database_url(data_dir)
    return str(data_dir) if file_of(url) else f"PostgreSQL ({url.database})"


def open_database(app: Flask) -> None:
    """Sets up a new database, or backs up and upgrades an older one. Loads the secret key too."""
    backups = BackupFolder(app.config["DATA_DIR"])
    url = app.config.get("SQLALCHEMY_DATABASE_URI") or database_url(app.config["DATA_DIR"])
    _attach(app, make_url(url))
    with app.app_context():
        path = sqlite_path()
        name = str(path or "The database")
        try:
            reserve = reserve_lent(app.config["DATA_DIR"]) if path else nullcontext()
            with translate_storage_errors(name), postgresql.setting_up(), reserve:
                if path:
                    app.secret_key = app.secret_key or load_secret(app.config["DATA_DIR"])
                    _look_over(path, backups)
                _bring_up_to_date(path, name, backups)
                if path:
                    # The first look is what every later one is compared with.
                    open_file.require_in_place()
                app.secret_key = app.secret_key or load_shared_secret()
        except BaseException:
            db.engine.dispose()
            raise


@contextmanager
def using_database(url: URL, *, read_only: bool) -> Iterator[None]:
    """Points `db` at a database for a while, without setting it up or upgrading it."""
    app, path = Flask("classroom"), file_of(url)
    if path:
        mode: sqlite_file.Mode = "ro" if read_only else "rw"
        app.config["SQLALCHEMY_ENGINE_OPTIONS"] = {
            "creator": lambda: sqlite_file.connect(path, mode, isolation_level="DEFERRED")
        }
    _attach(app, url)
    with app.app_context():
        try:
            yield
        finally:
            db.session.close()
            db.engine.dispose()


def _attach(app: Flask, url: URL) -> None:
    app.config["SQLALCHEMY_DATABASE_URI"] = url
    options = app.config.setdefault("SQLALCHEMY_ENGINE_OPTIONS", {})
    # A failed statement's values may be names, and its error goes to the log.
    options.setdefault("hide_parameters", True)
    if path := file_of(url):
        options.setdefault("connect_args", {}).setdefault(
            "factory", open_file.OpenFile(path).connect
        )
        # Whoever waits for a connection may hold the table that those with one are waiting for.
        options.setdefault("max_overflow", -1)
        # A connection forgets the pages that it has read whenever another one writes.
        options.setdefault("pool_use_lifo", True)
    else:
        options.update(postgresql.ENGINE_OPTIONS | options)
    try:
        db.init_app(app)
    except ImportError:
        raise Refusal(postgresql.NO_DRIVER) from None
    except ArgumentError:
        raise Refusal(NOT_AN_ADDRESS) from None
    with app.app_context():
        event.listen(db.engine, "connect", _prepare_sqlite if file_of(url) else postgresql.prepare)
        if path and app.config.get("IS_COMMAND"):
            event.listen(db.engine, "connect", _never_checkpoint)


def _prepare_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    sqlite_file.make_durable(connection)


def _never_checkpoint(connection: sqlite3.Connection, _record: object) -> None:
    """For a command, since a server may be running. `sqlite_file` says why."""
    connection.execute("PRAGMA wal_autocheckpoint = 0")


def _look_over(path: Path, backups: BackupFolder) -> None:
    companions = sqlite_file.companions(path)
    require_writable(path, *companions)
    size, log_size = (each.stat().st_size if each.exists() else 0 for each in (path, companions[0]))
    # Starting empty would hide the loss, and new backups would push the good ones out.
    if not size and (log_size or backups.backups()):
        raise Damaged(
            f"{path} is missing or empty, though its folder has been used;"
            " put a backup back, or start afresh in another folder."
        )
    if 0 < size <= MOST_BYTES_CHECKED_AT_START:
        sqlite_file.require_sound(path, "rw")


def _bring_up_to_date(path: Path | None, name: str, backups: BackupFolder) -> None:
    version = schema.stored_version(name)
    if version is None and inspect(db.engine).get_table_names():
        raise Damaged(NOT_OURS.format(what=name))
    if path:
        with closing(sqlite_file.connect(path, "rw")) as connection:
            # With the write-ahead log, a report never blocks a move. The file remembers this.
            connection.execute("PRAGMA journal_mode = WAL")
    if schema.is_current(version):
        return
    if path and version:
        with backups.changing():
            sqlite_file.copy_database(path, backups.next_path("before-upgrade"))
    schema.upgrade()
