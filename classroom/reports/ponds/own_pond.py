"""A child's own pond: a fish for each fact that they have met, and what their tables hatched.

A fish has the size of the best that its fact has reached, so it never shrinks. It comes with the
deal and not with an answer, so children who have played the same games have the same fish.
"""

from collections.abc import Callable, Iterator, Sequence
from datetime import date, datetime
from typing import NamedTuple

from sqlalchemy import or_, select

from classroom.cards.deck import Deck
from classroom.cards.facts import Fact, facts_in_play
from classroom.off_loop import let_games_run
from classroom.reports.facts.records import FactRecord, fact_records
from classroom.reports.period import Period
from classroom.reports.ponds.creatures import hatched_in
from classroom.reports.ponds.dwellers import Creature, Fish, News, Pond, Size, fish
from classroom.reports.ponds.shared_pond import shared_pond
from classroom.skills.facts import SECURE_FROM, Belief, after_game
from classroom.store.animals import PICTURES
from classroom.store.base import db
from classroom.store.clock import today
from classroom.store.models.classes import Pupil
from classroom.store.models.evidence import Evidence
from classroom.store.models.games import StoredGame
from classroom.store.models.lessons import Lesson, Seat, Table

GROWING_FROM = 0.9
"""How likely a fact must have been to be known for its fish to leave the smallest size."""


class _Game(NamedTuple):
    id: int
    class_id: int
    began_at: datetime
    deck: Deck


def own_pond(
    pupil: Pupil, until: date | None = None, shows: Callable[[Deck], bool] = lambda _: True
) -> Pond:
    """At the end of a day, or now, with the fish of those decks that it `shows`.

    Nothing ties an unrecorded pupil to their games, so theirs is the class's pond.
    """
    owner = PICTURES[pupil.animal]
    if not pupil.recorded:
        return {**shared_pond(pupil.school_class, whole=True), "owner": owner}
    (record,) = fact_records([pupil], until)
    games = [game for game in _games(pupil.id) if Period(until=until).holds(game.began_at)]
    is_today = Period(since=until or today()).holds
    sizes: dict[str, Size] = {}
    sizes_before: dict[str, Size] = {}
    for key, size, moment in _sizes_reached(record, games):
        for best in (sizes,) if is_today(moment) else (sizes, sizes_before):
            best[key] = max(size, best.get(key, 0))
    hatched = hatched_in({game.class_id for game in games})

    latest: dict[str, tuple[Deck, Fact] | Creature] = {}
    met_before: set[str] = set()
    for game in reversed(games):
        if game.id in hatched:
            key = f"egg:{game.id}"
            news: News = "came" if is_today(game.began_at) else ""
            latest[key] = Creature(key=key, news=news, emoji=hatched[game.id])
        for fact in facts_in_play(game.deck) if shows(game.deck) else ():
            latest.setdefault(fact.key, (game.deck, fact))
            if not is_today(game.began_at):
                met_before.add(fact.key)
        let_games_run()

    def grown(deck: Deck, fact: Fact) -> Fish:
        size = sizes.get(fact.key, 0)
        if size > sizes_before.get(fact.key, 0):
            return fish(deck, fact, size, "grew")
        return fish(deck, fact, size, "" if fact.key in met_before else "came")

    dwellers = [grown(*each) if isinstance(each, tuple) else each for each in latest.values()]
    dwellers.sort(key=lambda each: not each["news"])
    return Pond(owner=owner, dwellers=dwellers, lilies=len(games))


def _games(pupil_id: int) -> list[_Game]:
    """Those that are over, oldest first, whether or not they showed anything of the pupil."""
    its_table = (Table.lesson_id == StoredGame.lesson_id) & (
        Table.number == StoredGame.table_number
    )
    uncounted = (
        select(StoredGame.id)
        .join(Table, its_table)
        .join(Table.seats)
        .join(Table.lesson)
        .where(or_(Seat.pupil_id == pupil_id, Seat.partner_id == pupil_id))
        .where(or_(Seat.partner_id.is_not(None), Lesson.practice))
    )
    counted = select(Evidence.game_id).filter_by(pupil_id=pupil_id)
    query = (
        select(StoredGame.id, Lesson.class_id, StoredGame.began_at, StoredGame.deck)
        .join(Lesson)
        .where(StoredGame.id.in_(counted.union(uncounted)))
        .where(or_(StoredGame.ended_at.is_not(None), Lesson.ended_at.is_not(None)))
        .order_by(StoredGame.id)
    )
    return [_Game(*row) for row in db.session.execute(query)]


def _sizes_reached(
    record: FactRecord, games: Sequence[_Game]
) -> Iterator[tuple[str, Size, datetime]]:
    """Each fact's size at the end of each game that tried it, and when the teacher saw it known."""
    began = {game.id: game.began_at for game in games}
    beliefs: dict[str, Belief] = {}
    for game in record.counted.games:
        tries = game.tries
        beliefs = after_game(beliefs, tries)
        for key in {each.fact for each in tries} if game.game_id in began else ():
            known = beliefs[key].known
            size: Size = 2 if known >= SECURE_FROM else 1 if known >= GROWING_FROM else 0
            yield key, size, began[game.game_id]
    yield from ((note.fact, 2, note.at) for note in record.notes if note.kind == "secure")
