"""No edit is lost, whatever else is going on."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from vault import append, changed, files, listed, markdown, note, printed, write

from zinegen.storage import journal, lock

COMMAND = [sys.executable, "-m", "zinegen"]
PAUSE_AT = """
import sys
from zinegen.storage import journal
real, waits = journal.{step}, iter([True])
def paused(*arguments):
    if next(waits, False):
        print("paused", flush=True)
        sys.stdin.readline()
    return real(*arguments)
journal.{step} = paused
from zinegen.cli import main
main()
"""


def at_once(*commands):
    started = [
        subprocess.Popen([*COMMAND, *words], stdout=subprocess.PIPE, stderr=subprocess.PIPE) for words in commands
    ]
    outputs = [process.communicate() for process in started]
    assert [process.returncode for process in started] == [0] * len(commands), outputs
    return [out.decode().strip() for out, _ in outputs]


def edit_during(step, file, *command):
    """Runs a real command, and appends to a file when it reaches that step of saving."""
    line = [sys.executable, "-c", PAUSE_AT.format(step=step), *command]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(line, encoding="utf-8", **pipes) as process:
        assert process.stdout.readline() == "paused\n"
        append(file, "He owes me money.")
        said = process.communicate("\n")[1]
    assert process.returncode == 0, said
    return said


def test_an_edit_made_while_a_command_runs_is_in_the_note_with_its_change(town):
    edit_during("_prepare", note("N7"), "next", "--dead", "N7")
    text = note("N7").read_text(encoding="utf-8")
    assert "He owes me money." in text and "dead: true" in text
    assert sorted(folder.name for folder in Path("games").iterdir()) == ["1", "2"]


def test_an_edit_made_in_the_last_instant_of_a_save_is_kept_beside_the_note(town, z):
    file = note("N7")
    said = edit_during("_carry_out", file, "next", "--dead", "N7")
    assert "He owes me money." in Path(f"{file}.yours").read_text(encoding="utf-8")
    assert "dead: true" in file.read_text(encoding="utf-8")
    assert f"{file}.yours" in said and f"{file}.yours" in z("check").err


def test_an_edit_made_while_next_waits_for_an_answer_is_kept(town, z, monkeypatch):
    def ask(question, read):
        if question == "Who died?":
            append(note("N7"), "He owes me money.")
            return read("N7")
        return None

    monkeypatch.setattr("zinegen.cli.campaign.is_attended", lambda: True)
    monkeypatch.setattr("zinegen.cli.questions.ask", ask)
    z("next")
    text = note("N7").read_text(encoding="utf-8")
    assert "He owes me money." in text and "dead: true" in text


@pytest.mark.slow
def test_several_commands_at_once_all_take_effect(town, z):
    *_, dog, eel = at_once(
        ["used", "P1"],
        ["used", "P2"],
        ["rename", "N1", "Ada Ash"],
        ["rename", "N2", "Bo Birch"],
        ["packet", "--format", "json", "-o", "-"],
        ["add", "pub", "Dog"],
        ["add", "pub", "Eel"],
    )
    rows = listed()
    assert [rows[key]["name"] for key in ("N1", "N2", dog, eel)] == ["Ada Ash", "Bo Birch", "Dog", "Eel"]
    assert [key for key, row in rows.items() if "used" in row["marks"]] == ["P1", "P2"]
    assert z("check").err == ""


def test_a_command_that_cannot_get_the_lock_is_refused_and_changes_nothing(town, z, monkeypatch):
    holding = "import sys, filelock\nwith filelock.FileLock('.zinegen.lock'): print(flush=True); sys.stdin.read()"
    monkeypatch.setattr(lock, "WAIT_SECONDS", 0.1)
    before = files()
    with subprocess.Popen([sys.executable, "-c", holding], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        holder.stdout.readline()
        assert "another command is changing" in z("used", "P1", code=1).err
    assert changed(before) == set()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot sync a folder")
def test_a_save_syncs_the_folders_of_its_files(tmp_path, monkeypatch):
    synced = set()
    monkeypatch.setattr(os, "fsync", lambda handle: synced.add(os.fstat(handle).st_ino))
    journal.commit(tmp_path, {"x/y/a.md": b"a"}, {})
    assert {folder.stat().st_ino for folder in (tmp_path, tmp_path / "x", tmp_path / "x/y")} <= synced


LINKS = {
    "[[Will]] ![[Will]] [[will|the lad]]": "[[Hob Lane]] ![[Hob Lane]] [[Hob Lane|the lad]]",
    "[[people/Will]] [[Will.md]] [[Will#Debts]]": "[[Hob Lane]] [[Hob Lane]] [[Hob Lane#Debts]]",
    "![[Will#^a1|300]] [[Will^a1]]": "![[Hob Lane#^a1|300]] [[Hob Lane^a1]]",
    "[sheet](people/Will.md) [it](../people/Will.md#debts)": (
        "[sheet](people/Hob%20Lane.md) [it](../people/Hob%20Lane.md#debts)"
    ),
    '[a](<people/Will.md> "Him") [b](Will.md) ![c](/people/Will)': (
        '[a](<people/Hob Lane.md> "Him") [b](Hob%20Lane.md) ![c](/people/Hob%20Lane)'
    ),
    "[id]: ./../people/Will.md": "[id]: ./../people/Hob%20Lane.md",
}
WORDS = "Will they go? Read the Will. Good will. `[[Will]]` [x](https://x.org/Will.md) [y](places/Will.md) [[Willow]]"


@pytest.mark.parametrize("padding", ["", "---\n: not: [yaml\n---\n", "Rain. " * 60_000], ids=["plain", "odd", "long"])
def test_rename_changes_every_form_of_link_and_no_ordinary_word(town, z, padding):
    z("add", "person", "Will", "--text", "Tall.")
    write("diary/one.md", "\n".join([padding, WORDS, *LINKS]).lstrip())
    write("Map.canvas", '{"nodes":[{"file":"people/Will.md"}]}')
    said = z("rename", "Will", "Hob Lane").err
    assert Path("diary/one.md").read_text(encoding="utf-8") == "\n".join([padding, WORDS, *LINKS.values()]).lstrip()
    assert json.loads(Path("Map.canvas").read_bytes()) == {"nodes": [{"file": "people/Hob Lane.md"}]}
    assert 'left "Will" at diary/one.md:' in said


def test_rename_names_a_file_that_it_could_not_read(town, z):
    Path("noise.md").write_bytes(bytes(range(256)))
    assert "noise.md" in z("rename", "N1", "Ada Ash").err


def test_renames_are_undone_from_history_one_by_one(town, z):
    def notes():
        return {name: data for name, data in files().items() if not name.startswith("history/")}

    write("pubs/The Wet Dog.md", "# The Wet Dog\n\nIt smells, says [[N1]].")
    before = notes()
    z("rename", "N1", "Ada Ash")
    between = notes()
    z("rename", "The Wet Dog", "the Dry Cat")
    assert "It smells" in printed("minizine")["P13"]["text"]
    z("rename", "--undo")
    assert notes() == between
    z("rename", "--undo")
    assert notes() == before
    assert "no rename to undo" in z("rename", "--undo", code=1).err


def test_undo_refuses_to_lose_a_later_edit(town, z):
    z("rename", "N1", "Ada Ash")
    append(note("N1"), "She limps.")
    before = files()
    assert "has changed since the rename" in z("rename", "--undo", code=1).err
    assert changed(before) == set()


@pytest.mark.parametrize("code", ["`%%`", "`<!--`", "\n```\n%%\n#include\n```\n", "``a ` %%``"])
def test_a_comment_mark_in_code_hides_nothing(town, code):
    append(note("P1"), f"Type {code} to start. %%not this%%\n\nThe cellar floods.")
    pub = printed("pubs")["P1"]["text"]
    assert "The cellar floods." in pub and "not this" not in pub and ("#include" in pub) == ("#include" in code)


def test_check_warns_of_a_comment_that_never_ends(town, z):
    write("pubs/Dog.md", "Damp.\n\nAle is 50%% water.\n\nThe cellar floods.")
    assert "Dog.md:3: this comment never ends" in z("check").err
    assert "Damp." in markdown("pubs")
