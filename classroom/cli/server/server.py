"""The gevent server, which holds a stream for every tablet without a thread for each."""

import errno
import gc
import signal
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from http.client import HTTPException
from io import BufferedReader
from pathlib import Path
from typing import Any

import gevent
from flask import Flask
from gevent.pool import Pool
from gevent.pywsgi import WSGIHandler, WSGIServer

from classroom import create_app
from classroom.cli.server.file_blocks import FileBlocks
from classroom.cli.server.rescue import rescue_app
from classroom.errors import Refusal
from classroom.lessons.live.background import Background
from classroom.lessons.live.tables import live_tables
from classroom.store.base import db
from classroom.store.carrying_over import folder_to_serve
from classroom.store.data_folder import sole_use, writable_data_folder
from classroom.store.database import database_url, file_of
from classroom.store.problems import Damaged
from classroom.web.addresses.interfaces import is_only_local
from classroom.web.running.housekeeping import start_housekeeping, stop_housekeeping
from classroom.web.running.welcome import EVERY_INTERFACE, first_page, greeting

# A whole school may reconnect at once after a restart.
BACKLOG = 2048
OPEN_FILES = 10_240
# For a connection that sends nothing, or a stream whose tablet has stopped reading.
SILENT_SECONDS = 120
# Enough for a request's headers. A school holds 2,000 connections, each with one of these.
READ_BUFFER_BYTES = 1024
SMALL_COLLECTIONS_A_FULL_ONE = 200
# A tap waits this long for a busy `off_loop` thread after each of its many queries and writes.
THREAD_TURN_SECONDS = 0.0005

OnReady = Callable[[str], None]
"""Is given the page for a browser on this computer, whenever the server has opened its data."""


class Handler(WSGIHandler):
    def handle(self) -> None:
        # Otherwise a small update can wait 40 ms for the one before it to be acknowledged.
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.socket.settimeout(SILENT_SECONDS)
        self.rfile: Any = BufferedReader(self.rfile.detach(), READ_BUFFER_BYTES)
        with suppress(OSError):
            super().handle()

    def read_request(self, raw_requestline: str) -> Any:
        """gevent would print a traceback for headers that are cut off, too long or too many."""
        try:
            return super().read_request(raw_requestline)
        except (OSError, ValueError, HTTPException):
            return False

    def log_request(self) -> None:
        """gevent would word a line for the access log, though there is none."""

    def log_error(self, msg: str, *args: object) -> None:
        """gevent would print a malformed request, join code and all."""

    def handle_error(self, t: Any, v: Any, tb: Any) -> None:
        if isinstance(v, OSError | gevent.GreenletExit):
            # A tablet that has gone out of range is no fault, nor is a request that a restore ends.
            self.close_connection = True
        else:
            super().handle_error(t, v, tb)


class Server:
    """Serves the app of one data folder, and can close that data and open it again."""

    def __init__(self, listener: Any, host: str, data_dir: Path, on_ready: OnReady | None) -> None:
        self.data_dir = data_dir
        self._host, self._port, self._on_ready = host, listener.getsockname()[1], on_ready
        self._opened = ExitStack()
        self._connections = Pool()
        self.app = self._open()
        # No access log: addresses hold join codes, and the window is for what a teacher must read.
        # Given no name, gevent looks one up, which can take half a minute on a school's network.
        self._wsgi = WSGIServer(
            listener,
            self.app,
            spawn=self._connections,
            log=None,
            handler_class=Handler,
            environ={"SERVER_NAME": host, "wsgi.file_wrapper": FileBlocks},
        )

    def run(self) -> None:
        gevent.signal_handler(signal.SIGTERM, self.stop)
        self._greet()
        with self._opened, suppress(KeyboardInterrupt):
            self._wsgi.serve_forever(stop_timeout=0)

    def stop(self) -> None:
        self._wsgi.close()

    @contextmanager
    def data_closed(self) -> Iterator[None]:
        """Ends every request but the caller's. New connections wait until the data is open."""
        self._wsgi.stop_accepting()
        try:
            gevent.killall([each for each in self._connections if each is not gevent.getcurrent()])
            stop_housekeeping()
            live_tables().background.stop()
            db.session.remove()
            db.engine.dispose()
            yield
        finally:
            self._opened.close()
            self.app = self._wsgi.application = self._open()
            self._wsgi.start_accepting()
            self._greet()

    def _greet(self) -> None:
        print(greeting(self.app, self._host, self._port), flush=True)
        if self._on_ready:
            self._on_ready(first_page(self.app, self._host, self._port))

    def _open(self) -> Flask:
        only_local = self._host not in EVERY_INTERFACE and is_only_local(self._host)
        config = {"DATA_DIR": self.data_dir, "ONLY_LOCAL": only_local, "SERVER": self}
        try:
            app = create_app(config)
        except Damaged as damage:
            if not (self._on_ready and file_of(database_url(self.data_dir))):
                advice = "`classroom restore FILE` puts a backup in its place"
                raise Damaged(f"{str(damage)[:-1]} ({advice}).") from None
            return self._opened.enter_context(rescue_app(config, damage))
        with app.app_context():
            start_housekeeping(Background(app))
        return app


def serve(host: str, port: int, data_dir: Path | None, on_ready: OnReady | None = None) -> None:
    """With `on_ready` there is a browser at hand, so damaged data leads to the restore page."""
    allow_many_connections()
    folder, notes = folder_to_serve(data_dir)
    for note in notes:
        print(note, flush=True)
    folder = writable_data_folder(folder)
    # Two servers on one SQLite file would not hear of each other's moves.
    only_server = sole_use(folder) if file_of(database_url(folder)) else nullcontext()
    with _listen(host, port) as listener, only_server:
        server = Server(listener, host, folder, on_ready)
        _collect_garbage_seldom()
        sys.setswitchinterval(THREAD_TURN_SECONDS)
        server.run()


def _collect_garbage_seldom() -> None:
    """A full collection stops a school's games for a sixth of a second, and finds very little."""
    # What is loaded by now stays for good, so it need not be checked at all.
    gc.freeze()
    young, middle, _ = gc.get_threshold()
    gc.set_threshold(young, middle, SMALL_COLLECTIONS_A_FULL_ONE)
    gc.enable()


def allow_many_connections() -> None:
    """Each connection is an open file, and macOS starts a program with room for only 256."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            wanted = OPEN_FILES if most == resource.RLIM_INFINITY else min(OPEN_FILES, most)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))


def _listen(host: str, port: int) -> Any:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=BACKLOG)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Refusal(
                f"Port {port} is in use, perhaps by a Go Fish Classroom that is already running;"
                " stop that program or choose another port with --port."
            ) from None
        raise Refusal(
            f"Cannot listen on {host} port {port} ({error.strerror}); check --host and --port."
        ) from None
