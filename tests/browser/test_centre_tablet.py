"""One tablet at a centre: lent to a lesson, and used by one switch in another language."""

from playwright.sync_api import expect

from classroom.lessons.centre.centres import new_centre
from classroom.lessons.lessons import end_lesson
from classroom.store.base import db
from tests import factories
from tests.browser.pupil.test_own_way import FAST_CLOCK, SCAN_SECONDS, switch_to
from tests.browser.pupil.watching import HOLD_TIMERS
from tests.browser.tablet import Tablet


def test_a_tablet_that_a_lesson_borrowed_goes_back_to_the_centre(teacher, new_page):
    school_class = factories.school_class(teacher, 4)
    tablet = Tablet(new_page(has_touch=True))
    tablet.page.goto(f"/c/{new_centre(school_class).code}")
    tablet.wait_for(".seat")
    lesson = factories.lesson(school_class)
    tablet.page.goto(f"/j/{lesson.code}")
    tablet.page.get_by_role("button", name="Ada").tap()
    tablet.tap("sit")
    tablet.page.wait_for_url("**/play")
    end_lesson(lesson)
    tablet.page.wait_for_url("**/centre")
    tablet.wait_for(".seat")


def test_signing_in_and_out_by_one_switch(teacher, teachers_page, new_page):
    pupil = factories.school_class(teacher, 4).everyone[2]
    pupil.scan_seconds, pupil.tablet_language, pupil.calm = SCAN_SECONDS, "fr", True
    db.session.commit()
    teachers_page.goto(f"/classes/{pupil.class_id}")
    teachers_page.get_by_role("link", name="Centre").click()
    teachers_page.get_by_role("button", name="Open the centre").click()
    code = teachers_page.locator(".join-code").inner_text().replace(" ", "")
    tablet = Tablet(new_page(has_touch=True))
    tablet.page.add_init_script(HOLD_TIMERS + FAST_CLOCK)
    tablet.page.goto(f"/c/{code}")
    tablet.wait_for(".seat")
    tablet.page.keyboard.press("Space")
    assert switch_to(tablet, "seat") == [f"seat {pupil.id}"]
    switch_to(tablet, "sit")
    tablet.wait_for("html.calm[lang=fr] .gathering")
    assert switch_to(tablet, "not_me") == ["ready", "not_me"]
    tablet.wait_for("html:not(.calm)[lang=en] .seating")
    expect(tablet.page.locator(".caption p")).to_have_text("Find your animal and tap it.")
