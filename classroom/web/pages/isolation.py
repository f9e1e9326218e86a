"""Keeps a name in a right-to-left script from scrambling the sentence around it.

Unicode's isolation marks do what `<bdi>` does, and also work in a title, an option or a message.
"""

import re

from flask import Flask
from jinja2 import pass_context
from jinja2.runtime import Context

# Hebrew, Arabic and their neighbours; the presentation forms; the right-to-left astral blocks.
_LETTER = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff"
_RIGHT_TO_LEFT_WORDS = re.compile(f"[{_LETTER}]+(?:[ '’\u200c\u200d-]+[{_LETTER}]+)*")
# Typed or pasted into a name, these would reach past its end.
_CONTROLS = re.compile("[\u200e\u200f\u202a-\u202e\u2066-\u2069]")


def init_app(app: Flask) -> None:
    app.jinja_env.finalize = _finalize
    app.jinja_env.filters["isolated"] = isolated


def isolated(name: str) -> str:
    """For a name that goes into a translated sentence, which may run either way."""
    return f"\u2068{_CONTROLS.sub('', name)}\u2069"


def isolate_names(english: str) -> str:
    """In an English text, whatever runs right to left is a name."""
    if english.isascii():
        return english
    return _RIGHT_TO_LEFT_WORDS.sub("\u2068\\g<0>\u2069", _CONTROLS.sub("", english))


@pass_context
def _finalize(context: Context, value: object) -> object:
    """Sees all that a template prints. Mark a value that will be posted back with `| e`."""
    if type(value) is not str or value.isascii() or "gettext" in context:
        return value
    return isolate_names(value)
