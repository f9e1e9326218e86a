"""A pond that is too full for one screen, and the ponds of a centre's tablet."""

from playwright.sync_api import expect

from classroom.cards.facts import facts_of
from classroom.cards.shelf import DECKS
from classroom.lessons.centre import centres
from classroom.reports.ponds.dwellers import Pond, fish
from tests.browser.pupil.test_states import LAYOUT_FAULTS
from tests.browser.pupil.watching import ring

DECK_KEYS = ("make-10", "make-20", "times-2", "times-3")
SHOAL = [fish(DECKS[key], fact, 2) for key in DECK_KEYS for fact in facts_of(DECKS[key])]


def test_every_fish_can_be_reached_and_says_its_fact(stage, sit):
    table = stage()
    ana = sit(table)
    page, ponds = ana.page, [Pond(owner="🦊", dwellers=SHOAL, lilies=3)]
    page.route("**/play/pond", lambda route: route.fulfill(json={"ponds": ponds}))
    page.reload()
    page.get_by_role("button", name="3 and 7 make 10.").press("Enter")
    expect(page.locator(".fish-says")).to_have_text("3 and 7 make 10")
    assert ana.run(LAYOUT_FAULTS) == []
    near, seen = page.locator(".dweller button"), []
    while len(seen) < len(SHOAL):
        seen += near.evaluate_all("(all) => all.map((each) => Number(each.dataset.value))")
        page.get_by_role("button", name="More fish").press("Enter")
    assert seen == list(range(len(SHOAL)))

    with table.changing() as row:
        row.seats[0].pupil.scan_seconds = 1
    ana.wait_for("[data-value=tour].scanned")
    page.keyboard.press("Space")
    expect(page.locator(".fish-says")).to_have_text("4 and 6 make 10")


def test_a_pond_that_was_first_wanted_with_the_wifi_down_still_comes(stage, sit):
    page = sit(stage()).page
    for lost in ("**/play/pond", "**/pond/pool.js"):
        page.route(lost, lambda route: route.abort())
    with page.expect_event("requestfailed", lambda request: request.url.endswith("/play/pond")):
        page.reload()
    page.unroute_all()
    expect(page.locator(".pond-news")).to_have_text("Play, and fish will come.")


SMALLEST_SCALES = """() => [...document.querySelectorAll(".fact-fish")].map((each) => {
  const frames = each.getAnimations().flatMap(({ effect }) => effect.getKeyframes());
  return Math.min(1, ...frames.map(({ transform }) => new DOMMatrix(transform).d));
})"""


def test_todays_fish_are_never_drawn_smaller_than_they_are(stage, sit):
    ana, deck = sit(stage(), motion=True), DECKS["make-10"]
    first, second, *_ = facts_of(deck)
    shoal = [fish(deck, first, 0, "came"), fish(deck, second, 1, "grew")]
    ponds = [Pond(owner="🦊", dwellers=shoal, lilies=1)]
    ana.page.route("**/play/pond", lambda route: route.fulfill(json={"ponds": ponds}))
    ana.page.reload()
    ana.wait_for(".grew")
    assert ana.run(SMALLEST_SCALES) == [1, 1]


def test_an_idle_centre_shows_the_classs_pond_and_no_child_gets_anothers(stage, new_tablet):
    with stage().row() as row:
        code = centres.new_centre(row.lesson.school_class).code
    tablet, slow = new_tablet(held_timers=True), []
    page = tablet.page

    def sign_in(animal):
        with page.expect_request("**/centre/pond"):
            tablet.touch(*tablet.aim(f"[data-animal={animal}]"))
            tablet.tap("sit")

    page.goto(f"/c/{code}")
    tablet.wait_for_scene("seating")
    ring(tablet, 45, 45)
    tablet.touch(*tablet.aim(".idle .near"))
    tablet.wait_for(".idle")
    page.keyboard.press("Enter")

    # Fox's pond is still on its way when Owl sits down.
    page.route("**/centre/pond", lambda route: slow.append(route), times=1)
    sign_in("Fox")
    tablet.tap("not_me")
    sign_in("Owl")
    expect(page.locator(".pond-sign .animal")).to_have_text("🦉")
    with page.expect_request_finished(lambda request: request.url.endswith("/pond")):
        slow.pop().fulfill(json={"ponds": [Pond(owner="🦊", dwellers=SHOAL, lilies=3)]})
    tablet.tap("share")
    tablet.tap("back")
    expect(page.locator(".pond-sign .animal")).to_have_text("🦉")
