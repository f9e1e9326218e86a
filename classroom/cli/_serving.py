"""What the commands that run the server share."""

import gc

import click

host_option = click.option(
    "--host", default="0.0.0.0", help="The address to listen on. By default, all of them."
)


def patch_for_gevent() -> None:
    """Call before Flask or SQLAlchemy loads, so that their locks and sockets yield to others."""
    # The server turns this on again. Collecting while loading would take an eighth of the start.
    gc.disable()
    from gevent import config, monkey

    # Otherwise every connection keeps a note of where it was started, for debuggers.
    config.track_greenlet_tree = False
    # Workbooks are read by a process started from a thread, where gevent's own process and pipe
    # handling would wait for ever on a loop that is not running.
    monkey.patch_all(subprocess=False, os=False, signal=False)
