"""Print-and-play, measured in the PDF that Chromium prints."""

import subprocess
import sys
from collections import Counter
from itertools import pairwise

import pytest
from playwright.sync_api import expect

import prismbox
from tests.browser.audit import audit
from tests.browser.pdf import page_count, pages_of, strokes_on

PAPERS = {"A4": (210, 297), "Letter": (215.9, 279.4)}
LEAST_MARGIN = 6


def near(millimetres):
    return pytest.approx(millimetres, abs=0.1)


def pieces_on(page):
    page.locator(".leaf").first.wait_for()
    return Counter(page.locator("[data-piece]").evaluate_all("a => a.map(g => g.dataset.piece)"))


def cuts_on(sheet, paper):
    """They are drawn first, and must all be within a printer's reach."""
    cuts = next(strokes_on(sheet))
    for point in (point for run in cuts for point in run):
        for along, length in zip(point, PAPERS[paper], strict=True):
            assert LEAST_MARGIN - 0.3 < along < length - LEAST_MARGIN + 0.3
    return cuts


def gaps_in(grid, axis):
    lines = sorted(start[axis] for start, end in grid if start[axis] == near(end[axis]))
    return [after - before for before, after in pairwise(lines)]


def test_the_form_leads_to_cards_of_true_size_on_both_papers(server, visit):
    visitor = visit(server).open("/new/elements?players=5&hand_limit=7&starting_hand=4")
    with visitor.context.expect_page() as opening:
        visitor.tap(visitor.link("Print and play"))
    page = visitor.open(opening.value.url.removeprefix(server.url)).page
    assert pieces_on(page) == prismbox.load("elements").box
    first = page.locator(".leaf.first")
    for words in ("Daniel Wilkins", "83 cards and 17 whites", "5 players", "exchanging: 7"):
        expect(first).to_contain_text(words)
    expect(first.locator("li")).to_have_count(2)
    assert visitor.overflow()[0] == 0

    for paper in PAPERS:
        cover, *sheets = pages_of(page.pdf(format=paper))
        assert len(sheets) == 12
        (ruler,) = strokes_on(cover)
        assert ruler[101][0][0] - ruler[1][0][0] == near(100)
        cuts = cuts_on(sheets[0], paper)
        assert (gaps_in(cuts, 0), gaps_in(cuts, 1)) == (near([63] * 3), near([88] * 3))

    page.goto(f"{server.url}/print/clues")
    expect(page.get_by_role("alert")).to_contain_text("has no list of components")


def test_the_file_needs_no_server_and_has_an_own_lists_tiles_at_true_size(visit, tmp_path):
    own = "20 red -999, 20 blue 5, 1 white 250, 12 x-10, 1 pass-left"
    command = [sys.executable, "-m", "prismbox", "print", "spectrum", "--set", f"components={own}"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    visitor = visit(tmp_path).open("/spectrum-print.html")
    page = visitor.page
    assert pieces_on(page) == prismbox.load("spectrum", components=own).box
    expect(page.get_by_role("row", name="Tile multipliers")).to_contain_text("12×−10")
    audit(visitor)

    assert page_count(page.pdf(format="A4")) == 5
    _, tiles, _, _, modifiers = pages_of(page.pdf(format="Letter"))
    hexes = [[x for x, _ in corners] for corners in cuts_on(tiles, "Letter")]
    assert [max(each) - min(each) for each in hexes] == near([40] * 20)
    cuts = cuts_on(modifiers, "Letter")
    assert (gaps_in(cuts, 0), gaps_in(cuts, 1)) == (near([18] * 9), near([18] * 2))
