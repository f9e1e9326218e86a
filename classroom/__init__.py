"""Go Fish for a classroom of tablets."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from collections.abc import Mapping

    from flask import Flask

__all__ = ["create_app"]


def create_app(config: Mapping[str, Any] | None = None) -> Flask:
    """Make the Flask app. `config` overrides its settings, such as `DATA_DIR`."""
    # Imported late: `classroom serve` must patch the standard library before Flask loads.
    from classroom.web.app import build_app

    return build_app(config or {})
