"""News of what changed, and the streams that wait for it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event, Lock

import msgspec


class Changed(msgspec.Struct, frozen=True, tag=True):
    lesson_id: int
    table_id: int
    version: int


class Heard(msgspec.Struct, frozen=True, tag=True):
    """A tablet said that it is there, or its stream closed."""

    lesson_id: int
    tablet: str
    here: bool


News = Changed | Heard
Topic = tuple[str, int]


def table_topic(table_id: int) -> Topic:
    return "table", table_id


def lesson_topic(lesson_id: int) -> Topic:
    return "lesson", lesson_id


class Feed:
    """Carries news within one process."""

    def __init__(self) -> None:
        self.followers: list[Callable[[News], None]] = []
        self._waiting: dict[Topic, set[Event]] = {}
        self._lock = Lock()

    def announce(self, news: News) -> None:
        self.hear(news)

    def hear(self, news: News) -> None:
        for follow in self.followers:
            follow(news)
        topics = [lesson_topic(news.lesson_id)]
        if isinstance(news, Changed):
            topics.insert(0, table_topic(news.table_id))
        with self._lock:
            bells = [bell for topic in topics for bell in self._waiting.get(topic, ())]
        for bell in bells:
            bell.set()

    @contextmanager
    def listen(self, topic: Topic) -> Iterator[Event]:
        """A bell that rings for news. Nothing queues, so a slow reader costs no memory."""
        bell = Event()
        with self._lock:
            self._waiting.setdefault(topic, set()).add(bell)
        try:
            yield bell
        finally:
            with self._lock:
                self._waiting[topic].discard(bell)
                if not self._waiting[topic]:
                    del self._waiting[topic]
