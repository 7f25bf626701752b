"""Serves I Hate Money with two projects, members and a bill. It sends no mail, and asks for no exchange rates."""

import secrets
from datetime import date
from pathlib import Path

import email_validator
from flask import request, session
from ihatemoney.currency_convertor import CurrencyConverter
from tracker_host import Application, serve

MEMBERS = ["Amara", "Bruno", "Celine", "Dev", "Elif"]
RATES = dict.fromkeys(["XXX", "AUD", "BRL", "CAD", "CHF", "EUR", "GBP", "JPY", "NOK", "PLN", "SEK", "USD"], 1.0)


def install(home: Path, _address: str) -> tuple[Application, list[Path]]:
    CurrencyConverter.get_rates = lambda _: RATES
    email_validator.CHECK_DELIVERABILITY = False
    # Its forms list the currencies as they are imported.
    from ihatemoney.models import Bill, Person, Project, db
    from ihatemoney.run import create_app
    from ihatemoney.utils import generate_password_hash

    home.mkdir()

    class Settings:
        SQLALCHEMY_DATABASE_URI = f"sqlite:///{home}/site.sqlite3"
        SECRET_KEY = secrets.token_hex()
        SESSION_COOKIE_SECURE = False
        MAIL_SUPPRESS_SEND = True
        RATELIMIT_ENABLED = False
        # The default would take a core away from the policy for a good part of a second.
        PASSWORD_HASH_METHOD = "pbkdf2:sha256:1"

    app = create_app(Settings, instance_path=str(home))
    with app.app_context():
        details = {"contact_email": "amara@example.org", "default_currency": "EUR"}
        project = Project(id="flat", name="Flat share", password=generate_password_hash("blue-door"), **details)
        members = [Person(name=name, project=project) for name in MEMBERS]
        # Only a project without bills can change its currency.
        empty = Project(id="house", name="House share", password=project.password, **details)
        db.session.add_all([project, empty, *members])
        db.session.commit()
        paid = {"payer_id": members[0].id, "owers": members, "date": date(2026, 2, 3)}
        db.session.add(
            Bill(what="Groceries", amount=48, original_currency="EUR", project_default_currency="EUR", **paid)
        )
        db.session.commit()

    def visit(*_: object) -> None:
        # A task begins with no referrer. The session would remember who paid in the one before.
        if not request.referrer:
            session.clear()
        if request.remote_user == "admin":
            session["projects"] = {"flat": "Flat share", "house": "House share"}

    # This runs before the check that the visitor knows the project's code.
    app.url_value_preprocessor(visit)
    return app, [home / "site.sqlite3"]


if __name__ == "__main__":
    serve(install)
