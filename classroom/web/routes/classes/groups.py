"""A class's standing groups: editing them, seating them, and moving pupils up or down."""

from collections.abc import Sequence
from itertools import groupby

from flask import abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from classroom.cards import ladder
from classroom.cards.shelf import LEVELS
from classroom.errors import Refusal
from classroom.lessons import groups, planned_lessons, regrouping
from classroom.lessons.lessons import current_lesson
from classroom.library import setups
from classroom.reports.facts.level_changes import Move, proposed_moves
from classroom.reports.facts.records import fact_records
from classroom.reports.tallying import catch_up
from classroom.store.models.classes import SchoolClass
from classroom.store.models.groups import Group
from classroom.web.access.teachers import current_teacher, found, taught_class, teachers_blueprint
from classroom.web.forms.fields import page_with, refusals_on
from classroom.web.forms.lessons import GroupForm
from classroom.web.http.replies import done
from classroom.web.routes.lessons.game_choice import game_context, keep_if_named
from classroom.web.routes.lessons.lessons import require_no_unseen_lesson

blueprint = teachers_blueprint("groups", __name__)


@blueprint.get("/classes/<int:class_id>/groups")
def index(class_id: int) -> str:
    school_class = taught_class(class_id)
    catch_up(class_id)
    strands = dict.fromkeys(level.strand for level in LEVELS.values())
    return render_template(
        "classes/groups/index.html",
        moves=proposed_moves(fact_records(school_class.pupils)),
        school_class=school_class,
        groups={
            each: groups.members(school_class, each) for each in groups.groups_of(school_class)
        },
        ungrouped=groups.members(school_class, None),
        open_lesson=current_lesson(school_class),
        ladders={strand: ladder.rungs(strand).values() for strand in strands},
    )


@blueprint.route("/classes/<int:class_id>/groups/new", methods=["GET", "POST"])
def new(class_id: int) -> ResponseReturnValue:
    return _editor(taught_class(class_id), None)


@blueprint.route("/groups/<int:group_id>", methods=["GET", "POST"])
def edit(group_id: int) -> ResponseReturnValue:
    group = found(Group, group_id)
    return _editor(taught_class(group.class_id), group)


@blueprint.post("/groups/<int:group_id>/delete")
def delete(group_id: int) -> ResponseReturnValue:
    group = found(Group, group_id)
    school_class = taught_class(group.class_id)
    groups.delete_group(group)
    return done("That group is deleted.", url_for(".index", class_id=school_class.id))


@blueprint.post("/classes/<int:class_id>/groups/lesson")
def seat(class_id: int) -> ResponseReturnValue:
    school_class = taught_class(class_id)
    require_no_unseen_lesson(school_class)
    lesson = planned_lessons.start_by_groups(school_class)
    return done("Tap anyone who is away, then deal.", url_for("board.show", lesson_id=lesson.id))


@blueprint.post("/classes/<int:class_id>/groups/moves")
def approve(class_id: int) -> ResponseReturnValue:
    school_class, ticked = taught_class(class_id), request.form.getlist("move")
    if not ticked:
        raise Refusal("Tick the pupils who should move.")
    catch_up(class_id)
    proposed = proposed_moves(fact_records(school_class.pupils))
    moves = [each for each in proposed if each.key in ticked]
    if len(moves) < len(set(ticked)):
        abort(409, "The proposal has changed since that page, so nobody was moved. Reload it.")
    regrouping.approve(school_class, moves)
    up = sum(move.is_up for move in moves)
    message = f"{up} moved up and {len(moves) - up} down, for lessons in groups and the centre."
    return done(message, url_for(".index", class_id=class_id))


@blueprint.app_template_filter()
def by_way(moves: Sequence[Move]) -> list[list[Move]]:
    """Those who would make the same move stand together, and moves up come first."""

    def way(move: Move) -> tuple[bool, float, str]:
        return not move.is_up, ladder.difficulty(move.deck), move.deck.key

    return [list(same) for _, same in groupby(sorted(moves, key=way), way)]


def _editor(school_class: SchoolClass, group: Group | None) -> ResponseReturnValue:
    form = GroupForm(
        setups.decks_for(current_teacher(), school_class),
        groups.game_of(group or school_class),
        school_class.age,
        name=group.name if group else "",
        members=[pupil.id for pupil in groups.members(school_class, group)] if group else [],
    )
    form.members.choices = {str(pupil.id): pupil.name for pupil in school_class.pupils}
    if form.validate_on_submit():
        pupils = [pupil for pupil in school_class.pupils if pupil.id in (form.members.data or ())]
        with refusals_on(form.members):
            groups.save_group(school_class, group, form.name.data, form.choice, pupils)
            keep_if_named(form)
            return done("The group is saved.", url_for(".index", class_id=school_class.id))
    return page_with(
        form, "classes/groups/edit.html", school_class=school_class, group=group, **game_context()
    )
