import gc
import subprocess
import sys
import textwrap

import pytest
from hypothesis import settings

from zinegen.tables import Library

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=200)
settings.load_profile("seeded")
gc.set_threshold(200_000)


@pytest.fixture(scope="session")
def library():
    return Library.load()


@pytest.fixture
def table_file(tmp_path):
    """Writes some YAML to a file."""

    def write(text, name="mine.yaml"):
        path = tmp_path / name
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
