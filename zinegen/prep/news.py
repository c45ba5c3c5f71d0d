"""What has happened in the city, as the GM is told it and as the town tells it."""

from dataclasses import dataclass

from zinegen.city.records import NO_TEXT
from zinegen.storage.codec import Listed
from zinegen.text import Text


@dataclass(frozen=True)
class Line(Listed):
    """One piece of news."""

    heading: str
    text: Text
    """What the GM is told."""
    public: Text = NO_TEXT
    """What the town says, if it knows. It is printed for the players, so it holds no secret."""
    headline: Text = NO_TEXT
    """A few words to stand over `public`, which hold no secret either."""


@dataclass(frozen=True, kw_only=True)
class News:
    """Where a campaign stands as a game begins, and what has changed since the last."""

    game: int = 1
    day: int = 1
    anarchy: int = 0
    friends: tuple[Text, ...] = ()
    enemies: tuple[Text, ...] = ()
    lines: tuple[Line, ...] = ()
    fresh: tuple[str, ...] = ()
    """The keys of what the last game did not have."""
