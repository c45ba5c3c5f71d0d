"""What the tests ask of printed text."""

import re

SEAMS = {
    "an unfilled slot": r"\$|\[\[|[{}]|\bNone\b",
    "a wrong “a”": r"\b[Aa] (?!uni|us[eu]|ur[ai]|eu|ewe|one\b|once|and\b|or\b|is\b)[aeiou]",
    "a wrong “an”": r"\b[Aa]n (?!hour|hono|honest|heir|herb)[b-df-hj-np-tv-z]",
    "two articles": r"(?i)\b(?:an?|the) (?:an?|the)\b(?!-)",
    "a wrong plural": r"(?<![\w-])(?:1|[Oo]ne) (?:beggars|drunks|days|hours|guards|priests|weeks)\b",
    "a small letter after a stop": r"(?<!\bCo)(?<!\bSt)(?<!Bros)[.!?] (?!d\d)[a-z]",
    "a doubled stop": r"[.!?]”?\.|[,;:] ?[,.;]| [,.;:]|\(\)",
    "a doubled word": r"\b(?!had\b|that\b|very\b)([a-z]{2,}) \1\b(?!-)",
    "a doubled possessive": r"’s’s",
    "a straight quote": r"['\"]",
}


def seams(text):
    """Each fault in a text, with the words around it."""
    return [
        f"{fault}: {text[max(0, found.start() - 40) : found.end() + 40]}"
        for fault, pattern in SEAMS.items()
        for found in re.finditer(pattern, text)
    ]


def words(text):
    """The words of a text. Bare figures, such as a stat line's, are not words."""
    return [word for word in text.split() if re.search(r"[^\W\d]", word)]
