"""A user's template that would run on, or fill the memory, is stopped at its line."""

import shutil

import pytest

import zinegen
from zinegen.documents import budget, templates
from zinegen.errors import ZinegenError
from zinegen.resources import TEMPLATES

MANY = "{% for _ in range(99999) %}"

pytestmark = pytest.mark.slow


def twice(body):
    return MANY * 2 + body + "{% endfor %}" * 2


def doubled(start, step):
    return f"{{% set ns = namespace(x={start}) %}}{MANY}{step}{{% endfor %}}"


RUNAWAYS = {
    "nested loops": twice("x"),
    "silent loops": twice(""),
    "filtered loops": MANY + "{% for _ in range(99999) if false %}{% endfor %}{% endfor %}",
    "a list that grows as it is read": "{% set l = [1] %}{% for _ in l %}{% set _ = l.append(1) %}{% endfor %}",
    "a recursive loop": "{% for n in [0] recursive %}{{ loop([0, 0]) if loop.depth < 40 }}{% endfor %}",
    "an endless macro": "{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}",
    "a branching macro": "{% macro m(n) %}{{ m(n - 1) ~ m(n - 1) if n }}{% endmacro %}{{ m(40) }}",
    "an endless include": '{% include "mine.html" %}',
    "a branching include": '{% set n = n | default(0) + 1 %}{% if n < 40 %}{% include "mine.html" %}'
    '{% include "mine.html" %}{% endif %}',
    "a built-in macro": '{% from "book/parts.html" import figures %}'
    '{{ figures("", [], range(99999) | batch(9) | list * 4) }}',
    "much output": "{{ 'x' * 9000000 }}",
    "much plain text": MANY + "word " * 200 + "{% endfor %}",
    "doubling with ~": doubled("'x'", "{% set ns.x = ns.x ~ ns.x %}"),
    "doubling with +": doubled("[1]", "{% set ns.x = ns.x + ns.x %}"),
    "doubling in a block": doubled("'x'", "{% set ns.x %}{{ ns.x }}{{ ns.x }}{% endset %}"),
    "doubling with extend": doubled("[1]", "{% set _ = ns.x.extend(ns.x) %}"),
    "doubling by nesting": doubled("'x' * 999", "{% set ns.x = [ns.x, ns.x] %}"),
    "squaring": doubled("2", "{% set ns.x = ns.x * ns.x %}"),
    **{
        expression: f"{{% set x = {expression} %}}"
        for expression in (
            "9 ** (9 ** 7)",
            "'x' | center(9999999999)",
            "'x'.ljust(9999999999)",
            "['x'] | map('center', 9999999999) | list",
            "('x\\n' * 99999) | indent(99999)",
            "[1] | batch(9999999999, 0) | list",
            "[1] | slice(9999999999) | list",
            "1.5 | round(999999999, 'ceil')",
            "'%9999999999d' % 1",
            "'%*d' | format(9999999999, 1)",
            "'{:9999999999}'.format(1)",
            "'{:{}}'.format(1, 9999999999)",
            "('x' * 99999) | replace('x', 'y' * 99999)",
            "range(99999) | join('x' * 99999)",
            "('x' * 99999).join(range(99999) | map('string'))",
            "range(99999) | batch(1) | sum(start=[])",
            "lipsum(99999)",
            "range(999999999)",
        )
    },
    "a constant": "{{ 'x' | center(9999999999) }}",
    "a constant condition": "{% if 'x' | center(9999999999) %}{% endif %}",
}


@pytest.fixture
def render(table_file):
    return lambda source: templates.render((table_file(f"first\n{source}", "own/mine.html").parent,), "mine.html", {})


@pytest.mark.parametrize("source", RUNAWAYS.values(), ids=RUNAWAYS)
def test_a_runaway_template_is_stopped_at_its_line_with_a_hint(render, monkeypatch, source):
    monkeypatch.setattr(budget, "MOST_STEPS", 10_000)
    with pytest.raises(ZinegenError, match=r"mine\.html:[12]: ") as stopped:
        render(source)
    assert "seconds" not in stopped.value.message
    assert "loops inside loops" in stopped.value.hint or "a way to stop" in stopped.value.hint


def test_the_command_names_the_loop_and_writes_nothing(z, table_file, tmp_path):
    table_file(f"first\nsecond\n{twice('')}", "templates/entries/pub.html")
    done = z("pubs", "--templates", "templates", "-o", "pubs.pdf", code=1)
    assert "pub.html:3: this template was stopped: it took more than 400,000 steps" in done.err
    assert not (tmp_path / "pubs.pdf").exists()


def test_steps_that_are_few_but_slow_are_stopped_by_the_clock(render, monkeypatch):
    monkeypatch.setattr(budget, "thread_time", iter(range(100)).__next__)
    with pytest.raises(ZinegenError, match="it ran for more than 5 seconds"):
        render("{% for _ in range(50) %}{% endfor %}")


def test_loops_nested_past_what_python_compiles_are_a_fault_in_the_file(render):
    with pytest.raises(ZinegenError, match=r"mine\.html:1: .*nested too deeply"):
        render(MANY * 25 + "{% endfor %}" * 25)


def test_a_template_that_does_a_fair_amount_is_left_alone(render):
    grid = "{% for a in range(100) %}{% for b in range(100) %}{{ '%4d' | format(a * b) }}{% endfor %}{% endfor %}"
    assert render(grid + "{{ '<' | center(3) }}{{ 2 ** -1 }}").endswith("9801 &lt; 0.5")


def test_a_large_input_earns_a_larger_budget(table_file):
    own = (table_file("{% for row in rows %}{{ row }}{% endfor %}", "own/mine.html").parent,)
    rows = [f"{number:1000}" for number in range(3_000)]
    assert len(templates.render(own, "mine.html", {"rows": rows})) == 3_000_000 > budget.MOST_PRINTED


@pytest.mark.parametrize(
    "document", ["deck", *(pytest.param(name, marks=pytest.mark.slow) for name in ("packet", "rules", "supplement"))]
)
def test_a_copy_of_every_built_in_template_prints_the_same(tmp_path, document):
    copies = shutil.copytree(TEMPLATES, tmp_path / "copies")
    metered, plain = (zinegen.make(document, seed="a", format="html", templates=own) for own in (copies, ()))
    assert metered.data == plain.data
