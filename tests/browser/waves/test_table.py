"""The Waves table: a duel between two browsers, and the sheet."""

from random import Random

import pytest
from playwright.sync_api import expect

from prismbox.games import waves
from prismbox.games.waves.board.mine import whole_mine
from prismbox.games.waves.board.questions import QuizMaster
from tests.browser.access.layout import check_layout
from tests.browser.users.hunter import (
    PIECES,
    Hunter,
    answers_on,
    arrange,
    gem,
    label,
    placed,
    point_at,
    wipe,
)
from tests.browser.users.visitor import middle
from tests.games.waves.mines import MINE, MIRRORED, OTHER
from tests.serving import mover


def placements(mine):
    return whole_mine(mine, PIECES)


def corners(mine):
    return {piece: tuple(sorted(map(tuple, points))) for piece, points in mine.items()}


def send_wave(visitor, name):
    visitor.tap(label(visitor, name))
    visitor.commit(visitor.button(f"Send wave {name}"))


def submit(visitor):
    visitor.tap("Solve")
    visitor.commit(visitor.button("Submit"))


@pytest.fixture
def hunter(seeded, visit):
    """Gives a visitor who is to act, and hunts MINE with two tries."""

    def sit(width=360):
        master, caller, rival = seeded.party("waves", 3)
        master.play(*waves.actions(MINE))
        visitor = visit(seeded, width).sit(caller)

        def wait_for_turn():
            if actions := rival.look()["legal_actions"]:
                rival.play(next(action for action in actions if action.startswith("cell")))
            assert visitor.state() == "deciding"

        wait_for_turn()
        visitor.caller, visitor.wait_for_turn = caller, wait_for_turn
        return visitor

    return sit


@pytest.fixture
def solo(edition, visit):
    """A visitor who hunts alone, on a phone."""
    caller = edition.create("waves", ["human"])
    visitor = visit(edition).sit(caller)
    assert visitor.state() == "deciding"
    visitor.caller = caller
    return visitor


def test_a_duel_between_a_desktop_and_a_phone_with_a_reload_midway(seeded, visit):
    host = visit(seeded, 1280).open("/new/waves")
    host.page.get_by_label("Your name").fill("North")
    host.page.locator("[name=master][value=player]").check()
    host.tap("Open the table and invite")
    expect(host.page.get_by_text("Waiting for 1 more player")).to_be_visible()
    guest = visit(seeded, 360, "phone.local").open(f"/t/{host.table}")
    guest.page.get_by_label("Your name").fill("South")
    guest.tap("Take a seat")

    for visitor, mine in ((host, MINE), (guest, OTHER)):
        assert visitor.state() == "deciding"
        arrange(visitor, placements(mine))
        visitor.page.reload()
        visitor.state()
        assert placed(visitor.page) == corners(mine)
        visitor.tap("Hide this mine")
        visitor.commit(visitor.button("Hide it"))

    rng, decide, turns = Random(0), Hunter(), 0
    while acting := seeded.http.get(f"/api/tables/{host.table}").json()["to_act"]:
        visitor = (host, guest)[acting[0]]
        assert visitor.state() == "deciding"
        if turns in (4, 5):
            arrange(visitor, placements(MIRRORED)[:2])
            before = placed(visitor.page), answers_on(visitor.page)
            visitor.page.reload()
            visitor.state()
            assert (placed(visitor.page), answers_on(visitor.page)) == before
            assert [len(each) for each in before] == [2, 2]
            wipe(visitor)
        if turns == 6:
            expect(host.page.locator(".own-mine .gems")).to_be_visible()
            guest.tap("Your mine")
            theirs = answers_on(guest.page)
            assert theirs == answers_on(host.page) != []
            guest.tap("Sheet")
        visitor.commit(decide(visitor, rng))
        turns += 1

    assert turns > 12
    for visitor, mine in ((host, OTHER), (guest, MINE)):
        visitor.expect_end()
        expect(visitor.prompt).to_contain_text("solved it after")
        master, answers = QuizMaster(placements(mine)), answers_on(visitor.page)
        assert answers == [master.answer(answer.question) for answer in answers]
    expect(guest.page.locator(".chips")).to_contain_text("North")


