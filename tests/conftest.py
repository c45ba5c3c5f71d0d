import gc
import io
import os
import shutil
import subprocess
import sys
import textwrap
from contextlib import redirect_stderr, redirect_stdout, suppress
from dataclasses import dataclass

import pytest
from hypothesis import settings

from zinegen import cli
from zinegen.tables import Library

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=200)
settings.load_profile("seeded")
gc.set_threshold(200_000)


@pytest.fixture(autouse=True)
def no_saved_settings(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("ZINEGEN_CONFIG", str(tmp_path_factory.mktemp("config")))


@pytest.fixture(scope="session")
def library():
    return Library()


@pytest.fixture
def table_file(tmp_path):
    """Writes some text to a file."""

    def write(text, name="mine.yaml"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
        return path

    return write


@pytest.fixture
def run(tmp_path):
    """Runs the real command in an empty folder, after any Python in `first`."""

    def command(*arguments, first="pass", env=None):
        program = f"{first}\nfrom zinegen.cli import main\nmain()"
        line = [sys.executable, "-c", program, *map(str, arguments)]
        return subprocess.run(line, cwd=tmp_path, capture_output=True, encoding="utf-8", env=env, check=False)

    return command


@dataclass
class Done:
    code: int
    out: str
    err: str


def call(*arguments, typed=""):
    """Runs a command in this process, which is far quicker."""
    out, err, code = io.TextIOWrapper(io.BytesIO(), encoding="utf-8"), io.StringIO(), 0
    with pytest.MonkeyPatch.context() as patch, redirect_stdout(out), redirect_stderr(err):
        patch.setattr(sys, "argv", ["zinegen", *map(str, arguments)])
        patch.setattr(sys, "stdin", io.StringIO(typed))
        patch.setattr("zinegen.press.pool.helper_process", suppress)
        try:
            cli.main()
        except SystemExit as end:
            code = end.code or 0
    out.flush()
    return Done(code, out.buffer.getvalue().decode(errors="replace"), err.getvalue())


@pytest.fixture
def z(tmp_path, monkeypatch):
    """`call`, in an empty folder. It must succeed, unless it is told the code to expect."""
    monkeypatch.chdir(tmp_path)

    def command(*arguments, code=0, typed=""):
        done = call(*arguments, typed=typed)
        assert done.code == code, done.err
        return done

    return command


@pytest.fixture(scope="session")
def founded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("founded") / "town"
    assert call("new", folder, "--seed", "eel-lantern").code == 0
    return folder


@pytest.fixture
def town(founded, z, tmp_path):
    """A new campaign, as the current folder."""
    os.chdir(shutil.copytree(founded, tmp_path / "town"))
    return tmp_path / "town"
