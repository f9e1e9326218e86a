"""A wall clock that a test can set."""

from datetime import datetime, timedelta


class Clock:
    def __init__(self, monkeypatch):
        self.offset = timedelta()
        clock = self

        class Shifted(datetime):
            @classmethod
            def now(cls, tz=None):
                return datetime.now(tz) + clock.offset

        monkeypatch.setattr("classroom.store.base.datetime", Shifted)

    def move(self, **time):
        self.offset += timedelta(**time)