def test_a_tap_only_selects_and_all_that_matters_fits_a_small_phone(hunter):
    visitor = hunter()
    visitor.tap(label(visitor, "7"))
    visitor.tap("Cell E4")
    assert visitor.caller.look()["seq"] == 0
    visitor.commit(visitor.button("Ask E4"))
    needed = (".sheet", ".gem[data-piece=blue]", ".ask", ".answers button")
    for each in needed:
        expect(visitor.page.locator(each).first).to_be_in_viewport(ratio=0.99)
    assert visitor.overflow() == (0, 0)


def test_a_draft_is_ticked_against_the_real_answer_and_never_changes_it(hunter):
    visitor = hunter()
    red = placements(MIRRORED)[:1]
    real = QuizMaster(placements(MINE)).answer("6")
    assert QuizMaster(red).answer("6") != real
    arrange(visitor, red)
    send_wave(visitor, "6")
    assert answers_on(visitor.page)[-1] == real
    expect(visitor.page.locator(".fit").first).to_contain_text("× draft")
    wipe(visitor)
    arrange(visitor, placements(MINE))
    expect(visitor.page.locator(".fit").first).to_have_text("✓ fits")


def test_a_repeated_solution_is_stopped_but_one_with_red_mirrored_is_taken(hunter):
    visitor = hunter(1280)
    arrange(visitor, placements(MIRRORED))
    submit(visitor)
    visitor.wait_for_turn()
    visitor.tap("Solve")
    expect(visitor.alert).to_contain_text("You have tried exactly this mine")
    visitor.tap(gem(visitor.page, "red"))
    visitor.tap("Flip")
    assert placed(visitor.page) == corners(MINE)
    submit(visitor)
    assert visitor.caller.look()["view"]["solvers"] == [visitor.caller.seat]


def test_dragging_snaps_without_scrolling_and_an_illegal_place_is_kept_and_named(solo):
    visitor = solo
    page = visitor.page
    visitor.page.set_viewport_size({"width": 360, "height": 480})
    for piece, point in (("white-rhombus", (4.2, 3.1)), ("yellow", (3.9, 3.2))):
        visitor.drag(middle(gem(page, piece)), point_at(page, *point))
    assert page.evaluate("scrollY") == 0
    assert placed(page)["white-rhombus"] == corners(MINE)["white-rhombus"]
    expect(visitor.prompt).to_contain_text("overlap")
    expect(page.locator(".at-fault")).to_have_count(2)
    visitor.tap("Undo")
    assert list(placed(page)) == ["white-rhombus"]


def test_pencil_marks_survive_a_reload(solo):
    visitor = solo
    visitor.tap("Pencil")
    for cell in ("A1", "B2", "C3", "B2"):
        visitor.tap(f"Cell {cell}")
    visitor.page.reload()
    expect(visitor.page.locator(".pencil")).to_have_count(2)


def test_after_the_game_every_answers_route_can_be_shown(edition, visit):
    caller = edition.create("waves", ["human"])
    for name in ("1", "7", "H"):
        caller.play(f"wave {name}")
    for mine in (MINE, OTHER):
        caller.play("solve", *waves.actions(mine))
    visitor = visit(edition, 1280).sit(caller)
    assert visitor.state() == "over"
    routes = set()
    for row in visitor.page.locator(".answers button").all():
        visitor.tap(row)
        expect(row).to_have_attribute("aria-pressed", "true")
        routes.add(visitor.page.locator(".ray").first.evaluate("ray => ray.outerHTML"))
    assert len(routes) == 3


