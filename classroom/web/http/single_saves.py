"""Saves teachers' forms one at a time, and each only once.

A form that edits a record sends `shown` (see `forms/stale.py`). No other form is saved between
its check and its commit. A form that makes a record sends `once`, a token that is new on every
page. Sent again unchanged, it leads where it led before. A post with neither is taken at its word.
"""

import secrets
import threading
from contextlib import ExitStack
from hashlib import sha256

from flask import Flask, Response, current_app, g, request
from flask.typing import ResponseReturnValue
from flask_login import current_user

from classroom.store import postgresql
from classroom.store.base import db
from classroom.store.models import sent_forms
from classroom.store.saving import saved_if_possible
from classroom.web.access.phones import current_phone
from classroom.web.http.replies import done


def init_app(app: Flask) -> None:
    """Call this after `teachers.init_app`, so that a forged post is refused first."""
    app.extensions["saving_a_form"] = threading.Lock()
    app.jinja_env.globals["once_token"] = lambda: secrets.token_hex(12)
    app.before_request(_wait_for_other_saves)
    app.after_request(_remember_if_done)
    app.teardown_request(_let_the_next_save)


def _wait_for_other_saves() -> ResponseReturnValue | None:
    fields = request.form if request.method == "POST" and not request.is_json else ()
    is_guarded = any(name == "once" or name.endswith("shown") for name in fields)
    if not (is_guarded and (current_user.is_authenticated or current_phone())):
        return None
    # This frees the connection for the wait, and forgets rows that the wait may outdate.
    db.session.rollback()
    held = g.held_for_saving = ExitStack()
    held.enter_context(current_app.extensions["saving_a_form"])
    held.enter_context(postgresql.one_process_at_a_time("saving a form"))
    if not request.form.get("once"):
        return None
    digest = sha256(ascii([request.path, *request.form.lists()]).encode()).hexdigest()
    if earlier := db.session.get(sent_forms.SentForm, digest):
        return done("That is saved.", earlier.led_to)
    g.form_digest = digest
    return None


def _remember_if_done(response: Response) -> Response:
    if "form_digest" in g and "done_url" in g:
        with saved_if_possible():
            sent_forms.remember(g.pop("form_digest"), g.done_url)
    return response


def _let_the_next_save(_error: BaseException | None) -> None:
    if held := g.pop("held_for_saving", None):
        held.close()
