import subprocess
import sys
from dataclasses import fields, replace

import pytest
from typer.main import get_command

import zinegen
from zinegen.app.build import prepare
from zinegen.cli import app
from zinegen.documents.catalog import DOCUMENTS, DOCUMENTS_BY_NAME
from zinegen.errors import UsageError
from zinegen.options import Options

COMMANDS = get_command(app).commands
OPTIONS = {field.name for field in fields(Options)}


@pytest.mark.parametrize("name", [*(spec.name for spec in DOCUMENTS if spec.panel), "roll"])
def test_python_refuses_each_option_that_the_command_lacks(name):
    accepted = {parameter.name for parameter in COMMANDS[name].params}
    for option in OPTIONS - accepted:
        with pytest.raises(UsageError, match=f'{name} has no option named "{option}"') as refusal:
            zinegen.roll("d6", **{option: True}) if name == "roll" else zinegen.make(name, **{option: True})
        assert refusal.value.hint


@pytest.mark.parametrize("spec", [spec for spec in DOCUMENTS if spec.panel], ids=lambda spec: spec.name)
def test_a_command_takes_every_option_of_its_document(spec):
    assert {parameter.name for parameter in COMMANDS[spec.name].params} == {*spec.options, "out", "force", "open"}


def test_no_help_shows_a_type_for_a_switch(z):
    nested = [("tables", name) for name in COMMANDS["tables"].commands]
    for command in [(), *((name,) for name in COMMANDS), *nested]:
        shown = z(*command, "--help").out
        assert "--help" in shown
        assert "bool" not in shown.lower(), command


def test_the_commands_are_known_without_loading_any_composer():
    program = "import sys, zinegen.cli; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, encoding="utf-8", check=True).stdout
    assert not {"jinja2", "weasyprint", "zinegen.city", "zinegen.documents.document"} & set(loaded.split())


@pytest.mark.parametrize("name", ["npcs", "packet", "supplement"])
def test_any_document_that_is_a_handout_is_given_no_secret(name, monkeypatch):
    monkeypatch.setitem(DOCUMENTS_BY_NAME, name, replace(DOCUMENTS_BY_NAME[name], is_handout=True))
    monkeypatch.setattr("zinegen.app.build.resolve_name", lambda composer: lambda inputs: inputs)
    inputs = prepare(name, Options(seed="eel-lantern")).document
    assert inputs.city.people
    assert not any(person.secret for person in (*inputs.city.people, *inputs.entries))
    assert not (inputs.city.situations or inputs.packet or inputs.city.seed or inputs.options.seed)
