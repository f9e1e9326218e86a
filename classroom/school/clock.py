"""Dates as the school sees them."""

from datetime import datetime, tzinfo


def school_zone() -> tzinfo | None:
    """None stands for this computer's own time zone."""
    return None


def local(moment: datetime) -> datetime:
    return moment.astimezone(school_zone())


def day(moment: datetime) -> str:
    """Such as "4 Mar 2027", which reads the same in every country."""
    when = local(moment)
    return f"{when.day} {when:%b %Y}"
