"""The areas of a site and the ways into it. A note keeps each as one line of a Markdown list."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Self

from zinegen.storage.codec import FieldError, OneLine
from zinegen.text import Mention, Text
from zinegen.text.english import yes_or_no

_EXIT = re.compile(r"\[?(\d{1,3})\]?(?: +(.+))?")
_HIDDEN = re.compile(r"[*_]*\bHidden[*_]*:[*_]*|[*_]+hidden[*_]*:[*_]*")
_NAME = re.compile(r"(\*\*|__)(?P<bold>.+?)\1[.:,]?(?: [-–—])?|(?P<plain>.+?)(?:(?<!\bSt)[.:](?= |$)| [-–—] |$)")
_LETTER = re.compile(r"\[?([A-Z])[:.)\]] +")


@dataclass(frozen=True)
class Exit:
    to: int
    """The number of an area. It is 0 if none was written, and then `kind` is all that was."""
    kind: str = "door"

    @classmethod
    def parse(cls, words: str) -> Self:
        """Read words such as `3` or `3 locked`."""
        found = _EXIT.fullmatch(words)
        return cls(int(found[1]), (found[2] or "door").lower()) if found else cls(0, words)

    def __str__(self) -> str:
        if not self.to:
            return self.kind
        return str(self.to) if self.kind == "door" else f"{self.to} {self.kind}"


@dataclass(frozen=True, kw_only=True)
class Area(OneLine):
    """A room of a plan, or a stop on a route."""

    IS_NUMBERED = True

    name: Text
    seen: Text = Text()
    hidden: Text = Text()
    exits: tuple[Exit, ...] = ()
    """Each is written in one of its two areas, and leads both ways."""
    room: str = ""
    """A name from `plan-rooms`. Without one, it is guessed from the area's name."""
    floor: int | None = None
    """Without one, it is the usual floor for such a room."""
    furniture: tuple[str, ...] = ()
    at: str = ""
    """The key of the ward, pub, shop or landmark where a stop is."""
    outside: bool = False
    """Whether a stop is beyond its ward's gate."""

    @classmethod
    def parse(cls, line: str) -> Self:
        """Read a line such as `**Hall.** Pegs. *Hidden:* A key. (exits: 2, 3 locked)`. Only the name is needed."""
        words, details = _without_details(line, ("exits", "exit", "room", "floor", "furniture", "at", "outside"))
        plain, *hidden = _HIDDEN.split(words, maxsplit=1)
        name, seen = _name_and_rest(plain)
        floor = details.get("floor", "").replace("−", "-")
        if floor and not re.fullmatch(r"[-+]?\d", floor):
            raise FieldError("a number such as 0, 1 or -1", ("floor",))
        return cls(
            name=name,
            seen=seen,
            hidden=Text.parse("".join(hidden).strip()),
            exits=tuple(map(Exit.parse, comma_list(details.get("exits") or details.get("exit", "")))),
            room=details.get("room", "").lower(),
            floor=int(floor) if floor else None,
            furniture=comma_list(details.get("furniture", "")),
            at=next(iter(Text.parse(details.get("at", "")).keys), ""),
            outside=bool(yes_or_no(details.get("outside", ""))),
        )

    def __str__(self) -> str:
        details = {
            "exits": ", ".join(map(str, self.exits)),
            "room": self.room,
            "floor": "" if self.floor is None else str(self.floor),
            "furniture": ", ".join(self.furniture),
            "at": str(Mention(self.at)) if self.at else "",
            "outside": "yes" if self.outside else "",
        }
        hidden = f" *Hidden:* {self.hidden}" if self.hidden else ""
        return _line(self.name, f"{self.seen}{hidden}", details)


@dataclass(frozen=True, kw_only=True)
class Way(OneLine):
    """A way into a plan, or along a route."""

    name: Text
    letter: str = ""
    text: Text = Text()
    to: tuple[int, ...] = (1,)
    """The area that it enters. On a route, every stop that it passes, in order."""
    by: str = "door"
    talking: bool = False

    @classmethod
    def parse(cls, line: str) -> Self:
        """Read a line such as `A: **Roof.** Loose slates. (to: 6; by: roof)`. Only the name is needed."""
        letter = _LETTER.match(line)
        words, details = _without_details(line[letter.end() :] if letter else line, ("to", "by", "talk"))
        name, text = _name_and_rest(words)
        return cls(
            name=name,
            letter=letter[1] if letter else "",
            text=text,
            to=tuple(Exit.parse(stop).to for stop in comma_list(details.get("to", ""))) or (1,),
            by=details.get("by", "").lower() or "door",
            talking=bool(yes_or_no(details.get("talk", ""))),
        )

    def __str__(self) -> str:
        details = {
            "to": ", ".join(map(str, self.to)),
            "by": "" if self.by == "door" else self.by,
            "talk": "yes" if self.talking else "",
        }
        line = _line(self.name, str(self.text), details)
        return f"{self.letter}: {line}" if self.letter else line


def comma_list(words: str) -> tuple[str, ...]:
    """Return the items that commas part."""
    return tuple(filter(None, (item.strip() for item in words.split(","))))


def _line(name: Text, words: str, details: Mapping[str, str]) -> str:
    listed = "; ".join(f"{label}: {value}" for label, value in details.items() if value)
    return " ".join(filter(None, [f"**{name}.**", words.strip(), f"({listed})" if listed else ""]))


def _without_details(line: str, labels: Collection[str]) -> tuple[str, dict[str, str]]:
    """Return a line without its brackets of `label: value`, and those values by label."""
    label = rf"\b({'|'.join(labels)}):"
    brackets = re.compile(rf" ?\((?={label})(?P<inside>[^()]*)\)", re.I)
    _, *parts = re.split(label, "; ".join(found["inside"] for found in brackets.finditer(line)), flags=re.I)
    details = {name.lower(): value.strip(" ,;") for name, value in zip(parts[::2], parts[1::2], strict=True)}
    return brackets.sub("", line), details


def _name_and_rest(words: str) -> tuple[Text, Text]:
    """Return the name that some words start with, in bold or as a sentence of its own, and what follows it."""
    found = _NAME.match(words := words.strip())
    if not found:
        return Text(), Text()
    name = re.sub(r"[.:]$", "", found["bold"]) if found["bold"] else found["plain"]
    return Text.parse(name.strip()), Text.parse(words[found.end() :].strip())
