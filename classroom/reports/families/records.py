"""The facts behind the page that goes home. `classroom.reports.families` chooses what it says."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import func, select

from classroom.off_loop import let_games_run
from classroom.reports.counted_games import counts_for
from classroom.reports.detail import observations_of
from classroom.reports.period import Period
from classroom.reports.pupil_summary import Change, PupilSummary, summaries
from classroom.skills.chances import SKILLS, Skill
from classroom.store.base import db
from classroom.store.models.classes import Pupil
from classroom.store.models.evidence import Evidence


class FamilyReport(NamedTuple):
    summary: PupilSummary
    first_played: datetime | None
    last_played: datetime | None
    changes: dict[Skill, Change | None]
    seen: dict[str, str]
    """The teacher's latest observation of each behaviour."""


def family_reports(pupils: Sequence[Pupil], period: Period) -> list[FamilyReport]:
    reports = []
    for summary in summaries(pupils, period):
        pupil = summary.pupil
        span = select(func.min(Evidence.played_at), func.max(Evidence.played_at))
        first, last = db.session.execute(span.where(*counts_for(pupil, period))).one()
        changes = {skill: summary.change(skill) for skill in SKILLS}
        seen = {each.behaviour: each.support for each in observations_of(pupil, period)}
        reports.append(FamilyReport(summary, first, last, changes, seen))
        let_games_run()
    return reports
