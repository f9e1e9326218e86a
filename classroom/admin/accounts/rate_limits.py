"""Limits on wrong guesses, counted in the database so that they hold across restarts and processes.

Whoever is guessing is hashed into one of a fixed number of slots. So the table cannot grow
without end, and holds no address and nothing that was typed.
"""

from collections.abc import Callable, Sequence
from datetime import timedelta
from math import ceil
from typing import NamedTuple, TypeVar

from flask import current_app
from sqlalchemy import bindparam, delete, select

from classroom.admin.accounts.tokens import sign
from classroom.errors import Refusal
from classroom.store.base import db, now
from classroom.store.locked import locked_row
from classroom.store.models.school import GuessCount
from classroom.store.saving import saved_if_possible

SLOTS = 2**16
CODES_REMEMBERED = 32
# Longer than any limit takes to drain.
FORGET_AFTER = timedelta(days=1)

Found = TypeVar("Found")

_COUNTS = select(GuessCount).where(GuessCount.id.in_(bindparam("keys")))


class TooManyGuesses(Refusal):
    def __init__(self, seconds: float) -> None:
        self.seconds = ceil(seconds)
        minutes = ceil(seconds / 60)
        wait = "a minute" if minutes == 1 else f"{minutes} minutes"
        super().__init__(f"There have been too many wrong tries. Wait {wait}, then try again.")


class Limit(NamedTuple):
    """`at_once` wrong guesses are allowed, and after that one more every `seconds_each`."""

    name: str
    at_once: int
    seconds_each: int

    def on(self, *who: str) -> "Allowance":
        return Allowance(f"{self.name} {int(sign(self.name, *who), 16) % SLOTS}", self)


class Allowance(NamedTuple):
    """A limit as it applies to one address, browser or user name."""

    key: str
    limit: Limit


def slow_guess(allowances: Sequence[Allowance], check: Callable[[], Found | None]) -> Found | None:
    """Counts the guess as wrong until it proves right, so that many cannot start at once."""
    _require_allowed(allowances)
    with saved_if_possible():
        counts = _lock(allowances)
        _require_allowed(allowances)
        _add(counts, 1)
        if found := check():
            with saved_if_possible():
                _add(_lock(allowances), -1)
        return found
    # A teacher must be able to sign in on a full disk, and guessing must stay limited.
    _require_allowed(allowances)
    unsaved = {
        each: _unsaved().setdefault(each.key, GuessCount(id=each.key, wrong=0, counted_at=now()))
        for each in allowances
    }
    _add(unsaved, 1)
    if found := check():
        _add(unsaved, -1)
    return found


def quick_guess(
    allowances: Sequence[Allowance], code: str, look_up: Callable[[], Found | None]
) -> Found | None:
    """A right code writes nothing, and a wrong one counts once however many children try it."""
    _require_allowed(allowances)
    if found := look_up():
        return found
    counts, mark = _lock(allowances), sign("wrong code", code)[:10]
    new = {each: count for each, count in counts.items() if mark not in count.lately.split()}
    for count in new.values():
        count.lately = " ".join([mark, *count.lately.split()][:CODES_REMEMBERED])
    _add(new, 1)
    return None


def forgive(*limits: Limit) -> None:
    for limit in limits:
        db.session.execute(delete(GuessCount).where(GuessCount.id.startswith(f"{limit.name} ")))
    db.session.commit()


def forget_drained() -> None:
    db.session.execute(delete(GuessCount).where(GuessCount.counted_at < now() - FORGET_AFTER))
    db.session.commit()


def _require_allowed(allowances: Sequence[Allowance]) -> None:
    """A refused try is not counted, so hammering makes nobody's wait longer."""
    limits = dict(allowances)
    counts = [
        *db.session.scalars(_COUNTS, {"keys": list(limits)}),
        *(_unsaved()[key] for key in limits if key in _unsaved()),
    ]
    waits = (
        (_undrained(count, limits[count.id]) + 1 - limits[count.id].at_once)
        * limits[count.id].seconds_each
        for count in counts
    )
    if (wait := max(waits, default=0)) > 0:
        db.session.rollback()
        raise TooManyGuesses(wait)


def _unsaved() -> dict[str, GuessCount]:
    """The counts that there was no room to store."""
    counts: dict[str, GuessCount] = current_app.extensions.setdefault("unsaved_guesses", {})
    return counts


def _lock(allowances: Sequence[Allowance]) -> dict[Allowance, GuessCount]:
    return {each: locked_row(GuessCount, each.key) for each in sorted(allowances)}


def _add(counts: dict[Allowance, GuessCount], guesses: int) -> None:
    for allowance, count in counts.items():
        count.wrong = max(0, _undrained(count, allowance.limit) + guesses)
        count.counted_at = now()
    db.session.commit()


def _undrained(count: GuessCount, limit: Limit) -> float:
    # A clock that is put back must not lock anyone out until it catches up.
    seconds = abs(now() - count.counted_at).total_seconds()
    return max(0, count.wrong - seconds / limit.seconds_each)
