"""CSRF protection, with each tablet's two signatures checked once and not at every tap.

Checking them is a fifth of a tap's work, and gives the same answer every time.
"""

from flask import Flask, Request, request, session
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface
from flask_wtf import CSRFProtect

MOST_REMEMBERED = 4000


def init_app(app: Flask) -> None:
    app.session_interface = _Sessions()
    _Protection(app)


class _Sessions(SecureCookieSessionInterface):
    """Remembers only sessions that hold a CSRF token and nothing else, so never a sign-in."""

    def __init__(self) -> None:
        self._token_in: dict[str, str] = {}

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession | None:
        cookie = request.cookies.get(self.get_cookie_name(app), "")
        if token := self._token_in.get(cookie):
            return self.session_class({"csrf_token": token})
        opened = super().open_session(app, request)
        if opened and opened.keys() == {"csrf_token"}:
            _remember(self._token_in, cookie, opened["csrf_token"])
        return opened


class _Protection(CSRFProtect):  # type: ignore[misc]
    def __init__(self, app: Flask) -> None:
        super().__init__(app)
        self._signs: dict[str, str] = {}

    def protect(self, apply_exemptions: bool = False) -> None:
        # Over HTTPS the referrer is checked too, and that differs from request to request.
        is_tap = request.endpoint == "tablet.tap" and request.is_json and not request.is_secure
        signed = request.headers.get("X-CSRFToken") if is_tap and request.method == "POST" else None
        if not (signed and (token := session.get("csrf_token"))):
            super().protect(apply_exemptions)
        elif self._signs.get(signed) != token:
            super().protect()
            _remember(self._signs, signed, token)


def _remember(known: dict[str, str], signed: str, content: str) -> None:
    if len(known) >= MOST_REMEMBERED:
        known.clear()
    known[signed] = content
