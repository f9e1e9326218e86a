"""What the report pages share: their blueprint, their filter and their links."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import urlencode

from flask import request, url_for
from wtforms import DateField, Form, SelectField
from wtforms.validators import ValidationError

from classroom.cards.facts import facts_in_play, facts_of, listed
from classroom.errors import Refusal
from classroom.plans import built_in_plans
from classroom.reports.counted_games import LATEST_GAMES
from classroom.reports.editions import edition_key
from classroom.reports.facts.records import Cell
from classroom.reports.moments import Selection
from classroom.reports.period import ALWAYS, Period
from classroom.reports.wording.chances import mixup_name, outcome
from classroom.reports.wording.labels import SKILL_NAMES, STATE_NAMES
from classroom.skills.estimates import FEWEST_CHANCES
from classroom.store.models.classes import Pupil
from classroom.web.access.teachers import teachers_blueprint
from classroom.web.forms.fields import Day
from classroom.web.routes.reports import charts

blueprint = teachers_blueprint("reports", __name__)

FILTERS = ("since", "until", "deck")


class PeriodForm(Form):
    """Sent by GET and changes nothing, so it needs no CSRF token."""

    since = Day("From")
    until = Day("To")
    deck = SelectField("Deck", default="", validate_choice=False)

    def __init__(self, decks: Mapping[str, str]) -> None:
        super().__init__(request.args)
        chosen = self.deck.data
        # A link from the class report may name a deck that this pupil has not played.
        unplayed = {chosen: "A deck not played"} if chosen and chosen not in decks else {}
        self.deck_names = {**decks, **unplayed}
        self.deck.choices = [("", "Every deck"), *self.deck_names.items()]
        valid = self.validate()
        self.period = Period(self.since.data, self.until.data, chosen) if valid else ALWAYS

    def validate_until(self, field: DateField) -> None:
        if self.since.data and field.data and field.data < self.since.data:
            raise ValidationError("This is before the first day.")

    def validate_deck(self, field: SelectField) -> None:
        if not field.data.isprintable():
            raise ValidationError("Choose a deck from the list.")

    def require_valid(self) -> Period:
        """For a page or a download that has no form to send back."""
        for field in self:
            for error in field.errors:
                raise Refusal(f"{field.label.text}: {error}")
        return self.period


@blueprint.app_template_global()
def report_filters() -> dict[str, Any]:
    return {name: value for name, value in request.args.items() if name in FILTERS and value}


@blueprint.app_template_global()
def report_url(page: str, **values: Any) -> str:
    """The address of another report page, with the same dates and deck as this one."""
    return url_for(f"reports.{page}", **report_filters(), **values)


@blueprint.app_template_global()
def moments_url(pupil: Pupil, selection: Selection | None = None, **facets: Any) -> str:
    if selection:
        games = {"first": selection.first_game, "last": selection.last_game, "of": selection.deck}
        facets |= {**selection.facets, **games}
    return report_url("moments", pupil_id=pupil.id, **{k: v for k, v in facets.items() if v})


@blueprint.app_template_global()
def this_page_with(**changes: Any) -> str:
    asked = {name: list(filter(None, values)) for name, values in request.args.lists()}
    query = {name: value for name, value in (asked | changes).items() if value}
    return f"{request.path}?{urlencode(query, doseq=True)}"


@blueprint.app_template_filter()
def state_name(cell: Cell) -> str:
    return (STATE_NAMES[cell.state] or "Too little seen") + (", as you saw" if cell.mark else "")


@blueprint.record_once
def _name_things_for_templates(state: Any) -> None:
    state.app.jinja_env.filters.update(
        edition=edition_key,
        facts=facts_of,
        facts_in_play=facts_in_play,
        listed=listed,
        mixup_name=mixup_name,
        outcome=outcome,
        percent=lambda share: f"{share:.0%}",
        plan_title=lambda key: built_in_plans()[key].title,
    )
    state.app.jinja_env.globals.update(
        FEWEST_CHANCES=FEWEST_CHANCES,
        LATEST_GAMES=LATEST_GAMES,
        SKILL_NAMES=SKILL_NAMES,
        STATE_NAMES=STATE_NAMES,
        timeline=charts.timeline,
    )
