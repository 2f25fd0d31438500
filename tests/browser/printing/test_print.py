"""Print-and-play, measured in the PDF that Chromium or WebKit prints."""

import shutil
import subprocess
import sys
from collections import Counter
from itertools import pairwise
from math import ceil
from pathlib import Path

import pytest
from playwright.sync_api import expect

import prismbox
from tests.browser.access.audit import audit
from tests.browser.printing.pdf import page_count, pages_of, strokes_on

PAPERS = {"A4": (210, 297), "Letter": (215.9, 279.4)}
LEAST_MARGIN = 9.5
WITHOUT_PAGE_RULES = """() => {
    const strip = (holder) => {
        for (let at = holder.cssRules?.length ?? 0; at--; )
            if (holder.cssRules[at] instanceof CSSPageRule) holder.deleteRule(at);
            else if (holder.cssRules[at] instanceof CSSGroupingRule) strip(holder.cssRules[at]);
    };
    [...document.styleSheets].forEach(strip);
}"""


def near(millimetres):
    """Browsers round a page's width to whole pixels."""
    return pytest.approx(millimetres, rel=0.002, abs=0.1)


def pieces_on(page):
    page.locator(".print-sheet").first.wait_for()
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


def test_the_form_leads_to_cards_of_true_size_on_both_papers(edition, visit):
    visitor = visit(edition).open("/new/elements?players=5&hand_limit=7&starting_hand=4")
    with visitor.context.expect_page() as opening:
        visitor.tap(visitor.link("Print and play"))
    page = visitor.open(opening.value.url.removeprefix(edition.url)).page
    assert pieces_on(page) == prismbox.load("elements").box
    first = page.locator(".print-sheet.first")
    for words in ("Daniel Wilkins", "83 cards and 17 whites", "5 players", "exchanging: 7"):
        expect(first).to_contain_text(words)
    expect(first.locator("li")).to_have_count(2)
    assert visitor.overflow()[0] == 0

    for paper in PAPERS:
        cover, *sheets = pages_of(page.pdf(format=paper))
        assert len(sheets) == 13
        (ruler,) = strokes_on(cover)
        assert ruler[101][0][0] - ruler[1][0][0] == near(100)
        cuts = cuts_on(sheets[0], paper)
        assert (gaps_in(cuts, 0), gaps_in(cuts, 1)) == (near([88] * 2), near([63] * 4))

    page.goto(f"{edition.url}/print/clues")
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
    assert [max(each) - min(each) for each in hexes] == near([40] * 18)
    cuts = cuts_on(modifiers, "Letter")
    assert (gaps_in(cuts, 0), gaps_in(cuts, 1)) == (near([18] * 9), near([18] * 2))


def margins(millimetres):
    return dict.fromkeys(("top", "right", "bottom", "left"), f"{millimetres}mm")


def assert_true_size(pdf, paper, game, ends, cards_down):
    """And that no sheet runs over, into the margin or on to another page."""
    cover, first, *_, last = pages = [*pages_of(pdf)]
    (ruler,) = strokes_on(cover)
    assert ruler[101][0][0] - ruler[1][0][0] == near(100)
    cuts = cuts_on(first, paper)
    heights = [y for run in cuts for _, y in run]
    assert ends - 1 < min(heights) < max(heights) < PAPERS[paper][1] - ends + 1
    if game == "elements":
        assert (gaps_in(cuts, 0), gaps_in(cuts, 1)) == (near([88] * 2), near([63] * cards_down))
        assert len(pages) == 1 + ceil(100 / (2 * cards_down))
    else:
        assert [max(run)[0] - min(run)[0] for run in cuts] == near([40] * 18)
        assert gaps_in(cuts_on(last, paper), 0) == near([18] * 9)
        assert len(pages) == 5


@pytest.mark.parametrize("game", ["elements", "spectrum"])
def test_the_sizes_are_true_in_a_browser_that_ignores_page_rules(edition, visit, game):
    page = visit(edition).open(f"/print/{game}").page
    assert pieces_on(page)
    page.evaluate(WITHOUT_PAGE_RULES)
    for paper in PAPERS:
        # Chrome's own, and Firefox's.
        for margin in (10.16, 12.7):
            pdf = page.pdf(format=paper, margin=margins(margin))
            assert_true_size(pdf, paper, game, margin, cards_down=4)


@pytest.fixture
def print_in_webkit(needs, tmp_path):
    has_webkit = any(Path("/usr/lib").glob("*/girepository-1.0/WebKit2-4.1.typelib"))
    needs(has_webkit and shutil.which("xvfb-run"), "gir1.2-webkit2-4.1, python3-gi and xvfb")

    def printed(url, ready, paper, sides, ends):
        (out := tmp_path / "webkit.pdf").unlink(missing_ok=True)
        script = Path(__file__).with_name("webkit_print.py")
        words = [script, url, ready, out, *PAPERS[paper], sides, ends]
        command = ["xvfb-run", "--auto-servernum", "/usr/bin/python3", "-I", *map(str, words)]
        subprocess.run(command, check=True)
        return out.read_bytes()

    return printed


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "paper", "sides", "ends"),
    [
        ("elements", "Letter", 6.35, 20),
        ("elements", "A4", 15, 12.7),
        ("spectrum", "Letter", 12.7, 20),
    ],
)
def test_the_sizes_are_true_in_webkit(server, print_in_webkit, game, paper, sides, ends):
    pdf = print_in_webkit(f"{server.url}/print/{game}", ".print-sheet", paper, sides, ends)
    assert_true_size(pdf, paper, game, ends, cards_down=3)


def test_a_waves_sheet_takes_one_page_whatever_the_margins(server, visit, print_in_webkit):
    page = visit(server).open("/waves/print").page
    page.locator(".paper").wait_for()
    page.evaluate(WITHOUT_PAGE_RULES)
    for paper in PAPERS:
        assert page_count(page.pdf(format=paper, margin=margins(20))) == 1
    assert page_count(print_in_webkit(page.url, ".paper", "Letter", 6.35, 20)) == 1
