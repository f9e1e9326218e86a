"""The words for a skill's result."""

from collections.abc import Mapping

from classroom.skills.chances import Measure
from classroom.skills.tally import Count

_VERDICTS: Mapping[str, str] = {
    "nearly_always": "Nearly always",
    "usually": "Usually",
    "sometimes": "Sometimes",
    "seldom": "Not often yet",
    "waits_for_hint": "Usually waits for the hint",
    "often_remembers": "Often remembers",
    "sometimes_remembers": "Sometimes remembers",
    "often_uses_clues": "Often uses clues",
    "sometimes_uses_clues": "Sometimes uses clues",
    "could_be_luck": "Could be luck so far",
    "no_answers": "No questions answered",
    "too_few": "Too few to say",
    "only_hinted": "Only with hints so far",
    "nothing": "Nothing to count yet",
}

_VERDICTS_WITH_HELP: Mapping[str, str] = {
    "nearly_always": "Nearly always, with {help}",
    "usually": "Usually, with {help}",
    "sometimes": "Sometimes, with {help}",
    "seldom": "Not often yet, with {help}",
}

_IN_A_WORD: Mapping[str, str] = {
    "nearly_always": "Nearly always",
    "usually": "Usually",
    "sometimes": "Sometimes",
    "seldom": "Not often yet",
    "waits_for_hint": "Waits for hints",
    "often_remembers": "Often",
    "sometimes_remembers": "Sometimes",
    "could_be_luck": "Unclear",
    "no_answers": "No answers",
    "only_hinted": "With help",
}

HELP_LEVEL_NAMES = {1: "a nudge", 2: "a picture clue", 3: "the stars"}

# By whether any chance was passed up, and whether any began with help.
_COUNTS: Mapping[tuple[bool, bool], str] = {
    (False, False): "{right} of {alone} alone",
    (True, False): "{right} of {alone} alone, {passed} after a hint",
    (False, True): "{right} of {alone} alone; {hinted_right} of {hinted} with help",
    (True, True): (
        "{right} of {alone} alone, {passed} after a hint; {hinted_right} of {hinted} with help"
    ),
}


def verdict(code: str, help_level: int) -> str:
    if help_level:
        return _VERDICTS_WITH_HELP[code].format(help=HELP_LEVEL_NAMES[help_level])
    return _VERDICTS[code]


def in_a_word(code: str, help_level: int) -> str:
    """For a column of the class's grid. Empty where there is too little to say."""
    return "With help" if help_level else _IN_A_WORD.get(code, "")


def counts(measure: Measure, count: Count) -> str:
    if not count.alone:
        text = "{hinted_right} of {hinted} with help" if count.hinted else ""
    elif measure == "turns":
        text = "{right} of {alone} turns"
    elif measure == "recall" and count.passed:
        text = "{right} of {alone} questions, {passed} let go"
    elif measure == "recall":
        text = "{right} of {alone} questions"
    else:
        text = _COUNTS[bool(count.passed) and measure != "memory", bool(count.hinted)]
    return text.format_map(count._asdict())
