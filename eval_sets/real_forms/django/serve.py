"""Serves the Django admin on a free local port, which it prints. It ends when its standard input closes."""

import secrets
import sys
import tempfile
import threading

import django
from django.conf import settings

APPS = ["admin", "auth", "contenttypes", "sessions", "messages", "staticfiles", "sites", "redirects"]


def configure(database: str) -> None:
    settings.configure(
        SECRET_KEY=secrets.token_hex(),
        ALLOWED_HOSTS=["127.0.0.1"],
        ROOT_URLCONF="shop.urls",
        INSTALLED_APPS=[*(f"django.contrib.{app}" for app in APPS), "shop"],
        MIGRATION_MODULES=dict.fromkeys(APPS),
        DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": database}},
        MIDDLEWARE=[
            "django.contrib.sessions.middleware.SessionMiddleware",
            "django.middleware.csrf.CsrfViewMiddleware",
            "django.contrib.auth.middleware.AuthenticationMiddleware",
            "django.contrib.messages.middleware.MessageMiddleware",
        ],
        TEMPLATES=[
            {
                "BACKEND": "django.template.backends.django.DjangoTemplates",
                "APP_DIRS": True,
                "OPTIONS": {
                    "context_processors": [
                        "django.template.context_processors.request",
                        "django.contrib.auth.context_processors.auth",
                        "django.contrib.messages.context_processors.messages",
                    ]
                },
            }
        ],
        # As in a new project: they put their help text under each password field.
        AUTH_PASSWORD_VALIDATORS=[
            {"NAME": f"django.contrib.auth.password_validation.{rule}Validator"}
            for rule in ["UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword"]
        ],
        # The default hasher would take a core away from the policy for a good part of a second.
        PASSWORD_HASHERS=["django.contrib.auth.hashers.MD5PasswordHasher"],
        LOGIN_REDIRECT_URL="/admin/",
        STATIC_URL="/static/",
        SITE_ID=1,
        TIME_ZONE="UTC",
    )
    django.setup()


def serve() -> None:
    # These need the settings to be in place.
    from django.contrib.staticfiles.handlers import StaticFilesHandler
    from django.core.management import call_command
    from django.core.servers.basehttp import ThreadedWSGIServer, WSGIRequestHandler
    from django.core.wsgi import get_wsgi_application
    from django.db import connection
    from shop.records import create_records
    from shop.urls import starting_state

    call_command("migrate", run_syncdb=True, verbosity=0)
    create_records()
    connection.connection.backup(starting_state)
    server = ThreadedWSGIServer(("127.0.0.1", 0), WSGIRequestHandler)
    server.set_app(StaticFilesHandler(get_wsgi_application()))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    print(server.server_port, flush=True)
    sys.stdin.read()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="gui-agent-django-") as folder:
        configure(f"{folder}/site.sqlite3")
        serve()
