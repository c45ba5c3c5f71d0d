"""The little grammar that rolled text needs: articles, plurals, numbers in words, and capitals."""

import re
from collections.abc import Sequence

_SMALL = (
    "no one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_TAKES_AN = re.compile(
    r"(?!uni(?![mnd])|us[eu]|ut[ei]|ur[ai]|eu|ewe|once|one\b)[aeiouáàâéèêíóöúü]|hour|honest|hono|heir|8|1[18]\b", re.I
)
_PLURALS = (
    (r"(?<!hu)(?<!sha)man$", "men"),
    (r"(kni|wi|thie|wol|dwar|el)fe?$", r"\1ves"),
    (r"(?<=[^aeiou])y$", "ies"),
    (r"(s|x|z|ch|sh)$", r"\1es"),
)
_ARTICLE = re.compile(r"(?<![\w’'-])([Aa])n? $")
_SENTENCE_END = re.compile(r"[.!?][”\"]? [“\"]?$|(?:^|[,:] )“$|:\* $")
_ANSWERS = dict.fromkeys(("true", "yes", "y", "on", "x"), True) | dict.fromkeys(("false", "no", "n", "off"), False)


def yes_or_no(word: str) -> bool | None:
    """Return True for a word that means yes, False for one that means no, and None for any other."""
    return _ANSWERS.get(word.lower())


def in_words(number: int) -> str:
    """Return a number spelled out if it is under a hundred, and otherwise in figures."""
    if not 0 <= number < 100:
        return f"{number:,}"
    if number < 20:
        return _SMALL.split()[number]
    tens = _TENS.split()[number // 10 - 2]
    return f"{tens}-{in_words(number % 10)}" if number % 10 else tens


def number_in(word: str) -> int | None:
    """Return the number from 1 to 99 that a word or figure names, if it names one."""
    return next((number for number in range(1, 100) if word.lower() in (str(number), in_words(number))), None)


def plural(noun: str, count: int = 2) -> str:
    """Return the noun's form for a count. An irregular noun is given in both forms: `goose/geese`."""
    one, _, many = noun.partition("/")
    if count == 1:
        return one
    if many:
        return many
    for ending, changed in _PLURALS:
        if re.search(ending, one):
            return re.sub(ending, changed, one)
    return f"{one}s"


def counted(number: int, noun: str) -> str:
    """Return a count with its noun: `1 pub`, `3 pubs`."""
    return f"{number:,} {plural(noun, number)}"


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def listed(items: Sequence[str]) -> str:
    """Return the items as a list in words: `a, b and c`."""
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def article_for(before: str, words: str) -> str:
    """Return `before`, with an "a" or "an" at its end made to suit the words that follow."""
    return _ARTICLE.sub(r"\1n " if _TAKES_AN.match(words) else r"\1 ", before)


def ends_sentence(before: str) -> bool:
    """Whether whatever follows `before` starts a sentence."""
    return bool(_SENTENCE_END.search(before[-5:]))
