from functools import partial

import pytest

from tests.browser.pupil.staging import StagedTable
from tests.browser.pupil.watching import HOLD_TIMERS
from tests.browser.tablet import Tablet


@pytest.fixture
def stage(app):
    return partial(StagedTable, app)


@pytest.fixture
def new_tablet(new_page):
    def open_tablet(*, motion=False, held_timers=False, script=""):
        page = new_page(has_touch=True)
        page.add_init_script(script + (HOLD_TIMERS if held_timers else ""))
        return Tablet(page, motion=motion)

    return open_tablet


@pytest.fixture
def sit(new_tablet):
    def sit_at(table, seat=0, **options):
        return new_tablet(**options).join(f"/j/{table.code}", table.animals[seat])

    return sit_at
