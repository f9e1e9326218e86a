"""What the teacher does to one seat, or one pupil, of an open lesson."""

from flask import abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from classroom.games.table.notes import Cover, HelpMode
from classroom.lessons import controls
from classroom.lessons.board import status_of
from classroom.lessons.lessons import code_is_live, require_open
from classroom.lessons.seating import mending, reseating
from classroom.reports import observations
from classroom.store.models.classes import Pupil
from classroom.store.models.lessons import Lesson, Seat
from classroom.web.access.teachers import (
    taught_lesson,
    taught_seat,
    teachers_blueprint,
)
from classroom.web.addresses.tablet_address import join_qr, tablet_address
from classroom.web.forms.fields import posted, posted_record
from classroom.web.http.replies import done
from classroom.web.routes.lessons.board import back_to_board
from classroom.web.routes.lessons.observing import note_posted_observation
from classroom.web.routes.lessons.tables import ROBOT_STRENGTHS

blueprint = teachers_blueprint("seats", __name__)

COVERS: dict[Cover, str] = {
    "": "is playing again",
    "skip": "is skipped, and the table plays on",
    "robot": "has a robot playing for them",
}
HELP_MODES: dict[str, HelpMode | None] = {
    "lesson": None,
    "guided": "guided",
    "fading": "fading",
    "off": "off",
}


@blueprint.get("/seats/<int:seat_id>")
def sheet(seat_id: int) -> str:
    seat = taught_seat(seat_id)
    require_open(seat.table.lesson)
    table_status = status_of(seat.table)
    statuses = (each for each in table_status.seats if each.seat_config.seat_id == seat_id)
    return render_template(
        "lessons/board/seat_sheet.html",
        seat=seat,
        lesson=seat.table.lesson,
        status=next(statuses, None) or abort(404),
        table_status=table_status,
        behaviours=observations.BEHAVIOURS,
        supports=observations.SUPPORTS,
        strengths=ROBOT_STRENGTHS,
        join_qr=join_qr,
        address=tablet_address(),
        code_is_live=code_is_live(seat.table.lesson),
    )


@blueprint.post("/seats/<int:seat_id>")
def change(seat_id: int) -> ResponseReturnValue:
    seat = taught_seat(seat_id)
    with controls.changing_seat(seat):
        # Any of these means that the teacher has been to the child.
        seat.calling = False
        message = _change(seat)
    return back_to_board(seat.table.lesson, message)


@blueprint.post("/seats/<int:seat_id>/free")
def free(seat_id: int) -> ResponseReturnValue:
    seat = taught_seat(seat_id)
    why = posted("why", ["wrong_child", "spare"])
    controls.free_seat(seat, wrong_child=why == "wrong_child")
    message = f"{seat.animal}'s seat is free. Scan the code and tap {seat.animal} to take it."
    if why == "spare":
        # The sheet of a free seat shows the code.
        return done(message, url_for(".sheet", seat_id=seat.id))
    left_out = "All that was played on that tablet since it took the seat is left out of reports."
    return back_to_board(seat.table.lesson, f"{message} {left_out}")


@blueprint.post("/seats/<int:seat_id>/remove")
def remove(seat_id: int) -> ResponseReturnValue:
    seat = taught_seat(seat_id)
    lesson = seat.table.lesson
    reseating.remove_seat(seat)
    return back_to_board(lesson, "That seat is gone.")


@blueprint.get("/lessons/<int:lesson_id>/pupils/<int:pupil_id>")
def places(lesson_id: int, pupil_id: int) -> str:
    lesson, pupil = _pupil_in_lesson(lesson_id, pupil_id)
    apart = {table: reseating.kept_apart_at(table, pupil) for table in lesson.tables}
    return render_template(
        "lessons/board/places_sheet.html", lesson=lesson, pupil=pupil, apart=apart
    )


@blueprint.post("/lessons/<int:lesson_id>/pupils/<int:pupil_id>")
def place(lesson_id: int, pupil_id: int) -> ResponseReturnValue:
    lesson, pupil = _pupil_in_lesson(lesson_id, pupil_id)
    if "absent" in request.form:
        message = f"{pupil.short_name} is away."
        if alone := mending.mark_away(lesson, pupil):
            message += f" So as not to be alone, {_where(alone, lesson, is_kept=False)}"
        return back_to_board(lesson, message)
    moved, keep, is_kept = [pupil], "just_today" not in request.form, False
    if "swap" in request.form:
        moved.append(posted_record("swap", lesson.pupils))
        is_kept = reseating.swap_pupils(lesson, *moved, keep=keep)
    elif "seat" in request.form:
        reseating.put_in_seat(pupil, posted_record("seat", lesson.seats))
    else:
        table = None if "new_table" in request.form else posted_record("table", lesson.tables)
        is_kept = reseating.seat_pupil(lesson, pupil, table, keep=keep)
    return back_to_board(lesson, " ".join(_where(each, lesson, is_kept) for each in moved))


@blueprint.post("/lessons/<int:lesson_id>/pupils/<int:pupil_id>/observations")
def observe(lesson_id: int, pupil_id: int) -> ResponseReturnValue:
    lesson, pupil = _pupil_in_lesson(lesson_id, pupil_id)
    return back_to_board(lesson, note_posted_observation(pupil, lesson))


def _where(pupil: Pupil, lesson: Lesson, is_kept: bool) -> str:
    table = next(seat.table for seat in lesson.seats if pupil in seat.pupils)
    lasting = " from now on" if lesson.seating == "usual" else ", in a repeat too"
    message = f"{pupil.short_name} sits at table {table.number}{lasting if is_kept else ''}."
    if len(table.seats) < table.setup.fewest_seats:
        message += " A robot will play too, unless someone joins them."
    if others := " and ".join(other.short_name for other in reseating.kept_apart_at(table, pupil)):
        message += f" Careful: you keep {pupil.short_name} apart from {others}, who is there too."
    return message


def _change(seat: Seat) -> str:
    who = seat.name or seat.animal
    if "cover" in request.form:
        seat.cover = posted("cover", COVERS)
        return f"{who} {COVERS[seat.cover]}."
    if "helped" in request.form:
        seat.helped = posted("helped", ["yes", "no"]) == "yes"
        return f"{who} is playing {'with an adult’s help' if seat.helped else 'alone'}."
    if "robot" in request.form:
        seat.robot = posted("robot", ROBOT_STRENGTHS)
        return f"{who} is now set to “{ROBOT_STRENGTHS[seat.robot]}”."
    if "help" in request.form:
        mode = HELP_MODES[posted("help", HELP_MODES)]
        for pupil in seat.pupils:
            pupil.help = mode
        if mode is None:
            return f"{who}'s help is as the lesson is set."
        return f"{who}'s help is now {mode}, in later lessons too."
    return f"{who} has been seen to."


def _pupil_in_lesson(lesson_id: int, pupil_id: int) -> tuple[Lesson, Pupil]:
    lesson = taught_lesson(lesson_id)
    require_open(lesson)
    pupils = (pupil for pupil in lesson.school_class.pupils if pupil.id == pupil_id)
    return lesson, next(pupils, None) or abort(404)
