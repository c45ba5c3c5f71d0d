"""Letters that no font can draw: finding them on their pages, and refusing to print blanks in their place."""

import unicodedata
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

import pypdfium2

from zinegen.errors import ZinegenError
from zinegen.press.galley import MissingLetter, SetLeaf, SetPage

AROUND = 30
"""How many letters are quoted on each side of a missing one."""
MOST_PLACES = 10
_HINT = (
    "install a font that has it, such as one of the Noto fonts, or name one in an @font-face rule in custom.css;"
    " or write it another way"
)


def with_missing_letters(leaves: Sequence[SetLeaf], letters: Collection[str]) -> list[SetLeaf]:
    """Return leaves that were set together, with each of these letters noted on the pages that have it.

    The pages' own text is searched, so that a letter is also found in a map, a picture or a style's `content`.
    """
    if not letters:
        return list(leaves)
    with pypdfium2.PdfDocument(leaves[0].pages[0].pdf) as pdf:
        written = [page.get_textpage().get_text_range() for page in pdf]
    # Some letters are drawn in parts, and it is the part that is reported, so each text is followed by its parts.
    texts = [text + " " * AROUND + unicodedata.normalize("NFKD", text) for text in written]
    if unplaced := [letter for letter in sorted(letters) if not any(letter in text for text in texts)]:
        raise ZinegenError(f"no font on this machine can draw {_named(unplaced[0])}", _HINT)

    def noted(page: SetPage) -> SetPage:
        """Return a page with the missing letters that its text has, in the order of reading."""
        text = texts[page.index]
        found = sorted(text.index(letter) for letter in letters if letter in text)
        return replace(page, missing=tuple(MissingLetter(text[at], _words_around(text, at)) for at in found))

    return [replace(leaf, pages=tuple(map(noted, leaf.pages))) for leaf in leaves]


def require_letters(pages: Iterable[tuple[str, SetPage]]) -> None:
    """Raise ZinegenError if any of these named pages has a missing letter. Each is reported where it first comes."""
    lines = []
    reported: set[str] = set()
    for name, page in pages:
        if new := [missing for missing in page.missing if missing.letter not in reported]:
            others = f" and {len(new) - 1} more" if len(new) > 1 else ""
            letters = f"{_named(new[0].letter)}{others}"
            lines.append(f'{name}: no font on this machine can draw {letters}, in "{new[0].words}"')
            reported.update(missing.letter for missing in new)
    if lines:
        raise ZinegenError("\n".join(lines[:MOST_PLACES]), _HINT)


def _named(letter: str) -> str:
    """Return a letter with its code point, or the code point alone if the letter cannot be shown."""
    code = f"U+{ord(letter):04X}"
    return code if unicodedata.category(letter).startswith("C") else f"{letter} ({code})"


def _words_around(text: str, at: int) -> str:
    """Return the words near a place in some text, without the broken ones at either end."""
    before, after = text[max(0, at - AROUND) : at], text[at : at + AROUND]
    if at > AROUND:
        before = before.split(" ", 1)[-1]
    if at + AROUND < len(text):
        after = after.rsplit(" ", 1)[0]
    return " ".join((before + after).split())
