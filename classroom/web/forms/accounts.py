from wtforms import PasswordField
from wtforms.validators import InputRequired, Length

from classroom.web.forms.fields import FlaskForm, Line

SHORTEST_PASSWORD = 8
LONGEST_PASSWORD = 200

_USERNAME = {"autocomplete": "username", "autocapitalize": "none"}


class SignInForm(FlaskForm):
    username = Line("User name", render_kw=_USERNAME)
    password = PasswordField(
        "Password",
        [InputRequired("This is needed."), Length(max=LONGEST_PASSWORD)],
        render_kw={"autocomplete": "current-password"},
    )


class NewAccountForm(FlaskForm):
    username = Line("Choose a user name", render_kw=_USERNAME)
    password = PasswordField(
        "Choose a password",
        [Length(SHORTEST_PASSWORD, LONGEST_PASSWORD, "Use %(min)d to %(max)d characters.")],
        description=f"At least {SHORTEST_PASSWORD} characters. Three unrelated words work well.",
        render_kw={"autocomplete": "new-password"},
    )


class FirstAccountForm(NewAccountForm):
    code = Line(
        "Code from the terminal",
        description="It follows code= in the address that the server printed when it started.",
        render_kw={"autocomplete": "off", "autocapitalize": "none"},
    )
