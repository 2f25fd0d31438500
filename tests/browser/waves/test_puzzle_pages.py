"""Puzzles, on the screen and on paper."""

import re

import pytest
from playwright.sync_api import expect

from prismbox.games import waves
from prismbox.games.waves.board.mine import from_data
from prismbox.games.waves.board.questions import Answer
from prismbox.games.waves.puzzles.numbered import puzzle
from tests.browser.access.layout import check_layout
from tests.browser.printing.pdf import page_count
from tests.browser.users.hunter import answers_on, arrange, place, placed

pytestmark = pytest.mark.usefixtures("audited")


@pytest.fixture(scope="module")
def first(server):
    """The answers of the first easy puzzle, and its solution."""
    server.http.get("/api/waves/puzzles/easy/1").raise_for_status()
    answers = [Answer(**each) for each in puzzle("easy", 1)["answers"]]
    return answers, from_data(waves.analyse("\n".join(map(str, answers)))["mines"][0])


def link(visitor, name):
    return visitor.page.get_by_role("link", name=re.compile(f"^{name}"))


def test_a_puzzle_is_found_from_home_and_solved_across_a_reload(edition, visit, first):
    answers, (*most, last) = first
    visitor = visit(edition).open()
    page, finding = visitor.page, visitor.page.locator(".status-text")
    visitor.tap(link(visitor, "Puzzles"))
    visitor.tap(link(visitor, "Easy"))
    expect(page.locator(".answers button").last).to_be_in_viewport()
    assert re.search(r"/waves/puzzles/?\?grade=easy&number=1$", page.url)
    assert answers_on(page)[::-1] == answers
    assert visitor.overflow() == (0, 0)

    visitor.tap("Pencil")
    for cell in ("A1", "A2"):
        visitor.tap(f"Cell {cell}")
    visitor.tap("Undo")
    visitor.tap("Pencil")
    arrange(visitor, most)
    page.reload()
    expect(page.locator(".pencil")).to_have_count(1)
    assert len(placed(page)) == len(most)
    expect(finding).to_contain_text(f" of {len(answers)} fit")

    place(visitor, last)
    expect(finding).to_contain_text("Solved!")
    expect(page.locator(".fit.fits")).to_have_count(len(answers))
    visitor.tap(link(visitor, "Next puzzle"))
    expect(page.get_by_role("heading", level=1)).to_have_text("Easy 2")
    visitor.tap(link(visitor, "Puzzles"))
    expect(link(visitor, "Easy")).to_contain_text("Puzzle 2 · 1 solved")

    # A look at an old puzzle keeps the place.
    progress = '{"next": 4, "solved": [1, 2, 3]}'
    page.evaluate("kept => { localStorage['prismbox.waves.puzzles.easy'] = kept }", progress)
    visitor.open("/waves/puzzles?grade=easy&number=1")
    expect(link(visitor, "Next puzzle")).to_have_attribute("href", re.compile("number=4$"))
    visitor.tap(link(visitor, "Puzzles"))
    expect(link(visitor, "Easy")).to_contain_text("Puzzle 4 · 3 solved")


def test_a_solution_is_looked_up_by_number_and_asks_first(edition, visit, first):
    visitor = visit(edition, 1280).open("/waves/puzzles?grade=easy&number=0")
    page = visitor.page
    expect(page.get_by_role("alert")).to_contain_text("numbered from 1 to 999,999,999")
    page.get_by_label("Number").fill("1")
    visitor.tap("Open")
    visitor.tap("Solution")
    visitor.tap("Not yet")
    expect(page.locator(".gems")).to_have_count(0)
    visitor.tap("Solution")
    visitor.tap("Show it")
    stones = page.locator(".gems .gem-body")
    expect(stones).to_have_count(5)
    drawn = stones.evaluate_all("all => all.map(s => [...s.points].map(p => [p.x / 40, p.y / 40]))")
    assert {tuple(sorted(map(tuple, each))) for each in drawn} == {p.corners for p in first[1]}
    visitor.tap("Back to your sheet")
    assert placed(page) == {}


def test_a_hint_goes_on_from_the_sheet_and_the_steps_survive_a_reload(server, visit, first):
    visitor = visit(server).open("/waves/puzzles?grade=easy&number=1")
    page, words = visitor.page, visitor.page.locator(".status-text")
    visitor.tap("Hint")
    expect(words).to_contain_text("so it met no gem: row A is empty.")
    expect(page.locator(".emptied")).to_have_count(10)
    expect(page.locator(".is-cited")).to_contain_text("11 → A")
    visitor.tap("Put it on my sheet")
    expect(page.locator(".sheet .pencil")).to_have_count(10)
    visitor.tap("Hint")
    expect(words).to_contain_text("row H is empty.")
    visitor.tap("Close")

    visitor.tap("Solution")
    visitor.tap("Show it step by step")
    expect(words).to_contain_text("Step 1 of")
    for name in ("Next", "Next", "Back"):
        visitor.tap(name)
    page.reload()
    expect(words).to_contain_text(re.compile("Step 2 of .* row H is empty."))
    for part in (words, page.locator(".step-board")):
        expect(part).to_be_in_viewport(ratio=1)
    check_layout(visitor)
    page.evaluate("localStorage['prismbox.waves.puzzles.easy.1.step'] = 99")
    page.reload()
    expect(words).to_contain_text("that is the solution")
    visitor.tap("Put it on my sheet")
    expect(words).to_contain_text("Solved!")


