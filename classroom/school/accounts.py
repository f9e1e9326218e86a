"""Teachers' accounts and sign-ins."""

import hmac
from functools import cache

from sqlalchemy import delete, select
from sqlalchemy.exc import IntegrityError
from werkzeug.security import check_password_hash, generate_password_hash

from classroom.errors import Refusal
from classroom.school.off_loop import off_loop
from classroom.school.tokens import hash_token, new_token
from classroom.store.base import db
from classroom.store.teachers import SignIn, Teacher


def needs_first_account() -> bool:
    return db.session.scalar(select(Teacher.id).filter_by(is_admin=True).limit(1)) is None


def setup_code(secret: str) -> str:
    """Printed only in the server's terminal, so a pupil on the Wi-Fi cannot become the teacher."""
    return hmac.new(secret.encode(), b"first account", "sha256").hexdigest()[:12]


def create_teacher(username: str, password: str, *, is_admin: bool = False) -> Teacher:
    password_hash = off_loop(lambda: generate_password_hash(password))
    teacher = Teacher(username=_tidy(username), password_hash=password_hash, is_admin=is_admin)
    db.session.add(teacher)
    try:
        db.session.commit()
    except IntegrityError:
        db.session.rollback()
        raise Refusal("That user name is taken.") from None
    return teacher


def find_teacher(username: str) -> Teacher | None:
    return db.session.scalar(select(Teacher).filter_by(username=_tidy(username)))


def check_password(username: str, password: str) -> Teacher | None:
    teacher = find_teacher(username)
    stored = teacher.password_hash if teacher else None
    right = off_loop(lambda: check_password_hash(stored or _nobodys_hash(), password))
    return teacher if right else None


def begin_sign_in(teacher: Teacher) -> str:
    """Returns the token for the browser to keep."""
    token = new_token()
    db.session.add(SignIn(token_hash=hash_token(token), teacher=teacher))
    db.session.commit()
    return token


def signed_in_teacher(token: str) -> Teacher | None:
    sign_in = db.session.scalar(select(SignIn).filter_by(token_hash=hash_token(token)))
    return sign_in.teacher if sign_in else None


def end_sign_in(token: str) -> None:
    db.session.execute(delete(SignIn).filter_by(token_hash=hash_token(token)))
    db.session.commit()


def _tidy(username: str) -> str:
    return " ".join(username.split()).casefold()


@cache
def _nobodys_hash() -> str:
    """Checked for an unknown user name, so that the delay does not tell which names exist."""
    return generate_password_hash(new_token())
