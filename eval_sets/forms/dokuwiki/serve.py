"""Serves DokuWiki under PHP's own server, from the unpacked Debian packages that its arguments name."""

import hashlib
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

SETTINGS = """<?php
$conf['title'] = 'Harbour Team Wiki';
$conf['useacl'] = 1;
$conf['superuser'] = '@admin';
$conf['passcrypt'] = 'md5';
$conf['autopasswd'] = 0;
$conf['updatecheck'] = 0;
$conf['dnslookups'] = 0;
$conf['breadcrumbs'] = 0;
$conf['usedraft'] = 0;
"""
# In a form that the configuration manager does not take for a setting.
LANGUAGE = "\n$conf = ['lang' => $_COOKIE['wiki_language'] ?? 'en'] + $conf;\n"
USERS = {"admin": "Ada Admin", "jonas": "Jonas Weber", "mei": "Mei Tanaka"}
PAGES = {"start": "====== Harbour Team ======\nNotes, rotas and how-tos.\n", "rota": "Ask Jonas.\n"}
# It must reach no other machine, and start no program.
FORBIDDEN = "mail,fsockopen,stream_socket_client,exec,system,passthru,shell_exec,popen,proc_open"
ROOTED = re.compile(rb"(?<=['\"])(?=/(etc/dokuwiki|var/lib/dokuwiki|usr/share/(php|javascript)))")


def install(root: Path) -> Path:
    for package in sys.argv[1:]:
        shutil.copytree(package, root, dirs_exist_ok=True, ignore=links_in)
    wiki, conf, var = root / "usr/share/dokuwiki", root / "etc/dokuwiki", root / "var/lib/dokuwiki"
    for folder in ["plugins", "tpl"]:
        (var / "lib" / folder).rename(wiki / "lib" / folder)
    for plugin in ["extension", "popularity", "authad", "authldap", "authpdo", "testing"]:
        shutil.rmtree(wiki / "lib/plugins" / plugin)
    for file in [
        conf / "dokuwiki.php",
        *wiki.glob("inc/*.php"),
        *wiki.glob("lib/exe/*.php"),
        *wiki.glob("vendor/composer/*.php"),
    ]:
        file.write_bytes(ROOTED.sub(bytes(root), file.read_bytes()))
    with (conf / "dokuwiki.php").open("a") as defaults:
        defaults.write(LANGUAGE)
    password = hashlib.md5(b"harbour").hexdigest()
    lines = [f"{user}:{password}:{name}:{user}@example.org:{user},user\n" for user, name in USERS.items()]
    (conf / "users.auth.php").write_text("".join(lines))
    (conf / "acl.auth.php").write_text("*\t@ALL\t1\n*\t@user\t8\n")
    (conf / "local.php").write_text(SETTINGS)
    for name, text in PAGES.items():
        (var / f"data/pages/{name}.txt").write_text(text)
    shutil.copytree(conf, root / "start/conf")
    shutil.copytree(var / "data/pages", root / "start/pages")
    return wiki


def links_in(folder: str, names: list[str]) -> list[str]:
    """Debian's links lead out of the package."""
    return [name for name in names if Path(folder, name).is_symlink()]


def serve(prepare: Callable[[Path], Path], router: Path) -> None:
    """`prepare` installs the wiki under an empty folder, and returns the folder to serve."""
    with tempfile.TemporaryDirectory(prefix="gui-agent-dokuwiki-") as folder:
        options = [f"disable_functions={FORBIDDEN}", "allow_url_fopen=0", f"session.save_path={folder}"]
        flags = [f"-d{one}" for one in [*options, "opcache.enable_cli=1", "opcache.revalidate_freq=0"]]
        command = [
            "setpriv",
            "--pdeathsig",
            "TERM",
            "php",
            *flags,
            "-q",
            "-S",
            "127.0.0.1:0",
            "-t",
            prepare(Path(folder)),
            router,
        ]
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as php:
            first = php.stderr.readline()
            if not (port := re.search(r"127\.0\.0\.1:(\d+)", first)):
                sys.exit(f"PHP did not start; run scripts/system-packages --eval. {first}")
            print(port[1], flush=True)
            sys.stdin.read()
            php.terminate()


if __name__ == "__main__":
    serve(install, Path(__file__).with_name("router.php"))
