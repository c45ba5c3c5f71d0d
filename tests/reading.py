"""Reading what zinegen makes."""

import io
import json
from functools import cache
from math import atan2, degrees, hypot

import pikepdf
import pypdfium2
import pypdfium2.raw as pdfium

import zinegen
from zinegen.city.ground import CitySpec, city_roller
from zinegen.city.growth import roll_city
from zinegen.tables import Library

LISTS = ("pubs", "merchants", "npcs", "rumors", "encounters", "situations", "sites")


@cache
def made(document, **options):
    return zinegen.make(document, **{"seed": "eel-lantern", **options})


def data(document, **options):
    return json.loads(made(document, format="json", **options).data)


def items(document, **options):
    whole = data(document, **options)
    return {item["id"]: item for kind in LISTS for item in whole.get(kind, ())}


@cache
def city_and_roller(seed="eel-lantern", games=1, **spec):
    library, asked = Library(), CitySpec(seed, **spec)
    city = roll_city(asked, library, games)
    return city, city_roller(asked, library, city)


def pages(pdf):
    return list(pypdfium2.PdfDocument(pdf))


def sizes(pdf):
    return [tuple(round(side, 1) for side in page.get_size()) for page in pages(pdf)]


def text(page, box=None):
    """`box` is left, bottom, right, top."""
    return " ".join(page.get_textpage().get_text_bounded(*(box or ())).split())


def letters(text):
    """Text as it can be compared with a PDF's, whose spaces and hyphens depend on where its lines break."""
    return "".join(filter(str.isalnum, text)).lower()


def type_sizes(page):
    """The size of every letter, in points."""
    found, textpage, matrix = set(), page.get_textpage(), pdfium.FS_MATRIX()
    for index in range(textpage.count_chars()):
        if chr(pdfium.FPDFText_GetUnicode(textpage, index)).isalnum():
            pdfium.FPDFText_GetMatrix(textpage, index, matrix)
            found.add(round(pdfium.FPDFText_GetFontSize(textpage, index) * hypot(matrix.a, matrix.b), 2))
    return found


def fonts(pdf):
    """Each font's name, and whether it is embedded."""
    with pikepdf.open(io.BytesIO(pdf)) as opened:
        described = [it for it in opened.objects if isinstance(it, pikepdf.Dictionary) and "/FontName" in it]
        return {str(font.FontName): "/FontFile2" in font or "/FontFile3" in font for font in described}


def ink(page):
    """The share of the page that is inked."""
    picture = page.render(scale=4, grayscale=True).to_pil().convert("L").point(lambda gray: 255 - gray)
    counts = picture.histogram()
    return sum(level * count for level, count in enumerate(counts)) / 255 / sum(counts)


def fullness(page, foot=34):
    """How far down its page the last ink above the footer lies."""
    picture = page.render(scale=1, grayscale=True).to_pil().convert("L").point(lambda gray: 255 * (gray < 230))
    body = picture.crop((0, 0, picture.width, picture.height - foot))
    return body.getbbox()[3] / body.height


def bookmarks(pdf):
    """Each one's words, and the number of its page."""
    document = pypdfium2.PdfDocument(pdf)
    return [(mark.get_title(), mark.get_dest().get_index() + 1) for mark in document.get_toc()]


def links(pdf, numbers=None):
    """The words under each link on those pages, and the number of the page that it leads to."""
    found = []
    with pikepdf.open(io.BytesIO(pdf)) as opened:
        for number, (page, drawn) in enumerate(zip(opened.pages, pages(pdf), strict=True), 1):
            words = drawn.get_textpage()
            for link in page.get("/Annots", ()) if numbers is None or number in numbers else ():
                left, bottom, right, top = map(float, link.Rect)
                middle = (bottom + top) / 2
                under = words.get_text_bounded(left + 0.5, middle - 2, right - 0.5, middle + 1)
                found.append((" ".join(under.split()), opened.pages.index(pikepdf.Page(link.Dest[0])) + 1))
    return found


def placed(pdf):
    """For each side, each page on it: its text, the box that it is clipped to, and how far it is turned clockwise."""
    sides = []
    with pikepdf.open(io.BytesIO(pdf)) as opened:
        for page, drawn in zip(opened.pages, pages(pdf), strict=True):
            sides.append([])
            for operands, operator in pikepdf.parse_content_stream(page, "cm re"):
                if str(operator) == "cm":
                    matrix = pikepdf.Matrix(*map(float, operands))
                    continue
                x, y, width, height = map(float, operands)
                area = matrix.transform(pikepdf.Rectangle(x, y, x + width, y + height))
                box = (area.llx, area.lly, area.urx, area.ury)
                sides[-1].append((text(drawn, box), box, round(degrees(atan2(-matrix.b, matrix.a))) % 360))
    return sides
