"""The session's cookie: dated a day early, and not read for a tablet's most frequent requests.

The date lets it outlast a clock that is put back. Flask refuses a cookie that is dated in the
future, and has no setting for leeway. It still makes all its checks, and the cookie's 31 days end a
day sooner. A sign-in's limits are in the database.
"""

from flask import Flask, Request, Response
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface, SessionMixin
from itsdangerous import TimestampSigner, URLSafeTimedSerializer

EARLY_SECONDS = 24 * 3600


def needs_only_its_seat(request: Request) -> bool:
    """Such a request is spared a session and a CSRF token, each of which has a signature to check.

    A browser sends JSON from another site's page only if CORS allows it, and we never do.
    """
    is_json_post = request.path in ("/play/tap", "/play/here") and request.is_json
    return is_json_post or (request.path == "/play/stream" and request.method == "GET")


class _EarlySigner(TimestampSigner):
    def get_timestamp(self) -> int:
        return max(0, super().get_timestamp() - EARLY_SECONDS)


class _Writer(SecureCookieSessionInterface):
    def get_signing_serializer(self, app: Flask) -> URLSafeTimedSerializer | None:
        if serializer := super().get_signing_serializer(app):
            serializer.signer = _EarlySigner
        return serializer


class _Unsaved(SecureCookieSession):
    """Stands in for a session that was not read, and so must not be written."""


class SessionCookie(SecureCookieSessionInterface):
    def open_session(self, app: Flask, request: Request) -> SecureCookieSession | None:
        return _Unsaved() if needs_only_its_seat(request) else super().open_session(app, request)

    def save_session(self, app: Flask, session: SessionMixin, response: Response) -> None:
        if not isinstance(session, _Unsaved):
            _Writer().save_session(app, session, response)
