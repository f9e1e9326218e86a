"""How much help a pupil gets, and how it fades. The thresholds are judgement, not research."""

from dataclasses import replace

from classroom.game.moves import Step
from classroom.game.notes import Fading, HelpMode

NO_HELP, NUDGE, CLUE, FULL_HELP = range(4)

TRIES_COUNTED = 5
RIGHT_TO_FADE = 4
MISSES_TO_RETURN = 2
CLUES_PER_EXTRA_ASK_ALONE = 3
MOST_ASKS_ALONE = 4


def starting_level(
    mode: HelpMode, fading: Fading, step: Step, *, asks_made: int, picks_partner: bool
) -> int:
    """The help on screen when a step begins. `asks_made` counts this seat's asks in this game."""
    if step == "draw":
        return NO_HELP
    if step != "ask" or mode != "fading":
        return matching_level(mode, fading)
    level = FULL_HELP if _suggests(fading, asks_made) else NO_HELP
    # A suggestion names the partner, so in a Make deck it waits for a faded pupil's own try.
    return min(level, fading.matching_level) if picks_partner else level


def matching_level(mode: HelpMode, fading: Fading) -> int:
    return {"guided": FULL_HELP, "fading": fading.matching_level, "off": NO_HELP}[mode]


def after_first_try(fading: Fading, *, right: bool) -> Fading:
    recent = (*fading.recent, right)[-TRIES_COUNTED:]
    level = fading.matching_level
    if level > NO_HELP and sum(recent) >= RIGHT_TO_FADE:
        return replace(fading, matching_level=NO_HELP, recent=())
    if level < FULL_HELP and recent[-MISSES_TO_RETURN:] == (False,) * MISSES_TO_RETURN:
        return replace(fading, matching_level=max(CLUE, level + 1), recent=())
    return replace(fading, recent=recent)


def after_clue_used_alone(fading: Fading) -> Fading:
    return replace(fading, clues_used_alone=fading.clues_used_alone + 1)


def after_game(fading: Fading) -> Fading:
    return replace(fading, games=fading.games + 1)


def _suggests(fading: Fading, asks_made: int) -> bool:
    """An ask is never wrong, and a child who is always helped gives no evidence of memory."""
    if fading.games == 0:
        return True
    alone = min(MOST_ASKS_ALONE, 1 + fading.clues_used_alone // CLUES_PER_EXTRA_ASK_ALONE)
    # The ask alone comes first: a suggestion would use up the clues that it has to work on.
    return asks_made % (alone + 1) == alone
