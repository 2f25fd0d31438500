"""The course and the sandbox."""

import re

from playwright.sync_api import expect

from prismbox.games.waves.board.grid import ENTRIES
from prismbox.games.waves.board.mine import from_data, is_legal
from prismbox.games.waves.board.questions import QuizMaster
from tests.browser.access.audit import audit, audit_everywhere
from tests.browser.access.layout import check_layout
from tests.browser.users.hunter import gem, label, place, placed, point_at
from tests.browser.users.visitor import NO_SHIELD
from tests.games.waves.course import gems_of, ideas

LABELS = """() => {
    const partners = document.querySelectorAll(".partner");
    return [...document.querySelectorAll(".label")].map(
        (each, at) => [each.getAttribute("aria-label"), partners[at].textContent],
    );
}"""


def cross_out(visitor):
    page = visitor.page
    row = point_at(page, 0.5, 2.5), point_at(page, 9.5, 2.5)
    visitor.drag(*row)
    expect(visitor.prompt).to_contain_text("7 more cells")
    visitor.tap("Undo")
    expect(page.locator(".pencil")).to_have_count(0)
    visitor.drag(*row)
    visitor.tap("Cell A1")
    expect(visitor.prompt).to_contain_text("No wave crossed A1.")
    expect(page.locator(".fit.fits")).to_have_count(1)
    visitor.tap("Undo")
    visitor.drag(point_at(page, 6.5, 0.5), point_at(page, 6.5, 7.5))


def try_wrongly(visitor):
    """At the first puzzle of one turn."""
    page = visitor.page
    place(visitor, *from_data({"white-rhombus": [[4, 4], [5, 5], [4, 6], [3, 5]]}))
    misfit = "Wave 4 came out at D, white. On your sheet it came out at E, white."
    expect(visitor.prompt).to_contain_text(misfit)
    page.reload()
    expect(visitor.prompt).to_contain_text(misfit)
    visitor.tap(label(visitor, "9"))
    expect(visitor.prompt).to_contain_text("no answer for wave 9")
    visitor.tap("Hint")
    expect(visitor.prompt).to_contain_text("cross at D4")
    expect(page.locator(".cell.lit")).to_have_attribute("aria-label", re.compile("^Cell D4"))
    audit_everywhere(visitor)
    visitor.tap("Idea")
    check_layout(visitor)
    page.go_back()
    visitor.tap("Show me")
    expect(visitor.prompt).to_contain_text("The solution.")
    expect(page.get_by_label("Lesson")).to_have_js_property("value", 2 / 14)
    visitor.tap("Back to your sheet")
    visitor.tap("Undo")


def test_the_whole_course_is_done_by_touch_and_leads_to_the_easy_puzzles(server, visit):
    visitor = visit(server)
    visitor.context.add_init_script(NO_SHIELD)
    page = visitor.open("/rules/waves").page
    visitor.tap(visitor.link(re.compile("^Course")))
    visitor.tap(visitor.link("Start"))
    for idea in ideas():
        expect(visitor.prompt).to_contain_text(idea["text"])
        visitor.tap(visitor.link("Try it"))
        for puzzle in idea["puzzles"]:
            expect(visitor.prompt).to_contain_text(puzzle["detail"])
            assert visitor.overflow() == (0, 0)
            if puzzle["id"] == "clear-2":
                check_layout(visitor)
            if puzzle["id"] == "turn-1":
                try_wrongly(visitor)
            if puzzle.get("isCrossingOut"):
                cross_out(visitor)
            else:
                for placement in gems_of(puzzle)[1]:
                    place(visitor, placement)
            expect(visitor.prompt).to_have_text(f"Solved! {puzzle['why']}")
            expect(page.locator(".fit.fits")).to_have_count(len(puzzle["waves"]))
            if puzzle["id"] == "back-1":
                audit_everywhere(visitor)
                visitor.tap(visitor.link("Course"))
                expect(page.locator(".done")).to_have_count(6)
                expect(visitor.link("Continue")).to_have_attribute("href", re.compile("back-2$"))
                page.go_back()
            visitor.tap(page.locator(".dock .primary"))
    onwards = visitor.link("Try an easy puzzle")
    expect(onwards).to_have_attribute("href", "/waves/puzzles?grade=easy&number=1")
    check_layout(visitor)
    visitor.open("/waves/course?step=nowhere")
    expect(page.get_by_role("alert")).to_contain_text("no step")
    expect(page.locator(".course-head")).to_contain_text("14 of 14 puzzles solved")
    expect(onwards).to_be_visible()
    audit(visitor)


def assert_labels_show(page, pieces):
    """Each label's colour and partner are those of a mine of just these gems, as they lie."""
    mine = from_data({piece: placed(page)[piece] for piece in pieces})
    shown = {words.split(",")[0]: (words, partner) for words, partner in page.evaluate(LABELS)}
    for name, out, colour in map(QuizMaster(mine).answer, ENTRIES):
        way, partner = {name: (", came back", "⇄"), None: ("", "∅")}.get(
            out, (f", joins {out}", out)
        )
        assert shown[f"Label {name}"] == (f"Label {name}, {colour}{way}", partner)


def test_the_sandbox_follows_a_dragged_gem_tells_of_a_wave_and_is_kept(server, visit):
    visitor = visit(server, 1280).open("/waves/sandbox")
    page = visitor.page
    visitor.tap(label(visitor, "B"))
    expect(visitor.prompt).to_contain_text("Yellow and blue make green.")
    expect(page.locator(".route-steps li").first).to_contain_text("yellow gem turned it at B8")
    start = placed(page)
    assert_labels_show(page, start)
    audit_everywhere(visitor)

    page.mouse.move(*point_at(page, 5, 4))
    page.mouse.down()
    page.mouse.move(*point_at(page, 5, 2), steps=2)
    expect(label(visitor, "B")).to_have_attribute("aria-label", "Label B, white, joins 5")
    assert_labels_show(page, start)
    page.mouse.move(*point_at(page, 7, 6), steps=2)
    page.mouse.up()
    expect(visitor.prompt).to_contain_text("The blue gem and the white rhombus overlap.")
    assert_labels_show(page, ["red", "yellow", "white-triangle"])
    check_layout(visitor)
    visitor.tap("Undo")

    gem(page, "yellow").press("t")
    expect(visitor.prompt).to_contain_text("Wave B came out at 8, yellow.")
    assert_labels_show(page, start)
    gem(page, "blackbody").press("ArrowUp")
    visitor.tap("Random mine")
    visitor.tap("All routes")
    mine = placed(page)
    assert set(mine) == {*start, "blackbody"}
    assert is_legal(from_data(mine))
    page.reload()
    expect(visitor.prompt).to_contain_text("Wave B ")
    expect(page.locator(".all-routes")).to_have_count(0)
    assert placed(page) == mine
    assert_labels_show(page, mine)
    visitor.tap("Clear")
    expect(visitor.prompt).to_contain_text("It met no gem")
    visitor.tap("Undo")
    assert placed(page) == mine
