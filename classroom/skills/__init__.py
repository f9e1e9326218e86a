"""From a game's log to evidence, and from evidence to estimates. Pure functions."""
