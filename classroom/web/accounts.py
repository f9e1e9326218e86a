"""The first account, signing in and signing out."""

import hmac

from flask import Blueprint, current_app, redirect, request, url_for
from flask.typing import ResponseReturnValue

from classroom.school import accounts
from classroom.web import access
from classroom.web.forms.accounts import FirstAccountForm, SignInForm
from classroom.web.forms.fields import page_with, refusals_on
from classroom.web.replies import local_path

blueprint = Blueprint("accounts", __name__)


@blueprint.route("/setup", methods=["GET", "POST"])
def setup() -> ResponseReturnValue:
    if not accounts.needs_first_account():
        return redirect(url_for(".sign_in"))
    form = FirstAccountForm(code=request.args.get("code"))
    if form.validate_on_submit():
        expected = accounts.setup_code(current_app.config["SECRET_KEY"])
        if not hmac.compare_digest(form.code.data.lower().encode(), expected.encode()):
            form.code.errors = ["That is not the code in the terminal."]
            return page_with(form, "accounts/setup.html")
        with refusals_on(form.username):
            teacher = accounts.create_teacher(
                form.username.data, form.password.data or "", is_admin=True
            )
            access.sign_in(teacher)
            return redirect(url_for("class_lists.new_class"), 303)
    return page_with(form, "accounts/setup.html")


@blueprint.route("/sign-in", methods=["GET", "POST"])
def sign_in() -> ResponseReturnValue:
    form = SignInForm()
    if form.validate_on_submit():
        if teacher := accounts.check_password(form.username.data, form.password.data or ""):
            access.sign_in(teacher)
            return redirect(local_path(request.args.get("next")), 303)
        form.password.errors = ["That user name and password do not go together."]
    return page_with(form, "accounts/sign_in.html", first=accounts.needs_first_account())


@blueprint.post("/sign-out")
def sign_out() -> ResponseReturnValue:
    access.sign_out()
    return redirect(url_for(".sign_in"), 303)
