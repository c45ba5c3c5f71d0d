"""A stage of a situation, and a lasting effect of its ending. A note holds each as one line."""

import re
from dataclasses import dataclass, fields
from typing import Any, Self

from zinegen.storage.codec import OneLine
from zinegen.text import Mention, Text

AWAY = frozenset({"jailed", "gone", "shut"})
"""The effects that take someone or somewhere out of play, until one of `back`."""
PRICE_FACTORS = {"dearer": 2, "cheaper": 0.5}
STANDINGS = ("ruined", "risen", "grateful", "hostile")
MARK_KINDS = ("dead", "jailed", "gone", *STANDINGS, "shut", "sold", *PRICE_FACTORS, "changed")
"""The effects that a row of `stages` can ask for."""
PART_KINDS = ("found", "want")
"""The effects that give a survivor their part in a sequel. Each stands in for the field of that name."""

_UNCHANGED = "As above."
_PART = re.compile(r"(?:^|(?<=\s))[*_]{0,2}(Public|Tonight|Knows|Clue|Next|Job|Site|Retire)[*_]{0,2}:[*_]{0,2}(?: |$)")
_EFFECT = re.compile(
    rf"(?:game (?P<game>\d{{1,4}}), )?(?P<kind>{'|'.join((*MARK_KINDS, *PART_KINDS, 'back'))})"
    r"(?: to \[\[(?P<to>\w+)\]\])?(?:\.?$|: (?P<text>.*))",
    re.I,
)


@dataclass(frozen=True, kw_only=True)
class Stage(OneLine):
    """How a situation stands at one stage. Whatever is empty stays as it was."""

    IS_NUMBERED = True

    news: Text = Text()
    """What has happened since the stage before."""
    public: Text = Text()
    """The same, as the town tells it."""
    tonight: Text = Text()
    knows: Text = Text()
    clue: Text = Text()
    next: Text = Text()
    job: Text = Text()
    site: Text = Text()
    """What is different on the job page."""
    retire: Text = Text()
    """What no longer holds, with commas between: `street`, `knows`, `true rumor` and the like."""

    @classmethod
    def parse(cls, line: str) -> Self:
        """Read a line such as `The ship is loaded. Next: It sails at dawn.`"""
        news, *labelled = _PART.split(line)
        words = {"news": "" if news.strip() == _UNCHANGED else news}
        for label, part in zip(labelled[::2], labelled[1::2], strict=True):
            words[label.lower()] = words.get(label.lower(), "") + part
        parts: dict[str, Any] = {name: Text.parse(part.strip()) for name, part in words.items()}
        return cls(**parts)

    def __str__(self) -> str:
        parts = ((field.name, getattr(self, field.name)) for field in fields(self)[1:])
        labelled = (f"*{name.capitalize()}:* {text}" for name, text in parts if text)
        return " ".join([str(self.news) or _UNCHANGED, *labelled])

    @property
    def retired(self) -> set[str]:
        return {word.strip(" .").lower() for word in str(self.retire).split(",")}


@dataclass(frozen=True, kw_only=True)
class Effect(OneLine):
    """Something that has happened to an entry, and lasts."""

    kind: str = "changed"
    game: int = 0
    """The first game in which it holds."""
    text: Text = Text()
    to: str = ""
    """The key of the new keeper of a place that is `sold`."""

    @classmethod
    def parse(cls, line: str) -> Self:
        """Read a line such as `Game 3, ruined: She sleeps in a doorway.` Any other words are a plain change."""
        if not (found := _EFFECT.match(line)):
            return cls(text=Text.parse(line))
        return cls(
            kind=found["kind"].lower(),
            game=int(found["game"] or 0),
            text=Text.parse(found["text"] or ""),
            to=found["to"] or "",
        )

    def __str__(self) -> str:
        if self.kind == "changed" and not self.game:
            return str(self.text)
        what = f"{self.kind} to {Mention(self.to)}" if self.to else self.kind
        lead = f"Game {self.game}, {what}" if self.game else what[0].upper() + what[1:]
        return f"{lead}: {self.text}" if self.text else lead
