"""Printing spans: names, keys, glosses and pronouns, as one entry of one document should say them."""

import re
from collections.abc import Collection, Iterable

from markupsafe import Markup, escape

from zinegen.city.lookup import CityLookup
from zinegen.city.model import City
from zinegen.city.records import Entry, Faction, Landmark, Person, Pub, Shop, Situation
from zinegen.text import Mention, Money, Pronoun, Text
from zinegen.text.english import article_for, capital, ends_sentence

NO_BREAK = "\u00a0"
_POSSESSIVES = ("’s", "'s")
_LINK = Markup('<a class="ref" href="#{key}"><b>{name}</b>\u00a0<span class="key">{shown}</span></a>')
_SEE = Markup(' <a class="ref" href="#{key}"><span class="key">({key})</span></a>')
_RUN_IN = re.compile(r'(<b class="label">[^<]*[^<?:]|<p class="foes"><b>.*?)(?=</b>)')
"""A label, or the name that starts a stat line. Without its bold type it needs a colon."""


class TextRenderer:
    """The first mention of something is bold and keyed if its entry is in the document, and glossed if not."""

    def __init__(self, city: City, printed: Collection[str], own: Entry | None = None) -> None:
        self._city = city
        self._words = CityLookup(city)
        self._printed = printed
        self._own = own.key if own else ""
        self.mentioned: dict[str, None] = {}

    def __call__(self, text: Text, start: bool | None = None, spoken: bool = False) -> Markup:
        """`start` says whether it begins a sentence; by default it does if it ends like one."""
        start = text.is_sentence if start is None else start
        start = start and not str(text).startswith("*")
        spans, html, plain = list(text.spans), Markup(), ""
        while spans:
            span, key, gloss = spans.pop(0), "", ""
            if isinstance(span, Mention) and span.form == "key":
                html += self.see([span.key])
                continue
            if isinstance(span, Mention):
                possessive = ""
                if spans and isinstance(after := spans[0], str) and after.startswith(_POSSESSIVES):
                    possessive, spans[0] = after[:2], after[2:]
                words, key, gloss = self._mention(span, possessive, text)
                if gloss.startswith(" (") and (spoken or plain.count("“") > plain.count("”")):
                    gloss = ""  # nobody speaks in brackets
            elif isinstance(span, Pronoun):
                words = self._words.word(span)
            else:
                words = str(span).replace(" ", NO_BREAK) if isinstance(span, Money) else span
            if isinstance(span, Mention | Pronoun):
                html = Markup(html[:-5] + Markup(article_for(str(html[-5:]), words)))
            opens = plain.endswith(":* ") or ends_sentence(plain.replace("*", ""))  # as after "*If ignored:* "
            if (start and not plain) or (opens and not isinstance(span, str)):
                words = capital(words)
            html += (_link(key, words) if key else escape(words)) + gloss
            plain += words
        return _emphasized(html) if "*" in plain else html

    def sentence(self, text: Text, start: bool = True) -> Markup:
        """With a capital, unless it carries on from a name; and with one full stop."""
        return with_stop(self(text, start))

    def of(self, key: str) -> Markup:
        return self(Text.of(Mention(key)))

    def see(self, keys: Iterable[str]) -> Markup:
        """Pointers to those of these entries that are in the document."""
        printed = [key for key in keys if key in self._printed]
        self.mentioned |= dict.fromkeys(printed)
        return Markup().join(_SEE.format(key=key) for key in printed)

    def role(self, text: Text) -> Markup:
        """One of a situation's cast: who, their trade, and their part."""
        person = self._city.entries.get(text.keys[0]) if text.spans[:1] and isinstance(text.spans[0], Mention) else None
        if not isinstance(person, Person):
            return self.sentence(text)
        dead = "dead" in person.marks
        if not dead and person.trade in person.name:
            return self.sentence(text)
        name = self.of(person.key)
        facts = ", ".join(filter(None, ["" if person.trade in name else person.trade, "now dead" * dead]))
        aside = Markup(" <i>({})</i>").format(facts) if facts else ""
        return with_stop(name + aside + self(Text(text.spans[1:]), False))

    def name(self, key: str) -> str:
        """Just the name, which does not count as having introduced it."""
        return self._words.word(Mention(key))

    def _mention(self, mention: Mention, possessive: str, text: Text) -> tuple[str, str, str]:
        """The words, the key that they lead to if any, and a gloss to follow them."""
        entry = self._city.entries.get(mention.key)
        known = mention.key == self._own or mention.key in self.mentioned or (entry and "omitted" in entry.marks)
        if entry is None or mention.form != "name" or known:
            form = "short" if mention.form == "name" else mention.form
            return _owning(self._words.word(Mention(mention.key, form)), possessive), "", ""
        self.mentioned[entry.key] = None
        name = _owning(f"the late {entry.name}" if "dead" in entry.marks else entry.name, possessive)
        if entry.key in self._printed:
            return name, entry.key, ""
        if isinstance(entry, Pub):
            return name, "", "" if possessive or re.search(r"\b(pub|tavern|inn)\b", f"{text} {name}", re.I) else " pub"
        if not isinstance(entry, Person):
            gloss = self._gloss(entry, text)
            return name, "", f" ({gloss})" if gloss and not possessive else ""
        if "dead" in entry.marks or (entry.place and entry.place in (self._own, *self.mentioned, *text.keys)):
            return name, "", ""
        if entry.place in self._printed:
            return name, entry.place, ""
        if _shares_a_word(entry.trade, text):
            return name, "", ""
        if possessive:
            return f"the {entry.trade} {name}", "", ""
        if isinstance(place := self._city.entries.get(entry.place), Pub) and entry.last not in place.name:
            return name, "", f" of {place.name}"
        return name, "", f" the {entry.trade}"

    def _gloss(self, entry: Entry, text: Text) -> str:
        match entry:
            case Shop() if entry.trade not in str(text):
                return entry.trade
            case Faction():
                return entry.label
            case Landmark() if entry.ward not in text.keys:
                return f"in {self.name(entry.ward)}"
            case Situation():
                return "an affair in town"
        return ""


def _shares_a_word(trade: str, text: Text) -> bool:
    """Then the trade goes without saying: not "the country lawyer, in a lawyer’s gown"."""
    return trade in str(text) or bool(set(re.findall(r"\w{4,}", trade)) & set(re.findall(r"\w+", str(text))))


def _link(key: str, name: str) -> Markup:
    """After a possessive, a bare key would read as what is possessed."""
    return _LINK.format(key=key, name=name, shown=f"({key})" if name.endswith(_POSSESSIVES) else key)


def _emphasized(html: Markup) -> Markup:
    """Stars around words, as in Markdown. One between figures, as in 7*7, is just a star."""
    for stars, tag in ((r"\*\*", "b"), (r"\*", "i")):
        html = Markup(
            re.sub(rf"(?<![\w*]){stars}(?=\S)([^*]+)(?<=\S){stars}(?![\w*])", rf"<{tag}>\1</{tag}>", str(html))
        )
    return html


def _owning(name: str, possessive: str) -> str:
    """Crake’s is already possessive."""
    return name if name.endswith(_POSSESSIVES) else name + possessive


def plain(html: str) -> str:
    return " ".join(Markup(_RUN_IN.sub(r"\1:", str(html)).replace("</p>", " ")).striptags().split())


def with_stop(text: str) -> Markup:
    html = escape(text)
    words = html.striptags()
    if not words or Text.of(words).is_sentence:
        return html
    return html[:-1] + ".”" if html.endswith("”") else html + "."
