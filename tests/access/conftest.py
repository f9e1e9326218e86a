import shutil
from random import Random

import pytest
from werkzeug.security import generate_password_hash

from classroom import create_app
from tests.access.clocks import Clock
from tests.access.world import World
from tests.clients import ManualBackground
from tests.conftest import close


@pytest.fixture(scope="session")
def one_world(migrated_data, tmp_path_factory):
    folder = shutil.copytree(migrated_data, tmp_path_factory.mktemp("world") / "data")
    app = create_app({"DATA_DIR": folder, "TESTING": True, "RANDOM": Random(1)})
    app.extensions["rooms"].background = ManualBackground(app)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            "classroom.school.accounts.generate_password_hash",
            lambda password: generate_password_hash(password, "pbkdf2:sha256:1"),
        )
        world = World(app)
    yield world
    world.close()
    close(app)


@pytest.fixture
def world(one_world, monkeypatch):
    """Built once, and put back as it was for each test. Its demo class plays no games."""
    monkeypatch.setattr("classroom.school.demo.classes.play_lessons", lambda *_: None)
    one_world.reset()
    return one_world


@pytest.fixture
def clock(monkeypatch):
    return Clock(monkeypatch)
