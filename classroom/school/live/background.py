"""Work that no request waits for, such as a robot's move."""

from collections.abc import Callable
from threading import Timer

from flask import Flask

RETRY_SECONDS = 5
MOST_TRIES = 60


class Background:
    def __init__(self, app: Flask) -> None:
        self._app = app

    def later(self, seconds: float, work: Callable[[], None], tries: int = MOST_TRIES) -> None:
        timer = Timer(seconds, self._run, (work, tries))
        timer.daemon = True
        timer.start()

    def _run(self, work: Callable[[], None], tries: int) -> None:
        try:
            with self._app.app_context():
                work()
        except Exception:
            # A full disk or a lost connection must not leave a table waiting on a robot for ever.
            self._app.logger.exception("Background work failed")
            if tries > 1:
                self.later(RETRY_SECONDS, work, tries - 1)
