"""These tests share one server and a few tablets, because a new browser context costs more than
most of them do. Each test still has a class and a lesson of its own."""

import shutil
import threading
from contextlib import ExitStack
from functools import partial
from itertools import count

import pytest
from werkzeug.serving import make_server

from classroom import create_app
from classroom.web.access.tablets import TABLET_COOKIE
from tests.browser.conftest import HOST, QUICK, WAIT_MS, QuietHandler
from tests.browser.pupil.staging import StagedTable
from tests.browser.pupil.watching import HOLD_TIMERS
from tests.browser.tablet import Tablet
from tests.conftest import close

IPAD = {"width": 1024, "height": 768}


@pytest.fixture(scope="session")
def data_dir(migrated_data, tmp_path_factory):
    return shutil.copytree(migrated_data, tmp_path_factory.mktemp("pupil") / "data")


@pytest.fixture(scope="session")
def app(data_dir):
    app = create_app({"DATA_DIR": data_dir, **QUICK})
    yield app
    close(app)


@pytest.fixture(scope="session")
def site(app):
    server = make_server("127.0.0.1", 0, app, threaded=True, request_handler=QuietHandler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    yield f"http://{HOST}:{server.port}"
    server.shutdown()


class Trolley:
    """Lends tablets, and wipes each when it comes back."""

    def __init__(self, browser, site):
        self.new_context = partial(
            browser.new_context, base_url=site, has_touch=True, viewport=IPAD
        )
        self.tablets = []
        self.problems = []

    def tablet(self, number):
        if number == len(self.tablets):
            page = self.new_context().new_page()
            page.set_default_timeout(WAIT_MS)
            page.on("pageerror", lambda error: self.problems.append(error.stack))
            page.on("console", self._note_policy_violation)
            self.tablets.append(Tablet(page))
        return self.tablets[number]

    def _note_policy_violation(self, message):
        if "Content Security Policy" in message.text:
            self.problems.append(message.text)

    @staticmethod
    def wipe(page):
        page.unroute_all()
        page.context.set_offline(False)
        page.goto("/healthz")
        page.evaluate("sessionStorage.clear()")
        page.context.clear_cookies()
        page.set_viewport_size(IPAD)


@pytest.fixture(scope="session")
def trolley(browser, site):
    return Trolley(browser, site)


@pytest.fixture
def new_tablet(trolley):
    """A script error or a report from the content security policy fails the test."""
    numbers = count()
    trolley.problems.clear()

    def lend(*, motion=False, held_timers=False, script=""):
        tablet = trolley.tablet(next(numbers))
        page = tablet.page
        returns.callback(trolley.wipe, page)
        for each in filter(None, [script, held_timers and HOLD_TIMERS]):
            returns.enter_context(page.add_init_script(each))
        page.emulate_media(reduced_motion="no-preference" if motion else "reduce")
        tablet.random.seed(0)
        return tablet

    with ExitStack() as returns:
        yield lend
    assert trolley.problems == []


@pytest.fixture
def stage(app):
    return partial(StagedTable, app)


@pytest.fixture
def sit(new_tablet, site):
    """A tablet that already has its seat. `Tablet.join` takes one by touch."""

    def sit_at(table, seat=0, **options):
        tablet = new_tablet(**options)
        cookie = {"name": TABLET_COOKIE, "value": table.token_for(seat), "url": site}
        tablet.page.context.add_cookies([cookie])
        tablet.page.goto("/play")
        tablet.wait_for(".waiting, .table, .cover, .paused, .over")
        return tablet

    return sit_at
