"""Serves django-helpdesk with a few queues, agents and tickets."""

import secrets
from pathlib import Path

import django
from django.conf import settings
from tracker_host import Application, serve

APPS = ["admin", "auth", "contenttypes", "sessions", "messages", "staticfiles", "sites", "humanize"]
MIDDLEWARE = [
    "contrib.sessions.middleware.SessionMiddleware",
    "middleware.locale.LocaleMiddleware",
    "middleware.csrf.CsrfViewMiddleware",
    "contrib.auth.middleware.AuthenticationMiddleware",
    "contrib.auth.middleware.RemoteUserMiddleware",
    "contrib.messages.middleware.MessageMiddleware",
]
PROCESSORS = [
    "template.context_processors.request",
    "contrib.auth.context_processors.auth",
    "contrib.messages.context_processors.messages",
]
QUEUES = ["Billing", "Facilities", "IT Support", "Returns", "Web Shop"]
AGENTS = ["bianca", "dmitri", "noor", "tobias"]

urlpatterns: list = []


def configure(database: Path) -> None:
    processors = {"context_processors": [f"django.{one}" for one in PROCESSORS]}
    settings.configure(
        SECRET_KEY=secrets.token_hex(),
        ALLOWED_HOSTS=["127.0.0.1"],
        ROOT_URLCONF=__name__,
        INSTALLED_APPS=[*(f"django.contrib.{app}" for app in APPS), "rest_framework", "helpdesk"],
        MIGRATION_MODULES=dict.fromkeys([*APPS, "helpdesk"]),
        DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": database}},
        MIDDLEWARE=[f"django.{one}" for one in MIDDLEWARE],
        TEMPLATES=[
            {"BACKEND": "django.template.backends.django.DjangoTemplates", "APP_DIRS": True, "OPTIONS": processors}
        ],
        AUTHENTICATION_BACKENDS=["django.contrib.auth.backends.RemoteUserBackend"],
        EMAIL_BACKEND="django.core.mail.backends.dummy.EmailBackend",
        HELPDESK_TEAMS_MODE_ENABLED=False,
        MEDIA_ROOT=database.parent,
        STATIC_URL="/static/",
        SITE_ID=1,
        TIME_ZONE="UTC",
    )
    django.setup()


def install(home: Path, _address: str) -> tuple[Application, list[Path]]:
    home.mkdir()
    configure(home / "site.sqlite3")
    # These need the settings to be in place.
    from django.contrib import admin
    from django.contrib.auth.models import User
    from django.contrib.staticfiles.handlers import StaticFilesHandler
    from django.core.management import call_command
    from django.core.wsgi import get_wsgi_application
    from django.urls import include, path
    from helpdesk.models import Queue, Ticket

    call_command("migrate", run_syncdb=True, verbosity=0)
    urlpatterns.extend([path("admin/", admin.site.urls), path("", include("helpdesk.urls", namespace="helpdesk"))])
    User.objects.create_superuser("admin", "admin@example.org")
    for name in AGENTS:
        User.objects.create_user(name, f"{name}@example.org", is_staff=True)
    for title in QUEUES:
        queue = Queue.objects.create(title=title, slug=title.lower().replace(" ", "-"), allow_public_submission=True)
    details = {"description": "It has stayed empty since Monday.", "submitter_email": "shopper@example.org"}
    Ticket.objects.create(title="The basket loses its items", queue=queue, **details)
    return StaticFilesHandler(get_wsgi_application()), [home / "site.sqlite3"]


if __name__ == "__main__":
    serve(install)
