"""Serves the wiki of the set `forms` with the pages, history, users, rules and pictures of `wiki.json`."""

import gzip
import hashlib
import json
import os
import shutil
import subprocess
from pathlib import Path

from forms.dokuwiki.serve import install, serve

SEED = json.loads(Path(__file__).with_name("wiki.json").read_text())
FIRST_EDIT, EDIT_GAP = 1_709_283_600, 93_780
PICTURE = (
    '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90"><circle cx="45" cy="45" r="40" fill="{}"/></svg>'
)


def append(file: Path, text: str) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    with file.open("a") as stream:
        stream.write(text)


def write(file: Path, content: bytes, time: int) -> None:
    """The wiki takes a file's time for the name of its revision."""
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content)
    os.utime(file, (time, time))


def add_pages(data: Path) -> None:
    sizes: dict[str, int] = {}
    for index, edit in enumerate(SEED["edits"]):
        page, text, time = edit["page"], edit["text"].encode(), FIRST_EDIT + index * EDIT_GAP
        path, kind, growth = page.replace(":", "/"), "E" if page in sizes else "C", len(text) - sizes.get(page, 0)
        sizes[page] = len(text)
        write(data / f"pages/{path}.txt", text, time)
        write(data / f"attic/{path}.{time}.txt.gz", gzip.compress(text), time)
        change = f"{time}\t127.0.0.1\t{kind}\t{page}\t{edit['user']}\t{edit['summary']}\t\t{growth}\n"
        for log in [path, "_dokuwiki"]:
            append(data / f"meta/{log}.changes", change)


def install_seeded(root: Path) -> Path:
    wiki, conf, data = install(root), root / "etc/dokuwiki", root / "var/lib/dokuwiki/data"
    add_pages(data)
    for name, colour in SEED["pictures"].items():
        write(data / f"media/{name}.svg", PICTURE.format(colour).encode(), FIRST_EDIT)
    password = hashlib.md5(b"harbour").hexdigest()
    for name, groups in SEED["users"].items():
        user = name.split()[0].lower()
        append(conf / "users.auth.php", f"{user}:{password}:{name}:{user}@example.org:{groups}\n")
    append(conf / "acl.auth.php", "".join(f"{scope}\t{who}\t{level}\n" for scope, who, level in SEED["rules"]))
    subprocess.run(["php", wiki / "bin/indexer.php", "--quiet"], check=True, capture_output=True)
    shutil.copytree(conf, root / "start/conf", dirs_exist_ok=True)
    shutil.copytree(data, root / "start/data")
    return wiki


if __name__ == "__main__":
    serve(install_seeded, Path(__file__).with_name("router.php"))
