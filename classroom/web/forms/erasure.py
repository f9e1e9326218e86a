from wtforms import RadioField
from wtforms.validators import ValidationError

from classroom.web.forms.fields import FlaskForm, Line

# Any keyboard can type this, which is not so of every name.
WORD = "erase"


class EraseForm(FlaskForm):
    word = Line(
        f"Type “{WORD}” to confirm", render_kw={"autocomplete": "off", "autocapitalize": "none"}
    )

    def validate_word(self, field: Line) -> None:
        if field.data.casefold() != WORD:
            raise ValidationError(f"Nothing was erased. Type the word “{WORD}” to go ahead.")


class ErasePupilForm(EraseForm):
    what = RadioField(
        "What should be erased?",
        choices={
            "pupil": "Everything: their name, animal, settings, report and your notes",
            "play": "Only their report and your notes. They stay, and play unrecorded",
        },
        default="pupil",
    )
