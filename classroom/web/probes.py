"""Tells a tablet that has lost its stream that the server is there.

Answered before Flask sees it: after a restart, every tablet in the school asks several times.
"""

from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask

PATH = "/play/probe"


def init_app(app: Flask) -> None:
    rest = app.wsgi_app

    def answer_probes(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if environ.get("PATH_INFO") != PATH:
            return rest(environ, start_response)
        start_response("204 No Content", [("Cache-Control", "no-store")])
        return ()

    app.wsgi_app = answer_probes  # type: ignore[method-assign]
