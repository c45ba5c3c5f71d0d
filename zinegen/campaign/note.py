"""One Markdown note: its front matter, its labelled paragraphs, and the GM's prose among them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from zinegen.campaign.kinds import Kind
from zinegen.errors import Place, ZinegenError
from zinegen.storage.codec import Plain
from zinegen.storage.files import Fields

LONGEST_MAIN = 700
"""A longer first paragraph is prose."""
_FRONT = re.compile(r"\A\s*---[ \t]*\n(.*?)^(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.S | re.M)
_LABEL = re.compile(r"(\*\*|__|)([A-Za-z]+)(?::\1|\1:)(?:\s+|$)")
_ITEM = re.compile(r"\s{0,3}(?:[-*+]|\d+[.)])\s+")
_BLOCK = re.compile(rf"{_ITEM.pattern}|\s*(?:#+ |>|\||!\[|```|~~~|---|\*\*\*|<!--|%%)")
"""The start of something that is not a plain paragraph."""
COMMENT = re.compile(r"<!--.*?(?:-->|\Z)|%%.*?(?:%%|\Z)|^(?:#[^\W\d][\w/-]*+ *+)++$", re.S | re.M)
"""What does not print: either kind of comment, and a line of Obsidian's tags."""


@dataclass(frozen=True)
class _Paragraph:
    first: int
    end: int
    value: Plain
    labelled: bool


@dataclass(frozen=True)
class Note:
    text: str
    front: Fields
    start: int
    """Where in the text the body starts."""

    @classmethod
    def parse(cls, text: str, file: str) -> "Note":
        if not (found := _FRONT.match(text)):
            if re.match(r"\s*---[ \t]*\n[\w -]+:", text):
                raise ZinegenError("the front matter never ends", 'put a line of "---" after it', Place(file, 1))
            return cls(text, Fields("", Place(file, 1), {}), 0)
        return cls(text, Fields.parse(found[1], Place(file, text.count("\n", 0, found.start(1)) + 1)), found.end())

    @property
    def body(self) -> str:
        return self.text[self.start :]

    @property
    def title(self) -> str:
        """The heading that it starts with, if any."""
        found = re.match(r"\s*# +(.+)", self.body)
        return found[1].strip() if found else ""

    def fields(self, kind: Kind) -> tuple[dict[str, Plain], str]:
        """What it says under each name that this kind has, and its other prose. Front matter wins."""
        lines, paragraphs = self._lines(), self._paragraphs(kind)
        for paragraph in paragraphs.values():
            lines[paragraph.first : paragraph.end] = [""] * (paragraph.end - paragraph.first)
        prose = re.sub(r"\A\s*# .*", "", "\n".join(lines)) if self.title else "\n".join(lines)
        values = {name: it.value for name, it in paragraphs.items()} | self.front.plain
        return {name: it for name, it in values.items() if name in kind.fields}, re.sub(
            r"\n{3,}", "\n\n", prose
        ).strip()

    def place_of(self, words: str) -> Place:
        return Place(self.front.place.file, self.text.count("\n", 0, max(0, self.text.find(words))) + 1)

    def changed(self, kind: Kind, values: Mapping[str, Plain]) -> str:
        """The text with these fields set, or without those that are None. All else stays as it was typed."""
        below = {name: it for name, it in values.items() if name in kind.prose and name not in self.front.nodes}
        lines, old = self.body.split("\n"), self._paragraphs(kind)
        for name in sorted(below.keys() & old.keys(), key=lambda name: -old[name].first):
            at = old[name]
            comments = COMMENT.findall("\n".join(lines[at.first : at.end]))
            lines[at.first : at.end] = filter(None, [_written(name, below[name], at.labelled), *comments])
        body = "\n".join(lines)
        added = [
            _written(name, it, name != kind.main or bool(body.strip()))
            for name, it in below.items()
            if name not in old and it
        ]
        if added:
            added.sort(key=lambda paragraph: bool(_LABEL.match(paragraph)))
            body = "\n\n".join(filter(None, [body.rstrip("\n"), *added])) + "\n"
        above = {name: it for name, it in values.items() if name not in below}
        return f"---\n{self.front.changed(above)}---\n{body}" if above else self.text[: self.start] + body

    def _lines(self) -> list[str]:
        """Of the body, with comments blanked."""
        return COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), self.body).split("\n")

    def _paragraphs(self, kind: Kind) -> dict[str, _Paragraph]:
        """The first of each label; and for the main field, failing that, the first plain paragraph."""
        lines, found, plain, at = self._lines(), dict[str, _Paragraph](), list[_Paragraph](), 0

        def label_at(number: int) -> re.Match[str] | None:
            label = _LABEL.match(lines[number])
            return label if label and label[2].lower() in kind.prose else None

        def end_of(first: int) -> int:
            stops = (
                n for n in range(first + 1, len(lines)) if not lines[n].strip() or label_at(n) or _BLOCK.match(lines[n])
            )
            return next(stops, len(lines))

        while at < len(lines):
            label, end = label_at(at), end_of(at) if lines[at].strip() and not lines[at].startswith("#") else at + 1
            words = " ".join(lines[at:end])[label.end() if label else 0 :].strip()
            if label and (name := label[2].lower()) not in (*found, *self.front.nodes):
                items = [words] if words else []
                while (
                    (kind.prose[name] or not items)
                    and (n := _next_line(lines, end))
                    and (not words or n == end)
                    and (item := _ITEM.match(lines[n]))
                ):
                    items.append(" ".join(lines[n : (end := end_of(n))])[item.end() :].strip())
                found[name] = _Paragraph(at, end, items if kind.prose[name] else " ".join(items), True)
            elif words and not label and not _BLOCK.match(lines[at]) and "![" not in words:
                plain.append(_Paragraph(at, end, words, False))
            at = end
        if plain and kind.main not in (*found, *self.front.nodes) and len(plain[0].value) <= LONGEST_MAIN:
            found[kind.main] = plain[0]
        return found


def _next_line(lines: list[str], start: int) -> int | None:
    return next((number for number in range(start, len(lines)) if lines[number].strip()), None)


def _written(name: str, value: Plain, labelled: bool) -> str:
    if isinstance(value, list):
        return "\n".join([f"**{name.capitalize()}:**", *(f"- {item}" for item in value)])
    plain = not (labelled or _BLOCK.match(value or "") or _LABEL.match(value or "") or len(value or "") > LONGEST_MAIN)
    return "" if not value else value if plain else f"**{name.capitalize()}:** {value}"
