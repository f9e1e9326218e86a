from functools import partial

import pytest

from tests.web.tables import THREE_HANDS, DealtTable


@pytest.fixture
def deal(app, client, teacher, monkeypatch):
    return partial(DealtTable, app, client, teacher, monkeypatch)


@pytest.fixture
def table(deal):
    """Fox holds 7 7 2 and starts, Owl holds 7 3 4, and Frog holds 9 9 K. Help is off."""
    return deal(THREE_HANDS, help="off")
