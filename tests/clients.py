"""Stand-ins for a teacher's browser and a pupil's tablet, which talk to the app as those do."""

import json
import re
from contextvars import Context

from bs4 import BeautifulSoup
from flask import has_app_context

from classroom.store.base import db
from tests.factories import PASSWORD

JSON = {"Accept": "application/json"}


def apart(work, context=None):
    """Run outside the test's own app context, and let the test see what was committed."""
    result = (Context() if context is None else context).run(work)
    if has_app_context():
        db.session.rollback()
    return result


class ManualBackground:
    def __init__(self, app):
        self.app = app
        self.waiting = []

    def later(self, seconds, work):
        self.waiting.append(work)

    def run(self):
        while self.waiting:
            apart(self._run_next)

    def _run_next(self):
        with self.app.app_context():
            self.waiting.pop(0)()


class Client:
    def __init__(self, app):
        self.app = app
        self.http = app.test_client()
        self._csrf = None

    def get(self, url, **options):
        context = Context()
        response = apart(lambda: self.http.get(url, **options), context)
        # A stream must go on in the context in which it began.
        response.context = context
        return response

    def post(self, url, data=None, headers=None, **options):
        headers = {"X-CSRFToken": self.csrf, **(headers or {})}
        if data is not None:
            options["data"] = data
        return apart(lambda: self.http.post(url, headers=headers, **options))

    def submit(self, url, data, **options):
        """Post a WTForms form, which checks its own token."""
        return self.post(url, {"csrf_token": self.csrf, **data}, **options)

    def page(self, url):
        response = self.get(url, follow_redirects=True)
        assert response.status_code == 200, response.text
        return soup(response)

    @property
    def csrf(self):
        if self._csrf is None:
            self._csrf = self.page("/sign-in").select_one("[name=csrf_token]")["value"]
        return self._csrf


class TeacherClient(Client):
    def sign_in(self, username, password=PASSWORD):
        response = self.submit("/sign-in", {"username": username, "password": password})
        assert response.status_code == 303, response.text
        return self

    def press(self, url, **values):
        """Press a button of the live board."""
        return self.post(url, values, headers=JSON)

    def form_values(self, url):
        """What the page's main form would send if nothing were changed."""
        return form_values(max(self.page(url).select("main form"), key=lambda form: len(str(form))))


class TabletClient(Client):
    def join(self, code, animal):
        self.get(f"/j/{code}")
        tables = self.get(f"/j/{code}/seats").json["tables"]
        (seat,) = (seat for table in tables for seat in table["seats"] if seat["animal"] == animal)
        return self.post(seat["url"], headers=JSON)

    def open_stream(self):
        self.stream = Stream(self.get("/play/stream"))
        self.screen = self.stream.next()
        return self.screen

    def look(self):
        """The screen as after a reload."""
        self.open_stream()
        self.stream.close()
        return self.screen

    def tap(self, kind, game=None, **fields):
        game = game or self.look()["game"]
        tap = {"kind": kind, "game": game["id"], "position": game["position"], **fields}
        return self.post("/play/tap", json=tap).json


class Stream:
    def __init__(self, response):
        self.response = response
        self._context = response.context
        self._events = iter(response.response)

    def next(self):
        """The next message, None for a heartbeat, or StopIteration at the stream's end."""
        found = re.fullmatch(rb"data: (.*)\n\n", self._context.run(next, self._events))
        return found and json.loads(found[1])

    def close(self):
        self._context.run(self.response.close)


def soup(response):
    return BeautifulSoup(response.text, "html.parser")


def text_of(element):
    return " ".join(element.get_text(" ").split())


def form_values(form):
    values = {}
    for field in form.select("input[name], select[name], textarea[name]"):
        if field.name == "select":
            value = (field.select_one("[selected]") or field.select_one("option"))["value"]
        elif field.name == "textarea":
            value = field.text.removeprefix("\r\n")
        elif field.get("type") in ("checkbox", "radio", "file") and not field.has_attr("checked"):
            continue
        else:
            value = field.get("value", "")
        values.setdefault(field["name"], []).append(value)
    return values
