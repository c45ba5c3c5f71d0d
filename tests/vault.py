"""Looking at the campaign in the current folder, as its GM would."""

import json
import re
from pathlib import Path

from conftest import call
from reading import LISTS


def listed(*kind):
    return {row["id"]: row for row in json.loads(call("list", *kind, "--format", "json").out)}


def note(key):
    """The ledger is far quicker than `list`, but knows only of what has been saved."""
    accounts = json.loads(Path("data/ledger.json").read_text(encoding="utf-8"))["accounts"]
    return Path((accounts.get(key) or listed()[key])["file"])


def edit(file, pattern, new):
    text, changes = re.subn(pattern, lambda _: new, file.read_text(encoding="utf-8"), count=1, flags=re.M)
    assert changes
    file.write_text(text, encoding="utf-8")


def append(file, words):
    file.write_text(f"{file.read_text(encoding='utf-8')}\n{words}\n", encoding="utf-8")


def write(path, text):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text, encoding="utf-8")


def printed(document, *options):
    """By key."""
    done = call(document, *options, "--format", "json", "-o", "-")
    assert done.code == 0, done.err
    return {item["id"]: item for kind in LISTS for item in json.loads(done.out).get(kind, ())}


def markdown(document, *options):
    done = call(document, *options, "--format", "md", "-o", "-")
    assert done.code == 0, done.err
    return done.out


def files(root=Path()):
    return {file.relative_to(root).as_posix(): file.read_bytes() for file in root.rglob("*") if file.is_file()}


def changed(before):
    now = files()
    return {name for name in before | now if before.get(name) != now.get(name)}
