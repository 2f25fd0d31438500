"""No text overlaps or is cut, on any page, sheet or size of screen, in either theme."""

import json

import pytest

import prismbox
from tests.browser.access.audit import audit_everywhere
from tests.browser.access.layout import THEMES, check_layout, text_faults
from tests.browser.tables.test_review import OPTIONS, opening
from tests.playing import GAMES, finished

LONG_NAME = "Anastasia Featherstonehaugh-Smythe III"
# What paper leaves inside its margins, in CSS pixels.
A4 = {"width": 718, "height": 1047}
PRINTED = {
    "/print/elements": ".print-sheet",
    "/print/spectrum": ".print-sheet",
    "/waves/print": ".paper",
    "/waves/print?page=puzzles&solutions=yes": ".paper",
}
# Each holds one fault, which the check must name.
FAULTY = {
    "<p style='width: 30px; overflow: hidden'>Spectrum</p>": "is cut by <p",
    "<p style='width: 30px; background: red'>Spectrum</p>": "is cut by <p",
    "<p style='height: 12px; overflow: hidden'>Spectrum</p>": "is cut by <p",
    "<p style='margin-left: 340px'>Spectrum</p>": "is cut by <body",
    "<p>Waves</p><p style='margin-top: -16px'>Clues</p>": "overlaps",
    "<svg><text x='40' y='9'>128</text><text x='55' y='9'>64</text>": "overlaps",
    "<svg><text x='50' y='15'>Deck</text><rect width='50' height='30' />": "under",
}


def test_the_check_finds_each_kind_of_fault(server, visit):
    page = visit(server).open("/t/nope").page
    page.locator("main").wait_for()
    # The page's policy allows no style attribute.
    show = """(html) => {
        document.body.innerHTML = html.replaceAll("style=", "data-style=");
        for (const each of document.querySelectorAll("[data-style]"))
            each.style.cssText = each.dataset.style;
    }"""
    for html, fault in FAULTY.items():
        page.evaluate(show, html)
        assert [fault in each for each in text_faults(page)] == [True], html


@pytest.mark.parametrize("path", PRINTED)
def test_printed_sheets(server, visit, path):
    visitor = visit(server, 1280).open(path)
    page = visitor.page
    page.locator(PRINTED[path]).first.wait_for()
    check_layout(visitor)
    page.set_viewport_size(A4)
    for theme in THEMES:
        page.emulate_media(media="print", color_scheme=theme)
        assert text_faults(page) == []
        colours = page.locator(f"html, {PRINTED[path]}").evaluate_all(
            "all => all.map((each) => getComputedStyle(each).backgroundColor)"
        )
        assert set(colours) <= {"rgb(255, 255, 255)", "rgba(0, 0, 0, 0)"}


def test_a_rooms_pages_and_sheets(seeded, visit):
    host = seeded.create("clues", ["human", "human", "human", "expert"], LONG_NAME)
    guest = host.join("Tia")
    visitor = visit(seeded).sit(host)
    visitor.button("Add a bot").wait_for()
    audit_everywhere(visitor)
    third = host.join(LONG_NAME)
    visitor.stage.wait_for()
    for sheet in ("Room: 1", "Settings", "Log", "Rules"):
        visitor.tap(sheet)
        check_layout(visitor)
        visitor.tap("Close")
    for caller in (guest, third, host):
        caller.ask("POST", "/resign")
    visitor.expect_end()
    check_layout(visitor)
    for link in ("Pick another game", "Spectrum!"):
        visitor.tap(visitor.link(link))
        check_layout(visitor)


@pytest.mark.parametrize("game", GAMES)
def test_reviews(server, visit, game):
    visitor = visit(server).open("/review")
    state = finished(prismbox.load(game, **OPTIONS.get(game, {})).new(1))
    opening(visitor, json.dumps(state.record()))
    visitor.tap("Where it turned")
    visitor.tap(visitor.page.locator(".remark").first)
    audit_everywhere(visitor)
    visitor.page.get_by_role("slider").press("End")
    check_layout(visitor)
