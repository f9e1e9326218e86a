"""Which version of the schema a database has, and bringing it up to date."""

from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import func, select

from classroom.store.base import db
from classroom.store.games import LOG_FORMAT, StoredGame
from classroom.store.problems import TooNew

MIGRATIONS = Path(__file__).parent / "migrations"


def migration_config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config


@cache
def known_versions() -> tuple[str, ...]:
    """Oldest first."""
    scripts = ScriptDirectory.from_config(migration_config()).walk_revisions()
    return tuple(script.revision for script in scripts)[::-1]


def stored_version(name: str) -> str | None:
    """None for a database that no release has set up. Refuses a newer release's data."""
    with db.engine.connect() as connection:
        version = MigrationContext.configure(connection).get_current_revision()
        if version is None:
            return None
        if version not in known_versions():
            raise TooNew(name)
        if (connection.scalar(select(func.max(StoredGame.format))) or 0) > LOG_FORMAT:
            raise TooNew(name)
    return version


def is_current(version: str | None) -> bool:
    return version == known_versions()[-1]


def upgrade() -> None:
    """All of it happens, or none."""
    command.upgrade(migration_config(), "head")
