"""The words for what a pupil did with one chance."""

from collections.abc import Mapping

from classroom.skills.chances import Chance, Mixup, Task, asks_ago

# For each task: right, missed, and passed up.
_OUTCOMES: Mapping[Task, tuple[str, ...]] = {
    "wait": ("Waited for a friend", "Tried to play in a friend's turn"),
    "start": ("Started their turn", "Needed a reminder to start"),
    "recall": (
        "Remembered an ask for {about}, {ago}; a guess hits {luck:.0%}.",
        "Did not remember an ask for {about}, {ago}; a guess hits {luck:.0%}.",
        "Let go a question on an ask for {about}, {ago}; a guess hits {luck:.0%}.",
    ),
    "clue": (
        "Used a clue. The newest was {ago}; a guess hits {luck:.0%}.",
        "Did not use a clue. The newest was {ago}; a guess hits {luck:.0%}.",
        "Needed a hint for a clue. The newest was {ago}; a guess hits {luck:.0%}.",
    ),
}

# For each task, by `Chance.passed`.
_MATCHING: Mapping[Task, Mapping[str, str]] = {
    "answer": {
        "": "Answering an ask for {about}",
        "asked": "Answering an ask for {about}, after asking for a hint",
        "waited": "Answering an ask for {about}, after a timed hint",
    },
    "lay": {
        "": "Picking out {about}",
        "asked": "Picking out {about}, after asking for a hint",
        "waited": "Picking out {about}, after a timed hint",
    },
    "match": {
        "": "Looking for the match for {about}",
        "asked": "Looking for the match for {about}, after asking for a hint",
        "waited": "Looking for the match for {about}, after a timed hint",
    },
    "partner": {
        "": "Finding {about}",
        "asked": "Finding {about}, after asking for a hint",
        "waited": "Finding {about}, after a timed hint",
    },
}


def outcome(chance: Chance) -> str:
    if chance.task in _MATCHING:
        step = _MATCHING[chance.task][chance.passed].format(about=chance.about)
        step += "" if chance.has_match else " (no card matched)"
        return f"{step}: mixed up {mixup_name(chance.mixup)}" if chance.mixup else step
    text = _OUTCOMES[chance.task][2 if chance.passed else 0 if chance.right else 1]
    return text.format(about=chance.about, ago=asks_ago(chance.age), luck=chance.luck)


def mixup_name(mixup: Mixup) -> str:
    if not mixup.total:
        return f"{mixup.first} and {mixup.second}"
    if mixup.first == mixup.second:
        return f"{mixup.first} as its own partner to {mixup.total}"
    return f"{mixup.second} as the partner of {mixup.first} to {mixup.total}"
