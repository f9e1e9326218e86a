"""Keeps slow work, such as hashing a password or reading a workbook, from holding up the games."""

from collections.abc import Callable
from typing import TypeVar

from gevent import get_hub, monkey

Result = TypeVar("Result")


def off_loop(work: Callable[[], Result]) -> Result:
    """Never call this with a write uncommitted: other requests would block on its lock."""
    if not monkey.is_module_patched("socket"):
        return work()
    result: Result = get_hub().threadpool.apply(work)
    return result
