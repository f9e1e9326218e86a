"""The changelog's steps for a school whose move left out its centres and support goals."""

import os
import subprocess

import pytest

from classroom.paths import bundled
from tests.store.postgresql.cluster import programs

pytestmark = pytest.mark.postgresql

LEFT_OUT = (
    "SELECT class_id, code, minutes, group_id, rules, deck"
    " FROM centre JOIN school_class ON school_class.id = class_id",
    "SELECT hash FROM centre_tablet",
    "SELECT pupil_id, measure, text FROM goal_note JOIN support_goal g ON g.id = goal_id",
)


def test_what_was_left_out_comes_back_once(cluster, use_new_database, classroom, full_school):
    def move():
        name = use_new_database()
        assert classroom("move-to-postgresql", "--data", full_school)[0] == 0
        return name

    def rows_in(name):
        return [cluster.sql(name, query) for query in LEFT_OUT]

    live, spare = move(), move()
    cluster.sql(live, "DELETE FROM centre; DELETE FROM support_goal")
    cluster.sql(live, "UPDATE school_class SET rules = NULL, deck = NULL")
    assert all(rows_in(spare))
    assert not any(rows_in(live))

    script = bundled("docs") / "deployment" / "finish-move.sql"
    path = os.pathsep.join([str(programs()), os.environ["PATH"]])
    environment = os.environ | {"SPARE": cluster.url(spare), "PATH": path}
    for _ in range(2):
        subprocess.run(["psql", "-X", cluster.url(live), "-f", script], env=environment, check=True)
        assert rows_in(live) == rows_in(spare)