UNINHERITED = """() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(":where(tspan) { dominant-baseline: auto }");
    document.adoptedStyleSheets.push(sheet);
}"""


def pages_printed(page):
    """On A4 and on Letter."""
    return [page_count(page.pdf(format=size)) for size in ("A4", "Letter")]


def assert_in_ink_and_on_the_paper(page):
    astray = page.locator(".paper > svg").evaluate_all("""papers => papers.flatMap(paper => {
        const edge = paper.getBoundingClientRect();
        const isGrey = (paint) => new Set(paint.match(/\\d+/g)?.slice(0, 3)).size < 2;
        return [...paper.querySelectorAll("text, path, rect, circle, polygon")].filter(each => {
            const box = each.getBoundingClientRect(), style = getComputedStyle(each);
            const spills = box.right > edge.right + 1 || box.bottom > edge.bottom + 1;
            const isInk = [style.fill, style.stroke].every(isGrey);
            return style.display !== "none" && (spills || !isInk);
        }).map(each => each.outerHTML);
    })""")
    assert astray == []


def test_the_solution_sheet_prints_on_one_page(edition, visit):
    visitor = visit(edition).open("/rules/waves")
    visitor.tap(link(visitor, "Print"))
    page = visitor.page
    sheet = page.get_by_role("img", name="Solution sheet")
    expect(sheet.locator(".disc")).to_have_count(3 * 36)
    expect(sheet.locator(".gem-body")).to_have_count(7)
    expect(sheet).to_contain_text("light purple")
    expect(sheet).to_contain_text("Junghee Choi and Wanjin Gill")
    assert visitor.overflow()[0] == 0
    assert_in_ink_and_on_the_paper(page)
    assert pages_printed(page) == [1, 1]


def test_puzzles_print_on_one_page_and_their_solutions_on_another(edition, visit, first):
    page = visit(edition).open("/waves/print?page=puzzles").page
    paper = page.get_by_role("img", name="Waves puzzles")
    expect(paper).to_contain_text(re.compile("Easy 1.*Easy 2.*Easy 3.*Easy 4"))
    expect(paper).to_contain_text("Junghee Choi and Wanjin Gill")
    for answer in first[0]:
        expect(paper).to_contain_text(f"{answer.exit or answer.question} {answer.colour}")
    assert pages_printed(page) == [1, 1]
    # In WebKit, a tspan does not inherit its baseline.
    page.evaluate(UNINHERITED)
    expect(paper.locator("tspan").first).to_have_css("dominant-baseline", "central")
    page.get_by_label("Solutions, on a second page").tap()
    solutions = page.get_by_role("img", name="Solutions")
    expect(solutions.locator("polygon:visible")).to_have_count(20)
    assert_in_ink_and_on_the_paper(page)
    assert pages_printed(page) == [2, 2]


OVERLAPS = """(paper) => {
    const texts = [...paper.querySelectorAll("text")].filter((each) => each.textContent.trim());
    const boxes = texts.map((each) => each.getBoundingClientRect());
    const covers = (box, x, y) => box.left < x && x < box.right && box.top < y && y < box.bottom;
    return texts.filter((_, at) => {
        const { left, right, top, bottom } = boxes[at], y = (top + bottom) / 2;
        const points = [left + 1, (left + right) / 2, right - 1];
        return boxes.some((box, other) => other !== at && points.some((x) => covers(box, x, y)));
    }).map((each) => each.textContent);
}"""
SIZES = "all => all.map((each) => getComputedStyle(each).fontSize)"


@pytest.mark.parametrize("query", ["page=sheet", "page=puzzles&solutions=yes"])
def test_a_printed_page_is_laid_out_alike_on_a_desktop_and_in_landscape(edition, visit, query):
    page = visit(edition, 1280).open(f"/waves/print?{query}").page
    papers = page.locator(".paper > svg")
    papers.first.wait_for()
    sizes = []
    # A phone, a desktop, and A4 paper on its side.
    for media, width, height in [("screen", 360, 640), ("screen", 1280, 800), ("print", 1123, 794)]:
        page.emulate_media(media=media)
        page.set_viewport_size({"width": width, "height": height})
        assert [text for paper in papers.all() for text in paper.evaluate(OVERLAPS)] == []
        assert_in_ink_and_on_the_paper(page)
        sizes.append(papers.locator("text").evaluate_all(SIZES))
    assert sizes == [sizes[0]] * 3
    assert page_count(page.pdf(format="A4", landscape=True)) == papers.count()