def test_turn_stays_under_the_finger_and_moving_a_gem_arms_no_question(solo):
    visitor = solo
    page = visitor.page
    arrange(visitor, placements(MINE)[2:3])
    visitor.tap(gem(page, "blue"))
    place = middle(visitor.button("Turn"))
    for _ in range(3):
        visitor.tap("Turn")
        assert middle(visitor.button("Turn")) == pytest.approx(place, abs=1)
    visitor.tap("Cell C8")
    expect(page.locator(".ask")).to_have_text("Pick a label or a cell")


@pytest.mark.parametrize("path", [None, "/waves/daily"])
def test_asking_about_a_cell_under_a_gem_lets_go_of_the_gem(seeded, visit, path):
    visitor = visit(seeded)
    page = visitor.page
    page.route("**/par", lambda route: route.abort())
    visitor.open(path) if path else visitor.sit(seeded.create("waves", ["human"]))
    visitor.state()
    arrange(visitor, placements(MINE)[2:3])
    before = placed(page)
    visitor.tap(label(visitor, "7"))
    page.touchscreen.tap(*point_at(page, 1.5, 7.5))
    visitor.commit(visitor.button("Ask H2"))
    visitor.tap("Cell B9")
    expect(page.locator(".ask")).to_have_text("Ask B9")

    page.touchscreen.tap(*point_at(page, 2.5, 7.5))
    visitor.tap(page.locator(".answers button").first)
    visitor.tap("Cell C8")
    expect(page.locator(".ask")).to_have_text("Ask C8")
    assert placed(page) == before


# What moves inside an element: its class, its colour, when it starts and how long it takes.
MOTION = """(element) => element.getAnimations({ subtree: true }).map(({ effect }) => {
    const { delay, duration } = effect.getComputedTiming();
    return [effect.target.classList[0], effect.target.getAttribute("fill"), delay, duration];
})"""
# Holds every animation at its start, so that none is over before it is looked at.
HOLD = """() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(".mine * { animation-play-state: paused !important }");
    document.adoptedStyleSheets.push(sheet);
}"""


def test_an_answer_arrives_alike_whatever_its_route_and_travels_it_at_the_end(seeded, visit):
    party = seeded.party("waves", 3)
    party[0].play(*waves.actions(MINE))
    visitor = visit(seeded, 1280, pace="Fast").sit(party[1])
    page, timings = visitor.page, []
    visitor.stage.wait_for()
    page.evaluate(HOLD)
    for name in ("10", "E"):
        mover(party).play(f"wave {name}")
        answer = QuizMaster(placements(MINE)).answer(name)
        expect(page.locator(".arrival .unanswered")).to_contain_text(name)
        expect(page.locator(".plate")).to_have_text(answer.colour)
        timings.append([times for _, _, *times in page.locator(".arrival").evaluate(MOTION)])
    assert timings[0] == timings[1] != []
    expect(page.locator(".gems")).to_have_count(0)

    mover(party).play("solve", *waves.actions(MINE))
    visitor.expect_end()
    visitor.tap(label(visitor, "10"))
    ray = page.locator(".ray")
    sparks = [rest for kind, *rest in ray.evaluate(MOTION) if kind == "spark"]
    assert [fill for fill, _, _ in sparks] == ["#dfe5f5", "#f4f6fb", "#f4f6fb"]
    assert [delay for _, delay, _ in sparks[1:]] == pytest.approx(
        [delay + duration for _, delay, duration in sparks[:-1]], abs=0.1
    )
    page.emulate_media(reduced_motion="reduce")
    assert ray.evaluate(MOTION) == []


def test_five_long_names_leave_a_small_phone_its_whole_sheet(seeded, visit):
    host = seeded.create("waves", ["human"] * 5, name="Maximiliana Wolkenstein", master="computer")
    party = [host, *(host.spectator().join(f"{n} Maximiliana Wolkenstein") for n in range(4))]
    visitor = visit(seeded, viewport={"width": 360, "height": 560}).sit(mover(party))
    visitor.state()
    for each in (".sheet", ".chip.acting", ".sheet-tools", ".ask"):
        expect(visitor.page.locator(each)).to_be_in_viewport(ratio=0.99)
    check_layout(visitor)
