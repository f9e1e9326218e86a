from classroom.web.forms.fields import FlaskForm, Line

NO_SUCH_CODE = "No open lesson has that code. The teacher's screen shows today's code."


class CodeForm(FlaskForm):
    code = Line("Join code", most=20)
