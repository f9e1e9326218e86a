"""The teacher's reports: on screen, for printing and as spreadsheets."""

from classroom.web.routes.reports import demo, games, pages, takeaway
from classroom.web.routes.reports.base import blueprint

ROUTES = (demo, games, pages, takeaway)
"""Imported so that each adds its routes to the blueprint."""

__all__ = ["blueprint"]
