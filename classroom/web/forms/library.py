"""A teacher's own decks and plans.

The text boxes have no `maxlength`, with which a browser would cut a long paste short in silence.
"""

from wtforms import TextAreaField

from classroom.web.forms.fields import FlaskForm, Line


class DeckForm(FlaskForm):
    name = Line("Name")
    text = TextAreaField("Your list")


class PlanForm(FlaskForm):
    text = TextAreaField("The plan")
