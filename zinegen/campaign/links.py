"""Converts between the links in notes, `[[Odile Marsh|she]]`, and mentions by key, `[[N4|he]]`."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from functools import lru_cache

from pathvalidate import sanitize_filename

from zinegen.storage.codec import Plain
from zinegen.text import PRONOUNS, Mention, Pronoun
from zinegen.text.english import capital, ends_sentence

LONGEST_STEM = 80
_LINK_OR_EMBED = re.compile(
    r"\[\[(?P<target>[^\[\]|#^\n]*?)(?:[#^](?P<anchor>[^\[\]|\n]*?))?(?:(?P<bar>\\?\|)(?P<shown>[^\[\]\n]*))?\]\]"
)
LINK = re.compile(rf"(?<!!){_LINK_OR_EMBED.pattern}")
_FORMS = ("name", "first", "last", "he", "his", "him", "hers", "himself", "man")
"""Where two are the same word, it is read as the earlier."""


@dataclass(frozen=True)
class Target:
    """An entry, as a link sees it."""

    key: str
    stem: str
    """Its note's name, which is what Obsidian links by."""
    name: str
    female: bool = False
    aliases: tuple[str, ...] = ()

    def word(self, form: str, name: str = "") -> str:
        """Return what one form of mention prints: its name, or the one given, or a part of that, or a pronoun."""
        if form in PRONOUNS:
            return Pronoun.word(form, self.female)
        parts = (name or self.name).split() or [""]
        return {"first": parts[0], "last": parts[-1]}.get(form) or name or self.name

    def form_of(self, word: str) -> str | None:
        """Return the form of mention that prints this word, if one does.

        The file may still have a name that the GM has since changed, and a pronoun may be of the other sex.
        """
        own = ((form, self.word(form, name)) for name in (self.name, self.stem) for form in _FORMS)
        other_sex = ((form, Pronoun.word(form, not self.female)) for form in _FORMS if form in PRONOUNS)
        return next((form for form, printed in (*own, *other_sex) if folded(printed) == folded(word)), None)

    def link(self, form: str, before: str, bar: str = "|") -> str:
        """Return the link for a form of mention, to stand after the text `before`."""
        if form == "name":
            return f"[[{self.stem}]]"
        word = stem_for(self.word(form))
        if not before or ends_sentence(before) or before.endswith("** "):
            word = capital(word)
        anchor = "" if self.form_of(word) == form else f"#{form}"  # "her" is two forms
        return f"[[{self.stem}{anchor}{bar}{word}]]"


class Links:
    """All that a link can lead to."""

    def __init__(self, targets: Iterable[Target]) -> None:
        self.targets = {target.key: target for target in targets}
        self._by_words: dict[str, Target] = {}
        for words_of in _WORDS_FOR_A_TARGET:
            self._by_words |= {folded(word): target for target in self.targets.values() for word in words_of(target)}

    def find(self, words: str) -> Target | None:
        """Return the target with this key, file or name. Obsidian may put a folder before a file."""
        stem = words.rpartition("/")[2].removesuffix(".md")
        return self._by_words.get(folded(words)) or self._by_words.get(folded(stem))

    def by_key(self, text: str, on_dangling: Callable[[str], None] = lambda _: None) -> str:
        """Return the text with its links as mentions by key. A link that leads to no entry becomes its words."""

        def mention(link: re.Match[str]) -> str:
            target = self.find(link["target"])
            if not target:
                on_dangling(link["target"])
                return link["shown"] or link["target"] or link["anchor"] or ""
            form = _form_of_link(link, target)
            return f"{link['shown']}{Mention(target.key, 'key')}" if form is None else str(Mention(target.key, form))

        return LINK.sub(mention, text) if "[[" in text else text

    def by_name(self, text: str) -> str:
        """Return the text with its mentions by key as links that Obsidian can follow."""

        def link(mention: re.Match[str]) -> str:
            target, form = self.targets.get(mention["target"]), mention["shown"] or "name"
            if not target:
                return mention[0]
            return "" if form == "key" else target.link(form, text[: mention.start()])

        return LINK.sub(link, text)

    def redirected(self, text: str, new: "Links", keys: Collection[str]) -> str:
        """Return the text with its links to those keys as they must be written among the `new` links."""

        def link(old: re.Match[str]) -> str:
            target = self.find(old["target"])
            if not target or target.key not in keys:
                return old[0]
            if folded(old["target"]) in map(folded, (target.key, *target.aliases)):  # these stay as they are
                return old[0]
            now, form = new.targets[target.key], _form_of_link(old, target)
            before = text[max(0, old.start() - 5) : old.start()]
            if form and not before.endswith("!") and old["anchor"] in (None, "", *_FORMS):
                return now.link(form, before, old["bar"] or "|")
            return f"[[{now.stem}{text[old.end('target') : old.end()]}"

        return _LINK_OR_EMBED.sub(link, text)


_WORDS_FOR_A_TARGET: tuple[Callable[[Target], Iterable[str]], ...] = (
    lambda target: (*target.aliases, target.name.removeprefix("the ")),
    lambda target: [target.name],
    lambda target: [target.stem],
    lambda target: [target.key],
)
"""Where two targets have the same words, the later way of naming one wins."""


def _form_of_link(link: re.Match[str], target: Target) -> str | None:
    """Return the form of mention that a link is, or None if the GM has put words of their own in it."""
    if link["anchor"] in _FORMS:
        return link["anchor"]
    if not link["shown"]:
        return "name"
    return target.form_of(link["shown"]) or (link["shown"] if link["shown"] in _FORMS else None)


def in_every_text(plain: Plain, change: Callable[[str], str]) -> Plain:
    """Return some plain data with each string in it changed."""
    if isinstance(plain, dict):
        return {name: in_every_text(each, change) for name, each in plain.items()}
    if isinstance(plain, list):
        return [in_every_text(each, change) for each in plain]
    return change(plain) if isinstance(plain, str) else plain


@lru_cache(maxsize=1 << 14)
def folded(words: str) -> str:
    """Return words as names are compared: a Mac's accents, a typist's apostrophe and either case are all one."""
    return " ".join(unicodedata.normalize("NFC", words).replace("’", "'").casefold().split())


def stem_for(name: str) -> str:
    """Return words that are safe as a file's name on any system, inside a link, and inside YAML's quotes."""
    words = re.sub(r'[\\/:|#^*?<>"\[\]{}\s]+', " ", unicodedata.normalize("NFC", name).replace("'", "’"))
    return str(sanitize_filename(words.strip(" .")[:LONGEST_STEM].encode()[:180].decode(errors="ignore").strip(" .")))


def free_stem(key: str, name: str, taken: Collection[str]) -> str:
    """Return a stem for an entry's file. It has the key too if it is among the folded `taken`, or looks like a key."""
    stem = capital(stem_for(name)) or key
    return f"{stem} ({key})" if folded(stem) in taken or re.fullmatch(r"[A-Z]\d+", stem) else stem
