"""What a campaign says of its book: the title, the author's chapters, and their order."""

from collections.abc import Collection
from pathlib import PurePosixPath

from zinegen.campaign.folder import Campaign
from zinegen.campaign.links import folded
from zinegen.errors import ZinegenError, suggest
from zinegen.prep.source import CHAPTERS, Book
from zinegen.text.english import yes_or_no


def book_of(campaign: Campaign) -> Book:
    """What is amiss is left among the vault's doubts."""
    it, vault, own, left_out = campaign.settings, campaign.vault, dict[str, tuple[str, str]](), set[str]()
    for fault in vault.chapter_faults:
        raise fault
    for path, note in vault.chapters.items():
        file = PurePosixPath(path)
        name, front = f"chapters/{folded(file.stem)}", note.front.plain
        body = note.untitled_body
        own[name] = str(front.get("title") or note.title or file.stem), vault.prose(body, note)
        if yes_or_no(str(front.get("omitted"))):
            left_out.add(name)
    cover, plan = (
        vault.picture(name, campaign.typed.place_of([field])) if name else ""
        for field, name in (("cover", it.cover), ("map", it.map))
    )
    return Book(
        title=it.title,
        subtitle=it.subtitle,
        author=it.author,
        blurb=it.blurb,
        cover=cover,
        map=plan,
        chapters=tuple(name for name in _in_order(campaign, own) if name not in left_out),
        own=own,
    )


def _in_order(campaign: Campaign, own: Collection[str]) -> list[str]:
    """The author's chapters that `city.yaml` does not name go before the rules."""
    order = []
    for index, asked in enumerate(campaign.settings.chapters):
        word = folded(asked)
        name = word if word in CHAPTERS else f"chapters/{word.rpartition('/')[2].removesuffix('.md')}"
        if name in (*CHAPTERS, *own):
            order.append(name)
        else:
            hint = suggest(asked, [*CHAPTERS, *(name.partition("/")[2] for name in own)])
            place = campaign.typed.place_of(["chapters", index])
            campaign.vault.doubts.append(ZinegenError(f'there is no chapter named "{asked}"', hint, place))
    last = next((index for index, name in enumerate(order) if name in ("rules", "index")), len(order))
    order[last:last] = [name for name in own if name not in order]
    return list(dict.fromkeys(order))
