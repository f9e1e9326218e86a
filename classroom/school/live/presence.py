"""Which tablets are there. A sleeping iPad closes nothing, so tablets keep saying so."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

from classroom.school.live.feed import Feed, Heard, News

# Tablets call every 15 seconds, so one lost call is forgiven.
SILENT_SECONDS = 35
FORGET_AFTER_SECONDS = 600


class Presence:
    def __init__(self, feed: Feed) -> None:
        self._feed = feed
        self._streams: Counter[str] = Counter()
        self._heard_at: dict[str, float] = {}
        self._swept_at = monotonic()
        feed.followers.append(self._follow)

    @contextmanager
    def streaming(self, lesson_id: int, tablet: str) -> Iterator[None]:
        """Counted, because after a reload the old stream closes later than the new one opens."""
        self._streams[tablet] += 1
        try:
            self._feed.announce(Heard(lesson_id, tablet, here=True))
            yield
        finally:
            self._streams[tablet] -= 1
            if not self._streams[tablet]:
                del self._streams[tablet]
                self._feed.announce(Heard(lesson_id, tablet, here=False))

    def _follow(self, news: News) -> None:
        if not isinstance(news, Heard):
            return
        if news.here:
            self._heard_at[news.tablet] = monotonic()
        else:
            self._heard_at.pop(news.tablet, None)
        if monotonic() - self._swept_at > FORGET_AFTER_SECONDS:
            self._swept_at = monotonic()
            heard = list(self._heard_at.items())
            self._heard_at = {tablet: at for tablet, at in heard if self.is_here(tablet)}

    def is_here(self, tablet: str) -> bool:
        heard_at = self._heard_at.get(tablet)
        return heard_at is not None and monotonic() - heard_at < SILENT_SECONDS
