"""Serves Roundup's classic tracker, with two users, two keywords and three issues."""

from pathlib import Path

import roundup
from roundup import configuration, init, instance, password
from roundup.cgi.wsgi_handler import RequestDispatcher
from tracker_host import Application, serve

ISSUES = [("Printer on floor 2 jams", "bug"), ("VPN drops every hour", "urgent"), ("Order standing desks", "wish")]


def install(home: Path, address: str) -> tuple[Application, list[Path]]:
    init.install(str(home), str(Path(roundup.__file__).parents[1] / "share" / "roundup" / "templates" / "classic"))
    config = configuration.CoreConfig()
    config["TRACKER_WEB"] = address
    config["MAIL_DOMAIN"] = "example.org"
    # Mail goes into this file, and to no server.
    config["MAIL_DEBUG"] = str(home / "mail.log")
    config["RDBMS_BACKEND"] = "sqlite"
    config["PASSWORD_PBKDF2_DEFAULT_ROUNDS"] = 1000
    config.save(str(home / config.INI_FILE))
    tracker = instance.open(str(home))
    tracker.init(password.Password("harbour-Lantern-71", config=config))
    db = tracker.open("admin")
    for name, full in [("jsmith", "Joan Smith"), ("pkumar", "Priya Kumar")]:
        secret = password.Password("Maple-syrup-19", config=config)
        db.user.create(username=name, realname=full, address=f"{name}@example.org", password=secret, roles="User")
    for name in ["hardware", "network"]:
        db.keyword.create(name=name)
    for title, priority in ISSUES:
        db.issue.create(title=title, priority=db.priority.lookup(priority))
    db.commit()
    db.close()
    return RequestDispatcher(str(home)), [home / "db" / "db"]


if __name__ == "__main__":
    serve(install)
