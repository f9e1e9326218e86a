"""A real server and real Chromium, on a made-up host name that is not a secure context."""

import os
import shutil
import threading
from random import Random

import pytest
from playwright.sync_api import expect, sync_playwright
from werkzeug.serving import WSGIRequestHandler, make_server

from classroom import create_app
from tests.conftest import close
from tests.factories import PASSWORD

HOST = "classroom.test"
WAIT_MS = 30_000
QUICK = {"ROBOT_PACE": 0.01, "SEND_FILE_MAX_AGE_DEFAULT": 3600}
NO_BROWSER = (
    "Install Chromium (on Debian: apt install chromium), run `playwright install chromium`,"
    " or set CHROMIUM to the path of Chrome."
)
# The headless shell comes first, because it needs much less processor time.
PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
FLAGS = [
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
    "--disable-quic",
    # Fewer processes, and no emulated graphics card, save processor time.
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
]
# With no memory for tiles, pages are laid out and touched as usual but are not painted.
if not os.environ.get("SCREENSHOTS"):
    FLAGS.append("--force-gpu-mem-available-mb=1")


def pytest_itemcollected(item):
    item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        names = (os.environ.get("CHROMIUM"), *PROGRAMS, playwright.chromium.executable_path)
        paths = (shutil.which(name) for name in names if name)
        path = next(filter(None, paths), None) or pytest.skip(NO_BROWSER)
        expect.set_options(timeout=WAIT_MS)
        browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield browser
        browser.close()


@pytest.fixture
def data_dir(migrated_data, tmp_path_factory):
    """It outlives the test, as a stream's thread may, which would report the loss in another."""
    return shutil.copytree(migrated_data, tmp_path_factory.mktemp("browser") / "data")


@pytest.fixture
def app(data_dir):
    """Unlike the other tests' app, its robots move by themselves, and quickly."""
    app = create_app({"DATA_DIR": data_dir, "RANDOM": Random(1), **QUICK})
    yield app
    close(app)


class QuietHandler(WSGIRequestHandler):
    def log_request(self, *_):
        pass


@pytest.fixture
def site(app):
    """The address of `app`, served on loopback from a thread of this process."""
    server = make_server("127.0.0.1", 0, app, threaded=True, request_handler=QuietHandler)
    threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
    yield f"http://{HOST}:{server.port}"
    server.shutdown()


@pytest.fixture
def new_page(browser, site):
    """Opens a page in a context of its own. A script error or a CSP report fails the test."""
    contexts, problems = [], []

    def note_violation(message):
        if "Content Security Policy" in message.text:
            problems.append(message.text)

    def open_page(width=1024, height=768, **options):
        viewport = {"width": width, "height": height}
        context = browser.new_context(base_url=site, viewport=viewport, **options)
        context.set_default_timeout(WAIT_MS)
        contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: problems.append(error.stack))
        page.on("console", note_violation)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert problems == []


@pytest.fixture
def teachers_page(new_page, teacher):
    page = new_page(1280, 800)
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto("/sign-in")
    page.get_by_label("User name").fill(teacher.username)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click()
    page.wait_for_url("**/classes")
    return page
