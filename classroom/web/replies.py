"""Answers to a change, for a page that posted a form or for a script that posted in its place."""

from collections.abc import Iterable
from urllib.parse import urlsplit

import msgspec
from flask import Response, flash, jsonify, redirect, request, url_for
from flask.typing import ResponseReturnValue

HEARTBEAT_SECONDS = 5
_HEARTBEAT = b"event: ping\ndata: 1\n\n"


def wants_json() -> bool:
    return request.is_json or request.accept_mimetypes.best == "application/json"


def done(message: str, url: str) -> ResponseReturnValue:
    if wants_json():
        return jsonify(message=message)
    if message:
        flash(message)
    return redirect(url, 303)


def local_path(url: str | None) -> str:
    """The path of an address that the browser gave, so that no redirect can leave this site."""
    try:
        parts = urlsplit(url or "")
    except ValueError:
        return url_for("classes.home")
    path = f"{parts.path}?{parts.query}".rstrip("?")
    is_ours = parts.netloc in ("", request.host) and path.startswith("/") and path.isprintable()
    return path if is_ours and path[1:2] not in ("/", "\\") else url_for("classes.home")


def event_stream(messages: Iterable[object]) -> Response:
    """Server-sent events, each one line of JSON. None sends a heartbeat."""
    events = (
        _HEARTBEAT if message is None else b"data: %s\n\n" % msgspec.json.encode(message)
        for message in messages
    )
    response = Response(events, mimetype="text/event-stream", headers={"X-Accel-Buffering": "no"})
    if close := getattr(messages, "close", None):
        response.call_on_close(close)
    return response
