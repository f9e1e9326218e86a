"""Ways to see what a tablet shows, and to decide when its time passes."""

import time

from playwright.sync_api import expect

from tests.browser.tablet import PATIENCE_SECONDS

# Timers of two seconds or more (news, hints, the link's silence) wait until the test rings them.
HOLD_TIMERS = """
{
  const [set, clear] = [setTimeout.bind(window), clearTimeout.bind(window)];
  let id = 0;
  window.held = new Map();
  window.setTimeout = (ring, delay, ...rest) =>
    delay >= 2000 ? (held.set(--id, { ring, delay }), id) : set(ring, delay, ...rest);
  window.clearTimeout = (timer) => held.delete(timer) || clear(timer);
}
"""


_FOUND_OR_RING = """(selector) => {
  if (document.querySelector(selector)) return true;
  [...held].forEach(([id, { ring, delay }]) => delay <= 4000 && held.delete(id) && ring());
  return false;
}"""


def held_seconds(tablet, at_least):
    delays = tablet.run("() => [...held.values()].map((timer) => timer.delay / 1000)")
    return sorted(delay for delay in delays if delay >= at_least)


def ring(tablet, shortest=2, longest=4):
    """Ring the held timers of this many seconds: by default, those of the news."""
    tablet.run(
        """([shortest, longest]) => [...held].forEach(([id, { ring, delay }]) => {
          if (delay >= shortest * 1000 && delay <= longest * 1000 && held.delete(id)) ring();
        })""",
        [shortest, longest],
    )


def until(tablet, selector):
    """Let the news pass, an item at a time, until this is on show."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not tablet.run(_FOUND_OR_RING, selector):
        assert time.monotonic() < deadline, f"No {selector}, but: {tablet.caption}"


def set_hidden(tablet, hidden):
    """What a page sees of its tablet falling asleep or waking."""
    tablet.run(
        """(value) => {
          Object.defineProperty(document, "hidden", { value, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


def reads(tablet, line):
    expect(tablet.page.locator(".caption p")).to_have_text(line)


def cards_in(tablet, selector):
    faces = tablet.page.locator(f"{selector} .card-face")
    return faces.evaluate_all("faces => faces.map((face) => face.getAttribute('aria-label'))")
