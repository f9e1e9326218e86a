"""Who is asking, and what they may load. Another teacher's record is simply not found."""

from typing import TypeVar

from flask import Blueprint, Flask, abort, request
from flask_login import (
    LoginManager,
    UserMixin,
    current_user,
    login_required,
    login_user,
    logout_user,
)

from classroom.school import accounts
from classroom.school.classes import teaches
from classroom.school.tablets import Tablet, find_tablet
from classroom.school.tokens import hash_token
from classroom.store.base import Record, db
from classroom.store.classes import Pupil, SchoolClass
from classroom.store.lessons import Lesson, Seat, Table
from classroom.store.library import Kept
from classroom.store.teachers import Teacher

TABLET_COOKIE = "go_fish_tablet"

AnyRecord = TypeVar("AnyRecord", bound=Record)
AnyKept = TypeVar("AnyKept", bound=Kept)


class SignedIn(UserMixin):  # type: ignore[misc]
    """The cookie holds a sign-in's token and not the teacher's id, so it can be revoked."""

    def __init__(self, token: str, teacher: Teacher) -> None:
        self.id = token
        self.teacher = teacher


def init_app(app: Flask) -> None:
    manager = LoginManager(app, add_context_processor=False)
    manager.login_view, manager.login_message = "accounts.sign_in", None
    manager.session_protection = None
    manager.user_loader(_load_sign_in)
    app.jinja_env.globals["current_user"] = current_user


def teachers_blueprint(name: str, import_name: str) -> Blueprint:
    """Every route of such a blueprint needs a signed-in teacher."""
    blueprint = Blueprint(name, import_name)
    blueprint.before_request(login_required(lambda: None))
    return blueprint


def sign_in(teacher: Teacher) -> None:
    login_user(SignedIn(accounts.begin_sign_in(teacher), teacher))


def sign_out() -> None:
    if current_user.is_authenticated:
        accounts.end_sign_in(current_user.id)
    logout_user()


def current_teacher() -> Teacher:
    teacher: Teacher = current_user.teacher
    return teacher


def current_tablet() -> Tablet | None:
    token = request.cookies.get(TABLET_COOKIE)
    return find_tablet(hash_token(token)) if token else None


def own_class(class_id: int) -> SchoolClass:
    school_class = _found(SchoolClass, class_id)
    if not teaches(current_teacher(), school_class):
        abort(404)
    return school_class


def own_pupil(pupil_id: int) -> Pupil:
    pupil = _found(Pupil, pupil_id)
    own_class(pupil.class_id)
    return pupil


def own_lesson(lesson_id: int) -> Lesson:
    lesson = _found(Lesson, lesson_id)
    own_class(lesson.class_id)
    return lesson


def own_table(table_id: int) -> Table:
    table = _found(Table, table_id)
    own_lesson(table.lesson_id)
    return table


def own_seat(seat_id: int) -> Seat:
    seat = _found(Seat, seat_id)
    own_table(seat.table_id)
    return seat


def own_kept(model: type[AnyKept], record_id: int) -> AnyKept:
    """A saved set-up, deck or lesson plan."""
    kept = _found(model, record_id)
    if kept.teacher_id != current_teacher().id:
        abort(404)
    return kept


def _found(model: type[AnyRecord], record_id: int) -> AnyRecord:
    return db.session.get(model, record_id) or abort(404)


def _load_sign_in(token: str) -> SignedIn | None:
    teacher = accounts.signed_in_teacher(token)
    return SignedIn(token, teacher) if teacher else None
