"""The class report, a pupil's report, and the moments behind any number in them."""

from math import ceil

from flask import abort, request

from classroom.cards.deck import Deck
from classroom.reports.detail import detail
from classroom.reports.editions import decks_played
from classroom.reports.facts.grid import decks_of_class, grid_of
from classroom.reports.facts.level_changes import proposed_moves
from classroom.reports.facts.records import Cell, fact_records
from classroom.reports.facts.taught import taught_lately
from classroom.reports.history import game_labels, history
from classroom.reports.moments import FACETS, Selection, played_games
from classroom.reports.observations import BEHAVIOURS, SUPPORTS
from classroom.reports.overview import overview
from classroom.reports.period import Period
from classroom.reports.skill_result import SkillResult
from classroom.reports.tallying import catch_up
from classroom.skills.tally import count_of, tally_of
from classroom.store.models.classes import Pupil
from classroom.web.access.teachers import taught_class, taught_pupil
from classroom.web.http.replies import render_giving_way
from classroom.web.routes.reports.base import PeriodForm, blueprint
from classroom.web.routes.reports.facts import deck_named

MOMENTS_A_PAGE = 50


@blueprint.get("/classes/<int:class_id>/report")
def class_report(class_id: int) -> tuple[str, int]:
    school_class = taught_class(class_id)
    catch_up(class_id)
    form = PeriodForm(decks_played(school_class.pupils))
    report = overview(school_class, form.period)
    moves = proposed_moves(report.records)
    # A pupil's sheet may be from the deck that they are to move to, and is marked in its grid.
    ahead = {move.to_deck.key: move.to_deck for move in moves}
    decks = decks_of_class(report.records) | ahead
    # `grid` chooses the columns and the first groups. The filter's deck narrows the whole page.
    asked = (form.period.deck, request.args.get("grid"), *decks)
    edition = next((key for key in asked if key in decks), None)
    page = render_giving_way(
        "reports/class.html",
        school_class=school_class,
        form=form,
        report=report,
        moves=moves,
        decks=decks,
        edition=edition,
        grid=edition and grid_of(report.records, decks[edition]),
        groups=report.groups(decks.get(form.period.deck), decks.get(request.args.get("grid", ""))),
        taught=taught_lately(report.records),
    )
    return page, 400 if form.errors else 200


@blueprint.get("/pupils/<int:pupil_id>/report")
def pupil_report(pupil_id: int) -> tuple[str, int]:
    pupil = taught_pupil(pupil_id)
    catch_up(pupil.class_id)
    form = PeriodForm(decks_played([pupil]))
    report = detail(pupil, form.period)
    page = render_giving_way(
        "reports/pupil.html",
        pupil=pupil,
        school_class=pupil.school_class,
        form=form,
        report=report,
        decks=list(decks_of_class([report.summary.facts]).values()),
        games=history(pupil, form.period),
        labels=game_labels(pupil),
        behaviours=BEHAVIOURS,
        supports=SUPPORTS,
    )
    return page, 400 if form.errors else 200


@blueprint.get("/pupils/<int:pupil_id>/report/moments")
def moments(pupil_id: int) -> str:
    pupil, asked = taught_pupil(pupil_id), request.args
    catch_up(pupil.class_id)
    form = PeriodForm(decks_played([pupil]))
    selection = Selection(
        {facet: asked[facet] for facet in FACETS if facet in asked},
        latest="latest" in asked,
        deck=asked.get("of", ""),
        first_game=asked.get("first", 0, type=int),
        last_game=asked.get("last", 0, type=int),
    )
    period, cell = form.require_valid(), None
    if "fact" in asked and "grid" in asked:
        # A fact belongs to the child, so its moments come from every deck and any earlier day.
        period = Period(until=period.until)
        cell = _cell(pupil, deck_named(pupil.school_class, asked["grid"]), asked["fact"], period)
    found = selection.among(played_games(pupil, period))[::-1]
    shown = [each for each in found if not each[1].right] if "misses" in asked else found
    pages = max(1, ceil(len(shown) / MOMENTS_A_PAGE))
    page = min(pages, max(1, asked.get("page", 1, type=int)))
    return render_giving_way(
        "reports/moments.html",
        pupil=pupil,
        school_class=pupil.school_class,
        form=form,
        selection=selection,
        cell=cell,
        labels=game_labels(pupil),
        count=count_of(chance for _, chance in found),
        memory=SkillResult("memory", tally_of([chance for _, chance in found])),
        moments=shown[(page - 1) * MOMENTS_A_PAGE : page * MOMENTS_A_PAGE],
        page=page,
        pages=pages,
    )


def _cell(pupil: Pupil, deck: Deck, key: str, period: Period) -> Cell:
    (record,) = fact_records([pupil], period.until)
    return next((cell for cell in record.cells(deck) if cell.fact.key == key), None) or abort(404)
