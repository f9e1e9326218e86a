from typing import NamedTuple


class Figure(NamedTuple):
    """One measurement. Leave `target` empty for a figure that is only reported."""

    name: str
    measured: str
    target: str = ""
    met: bool = True
