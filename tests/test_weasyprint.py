"""What the press assumes of WeasyPrint and of the machine. Run these before allowing a new major version."""

import ntpath
import os
import re
import socket
from pathlib import PureWindowsPath
from types import SimpleNamespace

import pytest

from zinegen.press import pango
from zinegen.resources import STYLES, file_at, is_on_another_share

pango.require_pango()

from weasyprint import HTML  # noqa: E402

from zinegen.press.log import listening  # noqa: E402
from zinegen.press.typeset import _Fetcher  # noqa: E402

BOX = "position: absolute; left: 10px; top: 20px; width: 30px; height: 40px; margin: 0"


def test_anchors_and_links_are_left_top_right_and_bottom_in_pixels():
    html = f'<style>@page {{ margin: 0 }}</style><a id="here" href="#here" style="{BOX}"></a>'
    (page,) = HTML(string=html).render().pages
    ((kind, target, area, _),) = page.links
    assert (page.anchors["here"], tuple(area)) == ((10, 20, 40, 60), (10, 20, 40, 60))
    assert (kind, target) == ("internal", "here")


def test_an_element_that_runs_on_is_an_anchor_of_each_of_its_pages():
    document = HTML(string='<div id="leaf"><p>a</p><p style="break-before: page">b</p></div>').render()
    assert ["leaf" in page.anchors for page in document.pages] == [True, True]


def test_a_bookmark_has_its_level_words_and_place():
    (page,) = HTML(string=f'<style>@page {{ margin: 0 }}</style><h2 style="{BOX}">Pubs</h2>').render().pages
    ((level, words, at, _),) = page.bookmarks
    assert (level, words, at[1]) == (2, "Pubs", 20)


def test_a_missing_letter_is_logged_when_it_is_drawn():
    with listening() as log:
        HTML(string="<p>\U00012f90</p>").write_pdf()
    assert (log.missing_letters, log.complaints) == ({"\U00012f90"}, [])


def test_pangos_version_can_be_read():
    assert re.fullmatch(r"WeasyPrint 70\.[\d.]+, Pango 1\.\d\d", pango.versions())


@pytest.mark.parametrize("command", [("deck", "-n", 1), pytest.param(("packet",), marks=pytest.mark.slow)])
def test_neither_process_leaves_its_copies_of_the_fonts_behind(run, tmp_path, command):
    (temporary := tmp_path / "temporary").mkdir()
    assert run(*command, env=os.environ | {"TMPDIR": str(temporary)}).returncode == 0
    assert list(temporary.glob("weasyprint*")) == []


@pytest.mark.parametrize(
    ("path", "refused"),
    [
        ("//nas/games/town/map.png", False),
        ("//NAS/Games/town/map.png", False),
        ("C:/elsewhere/map.png", False),
        ("//nas/other/town/map.png", True),
        ("//stranger/games/town/map.png", True),
        ("//?/UNC/stranger/games/map.png", True),
    ],
)
def test_only_a_share_that_holds_one_of_the_folders_is_looked_at(path, refused):
    folders = [PureWindowsPath("//nas/games/town"), PureWindowsPath("C:/zinegen/styles")]
    assert is_on_another_share(PureWindowsPath(path), folders) == refused


def test_a_file_on_a_share_is_found_by_its_address_and_no_other_share_is_touched(monkeypatch):
    touched = []

    class OnWindows(PureWindowsPath):
        def resolve(self):
            touched.append(self.drive)
            return OnWindows(ntpath.normpath(self))

        def is_file(self):
            return True

    monkeypatch.setattr("zinegen.resources.Path", OnWindows)
    town = OnWindows("//nas/games/my town")
    assert file_at((town / "Łódź.png").as_uri(), [town]) == town / "Łódź.png"
    for address in ("file://nas/games/my%20town/../a.png", "file://stranger/games/a.png", "file:////stranger/a/b.png"):
        assert file_at(address, [town]) is None
    assert set(touched) == {town.drive}


def test_a_host_is_never_looked_up_and_leads_to_no_local_file(monkeypatch):
    asked = []
    monkeypatch.setattr(socket, "gethostbyname", asked.append)
    font = STYLES / "fonts" / "Anton-Regular.ttf"
    for address in (f"file://stranger{font.as_posix()}", f"file:/{font.as_posix()}"):
        with pytest.raises(ValueError, match="outside the folders"):
            _Fetcher([STYLES]).fetch(address)
    assert asked == []


def test_on_macos_homebrews_folder_is_searched_after_the_users_own(monkeypatch):
    monkeypatch.setattr(pango, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setenv("DYLD_FALLBACK_LIBRARY_PATH", "/mine")
    monkeypatch.setenv("HOME", "/Users/gm")
    monkeypatch.delenv("HOMEBREW_PREFIX", raising=False)
    pango.require_pango()
    pango.require_pango()
    assert os.environ["DYLD_FALLBACK_LIBRARY_PATH"] == "/mine:/opt/homebrew/lib:/Users/gm/lib:/usr/local/lib:/usr/lib"
