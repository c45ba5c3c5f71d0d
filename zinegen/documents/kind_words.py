"""The words that documents use for kinds of entry.

Each follows from the list of kinds, unless `templates/phrases.yaml` has a better one. So a new kind needs no phrase.
"""

from zinegen.city.kinds import KINDS, description_of, kind_of
from zinegen.city.records import Entry
from zinegen.text.english import article_for, capital
from zinegen.text.phrases import has_phrase, phrase


def chapter_title(chapter: str) -> str:
    """Return the title of one of the book's built-in chapters."""
    return _phrase_or(f"chapter-{chapter}", capital(chapter))


def key_legend() -> dict[str, str]:
    """Return what each key's letter stands for, such as "a pub" for P. The city's own key is never printed."""
    return {
        letter: _phrase_or(f"key-{letter}", article_for("a ", kind.name) + kind.name)
        for kind in KINDS
        if kind.folder
        for letter in sorted(kind.letters)
    }


def caption(entry: Entry) -> str:
    """Return the word or two that follow an entry's name in an index or a map's legend, such as "baker" or "pub"."""
    return _phrase_or(f"caption-{kind_of(entry).name}", description_of(entry))


def gloss(entry: Entry) -> str:
    """Return the words that explain an entry's name, in a document that does not hold the entry."""
    return _phrase_or(f"gloss-{kind_of(entry).name}", description_of(entry))


def _phrase_or(name: str, default: str) -> str:
    return phrase(name) if has_phrase(name) else default
