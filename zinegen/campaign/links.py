"""Between the links in notes, `[[Odile Marsh|she]]`, and mentions by key, `[[N4|he]]`."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass

from pathvalidate import sanitize_filename

from zinegen.storage.codec import Plain
from zinegen.text import PRONOUNS, Pronoun
from zinegen.text.english import capital, ends_sentence

LONGEST_STEM = 80
_LINK_OR_EMBED = re.compile(r"\[\[([^\[\]|#^\n]*?)(?:[#^]([^\[\]|\n]*?))?(?:(\\?\|)([^\[\]\n]*))?\]\]")
LINK = re.compile(rf"(?<!!){_LINK_OR_EMBED.pattern}")
_FORMS = ("name", "first", "last", "he", "his", "him", "hers", "himself", "man")
"""Where two are the same word, it is read as the earlier."""


@dataclass(frozen=True)
class Target:
    key: str
    stem: str
    """Its note's name, which is what Obsidian links by."""
    name: str
    female: bool = False
    aliases: tuple[str, ...] = ()

    def word(self, form: str, name: str = "") -> str:
        if form in PRONOUNS:
            return Pronoun.word(form, self.female)
        parts = (name or self.name).split() or [""]
        return {"first": parts[0], "last": parts[-1]}.get(form) or name or self.name

    def form_of(self, word: str) -> str | None:
        """The file may still have a name that the GM has since changed; and a pronoun may be of the other sex."""
        forms = ((form, self.word(form, name)) for name in (self.name, self.stem) for form in _FORMS)
        other = ((form, Pronoun.word(form, not self.female)) for form in _FORMS[3:])
        return next((form for form, own in (*forms, *other) if folded(own) == folded(word)), None)

    def link(self, form: str, before: str, bar: str = "|") -> str:
        if form == "name":
            return f"[[{self.stem}]]"
        word = stem_for(self.word(form))
        word = capital(word) if ends_sentence(before) or before.endswith("** ") or not before else word
        return f"[[{self.stem}{f'#{form}' * (self.form_of(word) != form)}{bar}{word}]]"


class Links:
    def __init__(self, targets: Iterable[Target]) -> None:
        self.targets = {target.key: target for target in targets}
        every = self.targets.values()
        self._known = {folded(word): it for it in every for word in (*it.aliases, it.name.removeprefix("the "))}
        self._known |= {
            folded(word): it for words in ("name", "stem", "key") for it in every for word in [getattr(it, words)]
        }

    def find(self, words: str) -> Target | None:
        """By its key, file or name. Obsidian may put a folder before a file."""
        return self._known.get(folded(words)) or self._known.get(folded(words.rpartition("/")[2].removesuffix(".md")))

    @property
    def names(self) -> list[str]:
        return [target.name for target in self.targets.values()]

    def by_key(self, text: str, dangling: Callable[[str], None] = lambda _: None) -> str:
        """A link that leads to no entry becomes its words."""

        def mention(link: re.Match[str]) -> str:
            if not (target := self.find(link[1])):
                dangling(link[1])
                return link[4] or link[1] or link[2] or ""
            form = self._form(target, link)
            return (
                f"[[{target.key}]]"
                if form == "name"
                else f"[[{target.key}|{form}]]"
                if form
                else f"{link[4]}[[{target.key}|key]]"
            )

        return LINK.sub(mention, text)

    def by_name(self, text: str) -> str:
        def link(mention: re.Match[str]) -> str:
            target = self.targets.get(mention[1])
            return (
                mention[0]
                if not target
                else ""
                if mention[4] == "key"
                else target.link(mention[4] or "name", text[: mention.start()])
            )

        return LINK.sub(link, text)

    def redirected(self, text: str, new: "Links", keys: Collection[str]) -> str:
        """With its links to those keys as they must now be written."""

        def link(old: re.Match[str]) -> str:
            target = self.find(old[1])
            if not target or target.key not in keys or folded(old[1]) == folded(target.key):
                return old[0]
            if folded(old[1]) in map(folded, target.aliases):
                return old[0]
            now, form = new.targets[target.key], self._form(target, old)
            is_embedded = text[old.start() - 1 : old.start()] == "!"
            if form and not is_embedded and (not old[2] or old[2] in _FORMS):
                return now.link(form, text[max(0, old.start() - 5) : old.start()], old[3] or "|")
            return f"[[{now.stem}{old[0][2 + len(old[1]) :]}"

        return _LINK_OR_EMBED.sub(link, text)

    def _form(self, target: Target, link: re.Match[str]) -> str | None:
        """None if the GM has put words of their own."""
        if link[2] in _FORMS:
            return link[2]
        return target.form_of(link[4]) or (link[4] if link[4] in _FORMS else None) if link[4] else "name"


def in_every_text(plain: Plain, change: Callable[[str], str]) -> Plain:
    if isinstance(plain, dict):
        return {name: in_every_text(each, change) for name, each in plain.items()}
    if isinstance(plain, list):
        return [in_every_text(each, change) for each in plain]
    return change(plain) if isinstance(plain, str) else plain


def folded(words: str) -> str:
    """As names are compared: a Mac's accents, a typist's apostrophe and either case are all one."""
    return " ".join(unicodedata.normalize("NFC", words).replace("’", "'").casefold().split())


def stem_for(name: str) -> str:
    """Words that are safe as a file's name on any system, inside a link, and inside YAML's quotes."""
    words = re.sub(r'[\\/:|#^*?<>"\[\]{}\s]+', " ", unicodedata.normalize("NFC", name).replace("'", "’"))
    return str(sanitize_filename(words.strip(" .")[:LONGEST_STEM].encode()[:180].decode(errors="ignore").strip(" .")))


def free_stem(key: str, name: str, taken: Collection[str]) -> str:
    """`taken` are folded."""
    stem = capital(stem_for(name)) or key
    return f"{stem} ({key})" if folded(stem) in taken or re.fullmatch(r"[A-Z]\d+", stem) else stem
