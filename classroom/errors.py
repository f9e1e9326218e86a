"""The one kind of error that people are meant to read."""


class Refusal(Exception):
    """Something cannot be done. The message is a plain sentence that names the cause."""
