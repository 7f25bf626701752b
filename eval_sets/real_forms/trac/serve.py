"""Serves a new Trac project, with its own sample milestones and components, and three tickets."""

from collections.abc import Callable, Iterable
from pathlib import Path

from trac.env import Environment
from trac.perm import PermissionSystem
from trac.ticket.model import Ticket
from trac.web.main import dispatch_request
from trac.wiki.model import WikiPage
from tracker_host import Application, serve

TICKETS = [
    ("Export to CSV drops the last row", "defect", "major", "component1"),
    ("Add a dark theme", "enhancement", "minor", "component2"),
    ("Renew the TLS certificate", "task", "critical", "component1"),
]


def install(home: Path, _address: str) -> tuple[Application, list[Path]]:
    options = [("project", "name", "Lighthouse"), ("header_logo", "src", "common/trac_banner.png")]
    project = Environment(str(home), create=True, options=options)
    PermissionSystem(project).grant_permission("admin", "TRAC_ADMIN")
    page = WikiPage(project, "WikiStart")
    page.text = "= Lighthouse =\nReport bugs and plan releases here."
    page.save("admin", "")
    for summary, kind, priority, component in TICKETS:
        ticket = Ticket(project)
        ticket.populate({"summary": summary, "type": kind, "priority": priority, "component": component})
        ticket["reporter"], ticket["status"] = "maria", "new"
        ticket.insert()
    project.shutdown()

    def application(environ: dict, start_response: Callable) -> Iterable[bytes]:
        return dispatch_request({**environ, "trac.env_path": str(home)}, start_response)

    return application, [home / "db" / "trac.db", home / "conf" / "trac.ini"]


if __name__ == "__main__":
    serve(install)
