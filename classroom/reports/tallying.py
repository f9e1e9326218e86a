"""Keeps the stored evidence in step with the logs and the teacher's corrections."""

from collections.abc import Collection, Mapping
from hashlib import blake2s

import msgspec
from sqlalchemy import delete, select, update

from classroom.games.kinds import parts_in
from classroom.games.table.evidence import VERSION, Part
from classroom.off_loop import let_games_run
from classroom.reports.counted_games import counted_games
from classroom.reports.editions import edition_key
from classroom.reports.period import ALWAYS
from classroom.skills.facts import tries_in
from classroom.skills.tally import tally_of
from classroom.store.base import db
from classroom.store.logs import read_log
from classroom.store.models.classes import Pupil
from classroom.store.models.evidence import Correction, Evidence, TalliedGame, untallied_games
from classroom.store.models.games import StoredGame
from classroom.store.models.lessons import Lesson, Seat, Table
from classroom.store.saving import hold_writes_in_memory, saved_if_possible
from classroom.store.unlinking import unlink


def catch_up(class_id: int) -> None:
    """Tally each game that has grown since it was last tallied, or was never tallied."""
    # A pupil who has changed class brings their games, so their earlier classes count too.
    sat_at = select(Seat.table_id).join(Seat.pupil).where(Pupil.class_id == class_id)
    taught_in = select(Lesson.class_id).join(Lesson.tables).where(Table.id.in_(sat_at))
    classes = {class_id, *db.session.scalars(taught_in.distinct())}
    query = untallied_games(VERSION).join(StoredGame.lesson).where(Lesson.class_id.in_(classes))
    with saved_if_possible():
        for game_id in db.session.scalars(query).all():
            tally_game(game_id)
            let_games_run()
        return
    # Nothing can be saved, so the rest are counted for this request alone, and never committed.
    hold_writes_in_memory()
    for game_id in db.session.scalars(query).all():
        _count_again(game_id)


def catch_up_game(game_id: int) -> None:
    """For a tablet that cannot wait until the game that it has just ended is tallied."""
    if db.session.scalar(untallied_games(VERSION).where(StoredGame.id == game_id)):
        with saved_if_possible():
            tally_game(game_id)


def sum_up_game(game_id: int) -> None:
    """Tallies a game that has ended and brings its pupils' sums up to date, for the next report."""
    tally_game(game_id)
    players = select(Pupil).join(Evidence).where(Evidence.game_id == game_id)
    for counted in counted_games(db.session.scalars(players).unique().all(), ALWAYS):
        let_games_run()
        counted.work_out()


def tally_game(game_id: int) -> None:
    _count_again(game_id)
    db.session.commit()


def forget_play(pupil_ids: Collection[int], lesson_id: int | None = None) -> None:
    """In one lesson, or in all. What was moved to a classmate stays theirs. Does not commit."""
    for game_id in unlink(pupil_ids, lesson_id):
        _count_again(game_id)


def _count_again(game_id: int) -> None:
    game = db.session.get(StoredGame, game_id)
    if game is not None:
        log = read_log(game_id)
        store_evidence(game, parts_in(game.setup, log), len(log))


def store_evidence(game: StoredGame, parts: Mapping[int, Part], entries: int) -> None:
    """Replace a game's evidence with what its first `entries` entries show. Does not commit."""
    lock_game(game.id)
    corrections = db.session.scalars(select(Correction).where(Correction.game_id == game.id))
    # An older release's log may still name a pupil who has been erased.
    counts_for: dict[int, int | None] = {
        pupil_id: pupil_id
        for pupil_id in db.session.scalars(select(Pupil.id).where(Pupil.id.in_(parts)))
    }
    counts_for |= {correction.seated_id: correction.counts_for for correction in corrections}
    db.session.execute(delete(Evidence).where(Evidence.game_id == game.id))
    db.session.execute(delete(TalliedGame).where(TalliedGame.game_id == game.id))
    db.session.add(TalliedGame(game_id=game.id, entries=entries, version=VERSION))
    for seated_id in parts.keys() & counts_for.keys():
        chances = msgspec.json.encode(parts[seated_id].chances)
        digest = blake2s(b"%d %d %b" % (game.id, seated_id, chances), digest_size=5).digest()
        evidence = Evidence(
            game_id=game.id,
            seated_id=seated_id,
            pupil_id=counts_for[seated_id],
            seat=parts[seated_id].seat,
            game=game.rules.game,
            played_at=game.began_at,
            deck_key=edition_key(game.deck),
            deck_name=game.deck.name,
            tally=msgspec.json.encode(tally_of(parts[seated_id].chances)).decode(),
            tries=msgspec.json.encode(list(tries_in(parts[seated_id].chances))).decode(),
            chances=chances.decode(),
            digest=int.from_bytes(digest),
        )
        db.session.add(evidence)


def lock_game(game_id: int) -> None:
    """Until the commit, nobody else may tally or correct this game."""
    unchanged = update(StoredGame).where(StoredGame.id == game_id).values(seats=StoredGame.seats)
    db.session.execute(unchanged, execution_options={"synchronize_session": False})
