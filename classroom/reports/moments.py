"""A pupil's chances one by one. The facets that split them into rows also find a row's moments."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

import msgspec
from sqlalchemy import select

from classroom.games.table.help import FULL_HELP
from classroom.reports.counted_games import LATEST_GAMES, counts_for, read_tally
from classroom.reports.period import Period
from classroom.reports.wording import labels
from classroom.reports.wording.chances import mixup_name
from classroom.skills.chances import ANSWERING, Chance
from classroom.skills.tally import Tally
from classroom.store.base import db
from classroom.store.models.classes import Pupil
from classroom.store.models.evidence import Evidence

read_chances = msgspec.json.Decoder(list[Chance]).decode

AGES = ((2, "1 or 2 asks ago"), (5, "3 to 5 asks ago"), (None, "6 or more asks ago"))

FACETS: Mapping[str, Callable[[Chance], Iterable[str]]] = {
    "skill": lambda chance: (chance.skill,),
    "task": lambda chance: (chance.task,),
    "fact": lambda chance: (chance.fact,),
    "about": lambda chance: (chance.about,),
    "face": lambda chance: chance.faces,
    "mixup": lambda chance: (
        (mixup_name(chance.mixup.either_way()),) if chance.mixup and chance.alone else ()
    ),
    "help": lambda chance: (
        "none" if chance.alone else "full" if chance.help == FULL_HELP else "some",
    ),
    "level": lambda chance: (str(chance.help),),
    "answer": lambda chance: (
        ("held" if chance.faces else "not_held",) if chance.task in ANSWERING else ()
    ),
    "age": lambda chance: (
        next(name for oldest, name in AGES if oldest is None or chance.age <= oldest),
    ),
}


class PlayedGame(NamedTuple):
    game_id: int
    seated_id: int
    played_at: datetime
    deck_key: str
    deck_name: str
    tally: Tally
    chances: list[Chance]


class Selection(NamedTuple):
    """Some of the chances in a period."""

    facets: Mapping[str, str]
    latest: bool = False
    """Only the games that the next step goes by."""
    deck: str = ""
    first_game: int = 0
    last_game: int = 0

    def in_words(self) -> str:
        return labels.selection(self.facets)

    def among(self, games: Sequence[PlayedGame]) -> list[tuple[PlayedGame, Chance]]:
        found = [
            (game, chance)
            for game in (games[-LATEST_GAMES:] if self.latest else games)
            if self.deck in ("", game.deck_key)
            and self.first_game <= game.game_id <= (self.last_game or game.game_id)
            for chance in game.chances
            if all(value in FACETS[facet](chance) for facet, value in self.facets.items())
        ]
        answered = any(chance.task == "recall" and not chance.passed for _, chance in found)
        if answered or "task" in self.facets:
            return found
        # As in the counts: questions say nothing about a pupil who answered none.
        return [(game, chance) for game, chance in found if chance.task != "recall"]


def played_games(pupil: Pupil, period: Period) -> list[PlayedGame]:
    """The games that count for a pupil, oldest first."""
    columns = (getattr(Evidence, name) for name in PlayedGame._fields)
    query = (
        select(*columns)
        .where(*counts_for(pupil, period))
        .order_by(Evidence.game_id, Evidence.seated_id)
    )
    rows = db.session.connection().execute(query)
    return [
        PlayedGame._make((*about, read_tally(tally), read_chances(chances)))
        for *about, tally, chances in rows
    ]


def split_by(facet: str, chances: Iterable[Chance]) -> dict[str, list[Chance]]:
    piles: dict[str, list[Chance]] = {}
    for chance in chances:
        for value in FACETS[facet](chance):
            piles.setdefault(value, []).append(chance)
    return piles
