"""The teacher's corrections to a seat's part in a game. The game's log is never changed.

A part has one holder, whose work it was: the seated pupil, until it is moved. Apart from that it
may be left out. Each correction and each undoing sets both.
"""

from collections.abc import Iterable, Sequence

from sqlalchemy import delete, select

from classroom.errors import Refusal
from classroom.reports.fading import work_out_fading_again
from classroom.reports.tallying import catch_up, lock_game
from classroom.store.base import db
from classroom.store.models.classes import Pupil
from classroom.store.models.evidence import Correction, CorrectionKind, Evidence, concerns


def evidence_of(pupil: Pupil, game_id: int, seated_id: int) -> Evidence | None:
    """A seat's part in a game, if this pupil sat there or it has been moved to them."""
    found = db.session.scalars(
        select(Evidence).filter_by(game_id=game_id).where(concerns(pupil.id))
    )
    return next((evidence for evidence in found if evidence.seated_id == seated_id), None)


def correction_of(evidence: Evidence) -> Correction | None:
    return db.session.get(Correction, (evidence.game_id, evidence.seated_id))


def holder_of(evidence: Evidence) -> Pupil | None:
    correction = correction_of(evidence)
    holder_id = correction.holder_id if correction else evidence.seated_id
    return db.session.get(Pupil, holder_id) if holder_id else None


def counts_own_seat(pupil: Pupil, game_id: int) -> bool:
    evidence = evidence_of(pupil, game_id, pupil.id)
    return evidence is not None and evidence.pupil_id == pupil.id


def correct(
    pupil: Pupil,
    game_id: int,
    kind: CorrectionKind,
    to: Pupil | None = None,
    seated_id: int | None = None,
) -> None:
    """Leave out this pupil's game, or count it for the classmate `to`.

    `seated_id` is for a game that was moved to the pupil from another's seat.
    """
    holder = pupil
    if kind == "moved":
        if to is None or to.class_id != pupil.class_id or to.id == pupil.id:
            raise Refusal("Choose the classmate who really held the tablet.")
        holder = to
    _set(game_id, seated_id or pupil.id, holder, kind)


def seats_counted_for(pupil: Pupil, game_id: int) -> Sequence[int]:
    """By the id of the pupil who was seated at each."""
    theirs = select(Evidence.seated_id).filter_by(game_id=game_id, pupil_id=pupil.id)
    return db.session.scalars(theirs).all()


def settle_unlike_game(pupil: Pupil, game_id: int, seated_id: int, *, was_theirs: bool) -> None:
    """The teacher's answer about a game that is held out of this pupil's report."""
    _set(game_id, seated_id, pupil, "moved" if was_theirs else "excluded")


def leave_out_own_seats(pupil: Pupil, game_ids: Iterable[int]) -> None:
    """In whichever of these games the pupil's seat still counts for them."""
    catch_up(pupil.class_id)
    for game_id in game_ids:
        if counts_own_seat(pupil, game_id):
            correct(pupil, game_id, "excluded")


def holder_after_undo(pupil: Pupil, evidence: Evidence) -> Pupil | None:
    """On the holder's page, leaving out is undone before a move. None if there is no way back."""
    correction = correction_of(evidence)
    if correction and correction.kind != "moved" and correction.holder_id == pupil.id:
        return pupil
    return db.session.get(Pupil, evidence.seated_id)


def undo(game_id: int, seated_id: int, holder: Pupil | None = None) -> None:
    """Count the game again: for `holder`, or else for the pupil who sat there."""
    holder = holder or db.session.get(Pupil, seated_id)
    if holder is None:
        raise Refusal("The play of the pupil who sat there was erased, so it cannot go back.")
    _set(game_id, seated_id, holder, "moved")


def _set(game_id: int, seated_id: int, holder: Pupil, kind: CorrectionKind) -> None:
    lock_game(game_id)
    # An erasure may have come first.
    db.session.expire_all()
    part = {"game_id": game_id, "seated_id": seated_id}
    evidence = db.session.scalars(select(Evidence).filter_by(**part)).one()
    if holder is not holder_of(evidence) and not holder.recorded:
        raise Refusal(f"{holder.name} plays unrecorded, so no game can be moved to them.")
    db.session.execute(delete(Correction).filter_by(**part))
    moved_to_id = holder.id if holder.id != seated_id else None
    if moved_to_id or kind != "moved":
        db.session.add(Correction(**part, kind=kind, moved_to_id=moved_to_id))
    evidence.pupil_id = holder.id if kind == "moved" else None
    if kind == "moved":
        holder.vouched_game = max(holder.vouched_game, game_id)
    if seated := db.session.get(Pupil, seated_id):
        work_out_fading_again(seated)
    db.session.commit()
