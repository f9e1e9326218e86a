"""A morning at the centre, in which tablets change hands and no adult acts."""

from collections import Counter
from datetime import timedelta

import pytest
from playwright.sync_api import expect
from sqlalchemy import select

from classroom.lessons import groups
from classroom.reports.moments import read_chances
from classroom.reports.tallying import catch_up
from classroom.store.base import db, now
from classroom.store.models.centres import Sitting
from classroom.store.models.evidence import Evidence
from tests import factories
from tests.browser.conftest import HOST
from tests.browser.tablet import Tablet
from tests.served import Server

LEVELS = {
    "numbers-1-5": ["Ada", "Ben", "Gus"],
    "make-10": ["Cleo", "Dev"],
    "dots-1-5": ["Eli", "Fay", "Hana", "Ivo", "Jun"],
}
FLIPS = 12

# Whole games by touch would take minutes, so a child's taps are sent for them. They stop as soon as
# the tablet shows anything but the game, and each pile is tried in turn.
ANSWER = """(count) => void (window.answering = (async () => {
  const headers = { "Content-Type": "application/json" };
  let answered = 0;
  while (answered < count && document.body.dataset.scene === "table") {
    const { id: game, position, yourStep: kind, piles } = heard.game;
    document.dispatchEvent(new Event("keydown"));
    for (const pile of kind ? [null, ...piles.keys()] : []) {
      const body = JSON.stringify({ kind, game, position, pile });
      const { result } = await (await fetch("/play/tap", { method: "POST", headers, body })).json();
      answered += kind === "snap" && result === "done";
      if (result !== "wrong") break;
    }
    await new Promise((resolve) => setTimeout(resolve, 25));
  }
  return answered;
})())"""


@pytest.fixture
def server(data_dir, school_class):
    with Server(data_dir, {"CLASSROOM_ROBOT_PACE": 0.01}) as server:
        yield server


@pytest.fixture
def site(server):
    return f"http://{HOST}:{server.port}"


@pytest.fixture
def school_class(teacher):
    made = factories.school_class(teacher, [name for names in LEVELS.values() for name in names])
    for deck, names in LEVELS.items():
        game = factories.choice("easy", deck, set_size=2, hand_over="one")
        groups.save_group(made, None, deck, game, [p for p in made.pupils if p.given in names])
    for pupil in made.pupils:
        # However slow this machine is, only the tablets that the test puts down are left too long.
        pupil.hint_seconds = 32
    db.session.commit()
    return made


class Morning:
    def __init__(self, school_class):
        self.pupils = {pupil.given: pupil for pupil in school_class.pupils}
        self.answered = Counter()

    def pick(self, tablet, name):
        # On a slow machine a spare tablet has fallen idle, and any key wakes it.
        tablet.page.keyboard.press("Shift")
        tablet.touch(*tablet.aim(f'[data-animal="{self.pupils[name].animal}"]'))

    def sign_in(self, tablet, name):
        self.pick(tablet, name)
        tablet.tap("sit")

    def start(self, tablet, name):
        self.sign_in(tablet, name)
        tablet.tap("ready")

    def play(self, held, count):
        """`held` is each tablet by the name of the child who really has it."""
        for name, tablet in held.items():
            tablet.wait_for_scene("table")
            assert name in LEVELS[tablet.screen["setup"]["deck"]["key"]]
            tablet.run(ANSWER, count)
        for name, tablet in held.items():
            assert tablet.run("() => answering") == count
            self.answered[name] += count

    def put_down(self, tablet, name):
        """Until the tablet asks who is there."""
        with tablet.page.expect_response("**/centre"):
            pass
        query = select(Sitting).filter_by(pupil_id=self.pupils[name].id)
        db.session.scalars(query).one().tablet.touched_at = now() - timedelta(minutes=7)
        db.session.commit()
        tablet.wait_for_scene("seating")
        assert tablet.caption == "Who is playing? Tap your own animal."


def test_a_whole_morning(server, school_class, teachers_page, new_page):
    teachers_page.get_by_role("link", name="Robins").click()
    teachers_page.get_by_role("link", name="Centre").click()
    teachers_page.get_by_role("button", name="Open the centre").click()
    code = teachers_page.locator(".join-code").inner_text().replace(" ", "")
    centre_page = teachers_page.url
    teachers_page.goto("about:blank")
    tablets = [Tablet(new_page(has_touch=True)) for _ in range(6)]
    for tablet in tablets:
        tablet.page.goto(f"/c/{code}")
    morning = Morning(school_class)

    # Three levels arrive together.
    held = dict(zip(["Ada", "Ben", "Cleo", "Dev", "Eli"], tablets, strict=False))
    for name, tablet in held.items():
        morning.sign_in(tablet, name)
    for tablet in held.values():
        tablet.tap("ready")
    morning.play(held, 3)
    assert [len(tablet.screen["players"]) for tablet in held.values()] == [2, 2, 2, 2, 1]

    # The server is killed, and then Cleo's tablet dies.
    port = server.port
    server.kill()
    server.start(port)
    held.pop("Cleo").page.close()
    held["Cleo"] = tablets[5]
    morning.sign_in(held["Cleo"], "Cleo")

    # Eli puts his tablet down in a game. Fay gets ready on it and wanders off, and Hana takes it.
    passed_on = held.pop("Eli")
    morning.put_down(passed_on, "Eli")
    morning.start(passed_on, "Fay")
    morning.put_down(passed_on, "Fay")

    # She picks Ivo's animal by mistake, plays, and then says so.
    morning.start(passed_on, "Ivo")
    morning.play({"Hana": passed_on}, 2)
    del morning.answered["Hana"]
    passed_on.tap("door")
    passed_on.tap("not_me")
    morning.start(passed_on, "Hana")
    morning.play({"Hana": passed_on}, 2)

    # At the ending Ada walks away, and Gus presses her green button. Ben plays on.
    morning.play(held, FLIPS - 3)
    for name in ("Ada", "Ben"):
        held[name].run("() => document.dispatchEvent(new Event('visibilitychange'))")
        held[name].tap("again")
    morning.sign_in(held["Ada"], "Gus")
    held["Ada"].wait_for_scene("gathering")
    morning.pick(held["Ben"], "Ben")
    held["Ada"].tap("ready")
    held["Ben"].wait_for_scene("table")
    assert held["Ben"].screen["setup"]["game"] == "go_fish"

    catch_up(school_class.id)
    counted = Counter()
    for row in db.session.scalars(select(Evidence)):
        name = next(name for name, pupil in morning.pupils.items() if pupil.id == row.pupil_id)
        counted[name] += sum(bool(chance.fact) for chance in read_chances(row.chances))
    assert +counted == morning.answered

    teachers_page.goto(centre_page)
    expect(teachers_page.get_by_label("Played today").locator("li")).to_have_count(2)
    expect(teachers_page.get_by_label("Next").locator("li")).to_have_count(3)
