"""Teachers' accounts, passwords and sign-ins."""

import hmac
import unicodedata
from datetime import timedelta
from functools import cache

from sqlalchemy import and_, bindparam, delete, or_, select
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import joinedload
from werkzeug.security import check_password_hash, generate_password_hash

from classroom.admin.accounts import unsaved_sign_ins
from classroom.admin.accounts.tokens import hash_token, new_token
from classroom.errors import Refusal
from classroom.off_loop import off_loop
from classroom.store.base import db, now
from classroom.store.models.school import lock_school
from classroom.store.models.teachers import Invitation, SignIn, Teacher
from classroom.store.saving import saved_if_possible

DEMO_USERNAME = "demo-teacher"

SHORTEST_PASSWORD = 8
LONGEST_PASSWORD = 200

# Longer than a school day and shorter than a night, so that it does not run out in a lesson.
SIGN_IN_IDLE = timedelta(hours=8)
SIGN_IN_LIFE = timedelta(days=7)
_NOTE_USE_EVERY = timedelta(minutes=10)

_SIGN_IN = (
    select(SignIn)
    .filter_by(token_hash=bindparam("hash"), class_id=None)
    .options(joinedload(SignIn.teacher))
)


def needs_first_account() -> bool:
    return db.session.scalar(select(Teacher.id).filter_by(is_admin=True).limit(1)) is None


def setup_code(secret: str) -> str:
    """Given only to the server's own computer, so a pupil on the Wi-Fi cannot be the teacher."""
    return hmac.new(secret.encode(), b"first account", "sha256").hexdigest()[:12]


def create_first_account(username: str, password: str) -> Teacher:
    password_hash = hash_password(password)
    lock_school()
    if not needs_first_account():
        raise Refusal("Someone has just made the first account. Ask them to invite you.")
    return store_teacher(username, password_hash, is_admin=True)


def create_teacher(username: str, password: str, *, is_admin: bool = False) -> Teacher:
    return store_teacher(username, hash_password(password), is_admin=is_admin)


def store_teacher(username: str, password_hash: str, *, is_admin: bool = False) -> Teacher:
    teacher = Teacher(
        username=tidy_username(username), password_hash=password_hash, is_admin=is_admin
    )
    db.session.add(teacher)
    try:
        db.session.commit()
    except IntegrityError:
        db.session.rollback()
        raise Refusal("That user name is taken.") from None
    return teacher


def find_teacher(username: str) -> Teacher | None:
    return db.session.scalar(select(Teacher).filter_by(username=tidy_username(username)))


def tidy_username(username: str) -> str:
    return unicodedata.normalize("NFC", " ".join(username.split()).casefold())


def hash_password(password: str) -> str:
    if not SHORTEST_PASSWORD <= len(password) <= LONGEST_PASSWORD:
        raise Refusal(f"A password has {SHORTEST_PASSWORD} to {LONGEST_PASSWORD} characters.")
    return off_loop(lambda: generate_password_hash(_as_typed_anywhere(password)))


def check_password(username: str, password: str) -> Teacher | None:
    query = select(Teacher.password_hash).filter_by(username=tidy_username(username))
    stored = db.session.scalar(query)
    # Many people signing in at once must not hold every connection while they wait.
    db.session.rollback()
    typed = _as_typed_anywhere(password)
    if not off_loop(lambda: check_password_hash(stored or _nobodys_hash(), typed)):
        return None
    # The password may have been reset while it was being checked.
    teacher = find_teacher(username)
    return teacher if teacher and teacher.password_hash == stored else None


def set_password(teacher: Teacher, password: str) -> None:
    set_password_hash(teacher, hash_password(password))


def set_password_hash(teacher: Teacher, password_hash: str) -> None:
    """Ends all that the old password may have begun: sign-ins, invitations and a recovery code."""
    teacher.password_hash, teacher.recovery_hash = password_hash, None
    db.session.execute(delete(Invitation).filter_by(inviter_id=teacher.id))
    end_every_sign_in(teacher)


def begin_sign_in(teacher: Teacher) -> str:
    """Returns the token for the browser to keep."""
    token = new_token()
    with saved_if_possible():
        db.session.add(SignIn(token_hash=hash_token(token), teacher=teacher))
        db.session.commit()
        return token
    unsaved_sign_ins.begin(hash_token(token), teacher)
    return token


def signed_in_teacher(token: str, *, is_use: bool = False) -> Teacher | None:
    """`is_use` starts the idle time again. A board that is merely left open does not."""
    sign_in = db.session.scalar(_SIGN_IN, {"hash": hash_token(token)})
    if sign_in is None:
        return unsaved_sign_ins.teacher_of(hash_token(token))
    # Putting the clock back must not make a sign-in last for ever.
    idle = abs(now() - sign_in.used_at)
    if idle > SIGN_IN_IDLE or now() - sign_in.began_at > SIGN_IN_LIFE:
        return None
    teacher = sign_in.teacher
    if is_use and idle > _NOTE_USE_EVERY:
        with saved_if_possible():
            sign_in.used_at = now()
            db.session.commit()
    return teacher


def end_sign_in(token: str) -> None:
    if unsaved_sign_ins.end(hash_token(token)):
        return
    db.session.execute(delete(SignIn).filter_by(token_hash=hash_token(token)))
    db.session.commit()


def end_every_sign_in(teacher: Teacher) -> None:
    unsaved_sign_ins.end_all_of(teacher)
    db.session.execute(delete(SignIn).filter_by(teacher_id=teacher.id))
    db.session.commit()


def allow_network_sign_in(*, is_allowed: bool) -> None:
    lock_school().network_sign_in = is_allowed
    db.session.commit()


def forget_expired_sign_ins() -> None:
    # A paired phone lasts its whole day, however little it is used.
    idle = and_(SignIn.class_id.is_(None), SignIn.used_at < now() - SIGN_IN_IDLE)
    expired = or_(idle, SignIn.began_at < now() - SIGN_IN_LIFE)
    db.session.execute(delete(SignIn).where(expired))
    db.session.commit()


def _as_typed_anywhere(password: str) -> str:
    """Keyboards differ in whether é is one character or two."""
    return unicodedata.normalize("NFKC", password)


@cache
def _nobodys_hash() -> str:
    """Checked for an unknown user name, so that the delay does not tell which names exist."""
    return generate_password_hash(new_token())
