"""Serves a tracker on a free local port, which it prints, until standard input closes. `/reset` undoes all changes."""

import sqlite3
import sys
import tempfile
import threading
from collections.abc import Callable, Iterable
from contextlib import closing
from pathlib import Path
from socketserver import ThreadingMixIn
from urllib.parse import parse_qs, urlsplit
from wsgiref.simple_server import WSGIRequestHandler, WSGIServer

Application = Callable[[dict, Callable], Iterable[bytes]]


class Server(ThreadingMixIn, WSGIServer):
    daemon_threads = True


def remember(file: Path) -> Callable[[], None]:
    """Returns what puts the file back. A database goes through SQLite, since the tracker may hold it open."""
    content = file.read_bytes()
    if not content.startswith(b"SQLite format 3"):
        return lambda: None if file.read_bytes() == content else file.write_bytes(content)
    copy = sqlite3.connect(":memory:", check_same_thread=False)
    with closing(sqlite3.connect(file)) as database:
        database.backup(copy)

    def restore() -> None:
        with closing(sqlite3.connect(file)) as database:
            copy.backup(database)

    return restore


def serve(install: Callable[[Path, str], tuple[Application, list[Path]]]) -> None:
    """`install` is given a folder and the site's address. It returns the tracker, and the files that tasks change."""
    server = Server(("127.0.0.1", 0), WSGIRequestHandler)
    with tempfile.TemporaryDirectory(prefix="gui-agent-tracker-") as folder:
        tracker, files = install(Path(folder, "home"), f"http://127.0.0.1:{server.server_port}/")
        restorers = [remember(file) for file in files]
        visitor = {"REMOTE_USER": "admin"}

        def application(environ: dict, start_response: Callable) -> Iterable[bytes]:
            if environ["PATH_INFO"] != "/reset":
                return tracker({**environ, **visitor}, start_response)
            for restore in restorers:
                restore()
            [page] = parse_qs(environ["QUERY_STRING"])["page"]
            visitor["REMOTE_USER"] = "anonymous" if page.endswith("#anonymous") else "admin"
            visitor["HTTP_ACCEPT_LANGUAGE"] = parse_qs(urlsplit(page).query).get("language", ["en-US"])[0]
            start_response("200 OK", [("Content-Type", "text/html")])
            return [b"<!doctype html>"]

        server.set_app(application)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        print(server.server_port, flush=True)
        sys.stdin.read()
