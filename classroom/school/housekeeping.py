"""What a running server clears away by itself."""

from flask import current_app

from classroom.school import lessons
from classroom.school.access import accounts, guesses, invitations
from classroom.school.live.rooms import rooms
from classroom.school.privacy import retention
from classroom.store.postgresql import one_process_at_a_time

SECONDS_BEFORE_FIRST = 30
SECONDS_BETWEEN = 15 * 60


def start_housekeeping() -> None:
    rooms().background.later(SECONDS_BEFORE_FIRST, _keep_house_and_repeat)


def keep_house() -> None:
    lessons.close_forgotten()
    accounts.forget_expired_sign_ins()
    invitations.forget_expired()
    guesses.forget_drained()
    retention.erase_expired()


def _keep_house_and_repeat() -> None:
    try:
        with one_process_at_a_time("housekeeping"):
            keep_house()
    except Exception:
        # The next round tries again, however long the disk stays full.
        current_app.logger.exception("Housekeeping failed")
    rooms().background.later(SECONDS_BETWEEN, _keep_house_and_repeat)
