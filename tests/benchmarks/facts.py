"""Are a pupil's gaps found, and how soon? The method is in docs/reference/measurements.md."""

from concurrent.futures import ProcessPoolExecutor
from random import Random
from statistics import mean

from classroom.cards.facts import facts_of
from classroom.cards.shelf import DECKS
from classroom.games import kinds
from classroom.games.kinds import GameChoice
from classroom.skills.estimates import estimate
from classroom.skills.facts import Belief, after_game, way_to_move
from classroom.skills.tally import together
from tests.benchmarks import practice
from tests.benchmarks.donkey_classes import DonkeyClass
from tests.benchmarks.figures import Figure, at_least, at_most
from tests.benchmarks.pupils_with_gaps import KINDS, pupils_lacking
from tests.benchmarks.simulated_classes import SimulatedClass
from tests.benchmarks.snap_classes import SnapClass

GAMES = 16
CHANCES_TO_SHOW_LEARNING = 8
CLASSES = {"go_fish": SimulatedClass, "snap": SnapClass, "donkey": DonkeyClass}
GAMES_COMPARED = 10


def run(quick):
    count = 60 if quick else 600
    with ProcessPoolExecutor() as pool:
        parts = [
            pool.submit(_of_deck, scene, key, count if scene is steady else count * 2 // 3)
            for key in ("numbers-1-10", "make-10")
            for scene in (steady, half_known, changing, nothing_known, false_cells)
        ]
        parts += [pool.submit(_of_practice, scene, count * 2 // 3) for scene in practice.SCENES]
        return [figure for part in parts for figure in part.result()]


def _of_deck(scene, key, count):
    found = scene(DECKS[key], count, Random(key))
    return [figure._replace(name=f"{DECKS[key].name}: {figure.name}") for figure in found]


def _of_practice(scene, count):
    return list(scene(count, Random(1)))


class Played:
    """A class that plays a deck with the default rules and help, at tables of four."""

    def __init__(self, deck, how_many_gaps, count, random, game="go_fish"):
        self.keys = [fact.key for fact in facts_of(deck)]
        self.pupils = pupils_lacking(deck, how_many_gaps, count, random)
        setup = GameChoice(kinds.GAMES[game].rules.fitted_to(deck), deck).at(4)
        self.simulated = CLASSES[game](self.pupils, random, setup)

    def after_each_game(self):
        """For each number of games played, each pupil with the belief in each fact."""
        for after in list(zip(*self.simulated.records, strict=True))[1:]:
            of_deck = ({key: own.beliefs.get(key, Belief()) for key in self.keys} for own in after)
            yield list(zip(self.pupils, of_deck, strict=True))


def share_called(state, found, *, gaps, kind=None):
    return mean(
        beliefs[key].state == state
        for pupil, beliefs in found
        for key in beliefs
        if (key in pupil.lacks) == gaps and kind in (None, type(pupil))
    )


def share_moved(way, by_game, first_game=1):
    """Of the pupils, those for whom the move was proposed after any game."""
    by_pupil = zip(*by_game, strict=True)
    return mean(
        any(
            way_to_move([each.known for each in beliefs.values()], games) == way
            for games, (_, beliefs) in enumerate(own, first_game)
        )
        for own in by_pupil
    )


def steady(deck, count, random):
    played = Played(deck, (1, 2), count, random)
    played.simulated.play(GAMES)
    by_game = list(played.after_each_game())

    def worst(state, **which):
        return max(share_called(state, found, **which) for found in by_game)

    yield Figure(f"pupils who lack one or two facts, {GAMES} games each", str(count))
    yield at_most("a gap called secure, at the worst game", worst("secure", gaps=True), 0.04)
    yield at_most("a known fact called not yet, likewise", worst("not_yet", gaps=False), 0.01)
    yield at_least("gaps found after six", share_called("not_yet", by_game[5], gaps=True), 0.8)
    for name, state, gaps in (("gaps found", "not_yet", True), ("known, secure", "secure", False)):
        shares = (share_called(state, by_game[games - 1], gaps=gaps) for games in (3, 6, 12))
        yield Figure(f"{name}: 3; 6; 12 games", "; ".join(f"{each:.0%}" for each in shares))
    yield at_most("ever moved up while lacking a fact", share_moved("up", by_game), 0.05)
    for name, (kind, _) in KINDS.items():
        shares = (
            worst("secure", gaps=True, kind=kind),
            worst("not_yet", gaps=False, kind=kind),
            share_called("not_yet", by_game[5], gaps=True, kind=kind),
        )
        measured = "; ".join(f"{share:.1%}" for share in shares)
        yield Figure(f"{name}: false secure; false not yet; found after six", measured)


def false_cells(deck, count, random):
    """A cell is false if it calls a gap secure, or a known fact not yet."""
    worst = {}
    for game in CLASSES:
        played = Played(deck, (1, 2), count, random, game)
        played.simulated.play(GAMES_COMPARED)
        by_game = list(played.after_each_game())
        worst[game] = max(map(_share_false, by_game))
        shares = (
            worst[game],
            max(share_called("secure", found, gaps=True) for found in by_game),
            max(share_called("not_yet", found, gaps=False) for found in by_game),
            share_called("not_yet", by_game[5], gaps=True),
        )
        name = f"{kinds.GAMES[game].name}: false cells; secure; not yet; found after six"
        yield Figure(name, "; ".join(f"{share:.2%}" for share in shares))
    donkey, most = worst.pop("donkey"), max(worst.values())
    name = "Donkey's false cells, beside the other games'"
    yield Figure(name, f"{donkey:.2%}", f"≤ {most:.2%}", donkey <= most)


def _share_false(found):
    return mean(
        belief.state == ("secure" if key in pupil.lacks else "not_yet")
        for pupil, beliefs in found
        for key, belief in beliefs.items()
    )


def half_known(deck, count, random):
    facts = len(facts_of(deck))
    played = Played(deck, range(facts // 2 + 1), count, random)
    played.simulated.play(GAMES)
    by_game = list(played.after_each_game())
    worst = max(share_moved("down", [found], games) for games, found in enumerate(by_game, 1))
    yield at_most("moved down while knowing half or more, at the worst game", worst, 0.02)
    yield Figure("the same, after any game", f"{share_moved('down', by_game):.1%}")
    know_all = [[each for each in found if not each[0].lacks] for found in by_game]
    shares = (share_moved("up", know_all[:games]) for games in (6, 10, GAMES))
    measured = "; ".join(f"{share:.0%}" for share in shares)
    yield Figure(f"moved up, knowing every fact, within 6; 10; {GAMES} games", measured)


def changing(deck, count, random):
    """After six games each pupil learns the fact that they lacked, and forgets another."""
    played = Played(deck, (1,), count, random)
    played.simulated.play(6)
    learned = [pupil.lacks.pop() for pupil in played.pupils]
    for pupil, key in zip(played.pupils, learned, strict=True):
        pupil.lacks = {random.choice([each for each in played.keys if each != key])}
    played.simulated.play(GAMES)
    turned = map(turns_secure, learned, played.simulated.records)
    yield at_least("a taught fact is secure within eight chances", mean(turned), 0.8)
    later = list(played.after_each_game())[11]
    yield Figure(
        "a forgotten fact, six games later: not yet; still secure",
        "; ".join(f"{share_called(each, later, gaps=True):.0%}" for each in ("not_yet", "secure")),
    )


def turns_secure(key, records):
    """Counts the chances that the reports count: those that began alone, with a card to find."""
    beliefs, chances = records[6].beliefs, 0
    for tries in (game.tries for game in records[-1].games[len(records[6].games) :]):
        for end, tried in enumerate(tries, 1):
            chances += tried.fact == key and tried.alone
            if chances > CHANCES_TO_SHOW_LEARNING:
                return False
            if after_game(beliefs, tries[:end]).get(key, Belief()).state == "secure":
                return True
        beliefs = after_game(beliefs, tries)
    return False


def nothing_known(deck, count, random):
    played = Played(deck, (len(facts_of(deck)),), count, random)
    played.simulated.play(3)
    found = filter(None, (estimate("matching", together(own)) for own in played.simulated.tallies))
    yield at_most("matching, knowing no fact, on average", mean(each.value for each in found), 0.15)
    by_game = list(played.after_each_game())
    yield Figure(
        "moved down, knowing no fact, within three games", f"{share_moved('down', by_game):.0%}"
    )
