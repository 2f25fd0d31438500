"""The Solver page, on a phone beside a real game."""

import json
import re

import pytest
from playwright.sync_api import expect

from prismbox.games import waves
from prismbox.games.waves.board.mine import from_data
from prismbox.games.waves.board.questions import QuizMaster
from tests.browser.access.layout import check_layout
from tests.browser.editions import served_only
from tests.browser.users.hunter import arrange, label
from tests.games.waves.mines import MINE, SEVEN_FIT
from tests.serving import until

pytestmark = pytest.mark.usefixtures("audited")

CALM = "No contradiction yet; a wrong answer can take several more to show."
NO_FIT = "No mine fits these answers"
ANALYSIS = "**/api/waves/analysis"
FROM_A_PHONE = (
    "Friday game\r\n\r\n1. n > k Sky Blue\r\n2. 3 > 3 Grey\r\n3. p > 8 Transparent\r\n"
    "4. 4 > 4 Purple\r\n5. g9 Yellow\r\n6. d5 Nothing"
)
MASTER = QuizMaster(from_data(MINE))
TRUTH = [str(MASTER.answer(name)) for name in [*map(str, range(1, 11)), *"ABCDEFGH"]]


@pytest.fixture(scope="module", autouse=True)
def _compiled(server):
    """Or the first test would wait for the compiler at the page."""
    server.http.post("/api/waves/analysis", json={"notes": SEVEN_FIT}).raise_for_status()


@pytest.fixture
def owner(edition, visit):
    visitor = visit(edition).open("/waves/solver")
    expect(finding(visitor)).to_contain_text("No answers yet")
    return visitor


def finding(visitor):
    return visitor.page.locator(".status-text")


def rows(visitor):
    return visitor.page.get_by_role("list", name="Answers").get_by_role("listitem")


def editor(visitor):
    visitor.tap("Text")
    return visitor.page.get_by_role("textbox", name="Notes")


def paste(visitor, text):
    editor(visitor).fill(text)
    visitor.tap("Board")


def note_wave(visitor, entry, exit, colour):
    visitor.tap(label(visitor, entry))
    visitor.tap(label(visitor, exit))
    visitor.tap(colour)


def falsified(*lines):
    return "\n".join(
        " ".join([*truth.split()[:2], "light purple"]) if line in lines else truth
        for line, truth in enumerate(TRUTH, 1)
    )


def test_answers_are_tapped_in_mended_removed_and_kept(owner):
    page = owner.page
    expect(page.locator("main")).to_contain_text(re.compile("Orapa Mine.*Playte's revised English"))
    owner.tap(label(owner, "N"))
    owner.tap(label(owner, "K"))
    expect(owner.button("grey")).to_be_in_viewport(ratio=1)
    expect(label(owner, "1")).to_be_in_viewport(ratio=1)
    owner.tap("pink")
    owner.tap(label(owner, "3"))
    owner.tap("It came back")
    owner.tap("grey")
    owner.tap("Cell G9")
    owner.tap("yellow")
    expect(finding(owner)).to_have_text(CALM)

    owner.tap(label(owner, "K"))
    owner.tap("Mend")
    owner.tap("sky blue")
    owner.tap(rows(owner).nth(1))
    owner.tap("Remove")
    page.get_by_label("The blackbody is in play").tap()
    owner.tap(label(owner, "4"))
    owner.tap("It was absorbed")
    page.reload()
    expect(rows(owner)).to_have_count(3)
    expect(finding(owner)).to_have_text(CALM)
    assert owner.overflow()[0] == 0

    owner.tap("Start afresh")
    owner.tap("Clear them")
    expect(rows(owner)).to_have_count(0)
    owner.tap("Undo")
    expect(editor(owner)).to_have_value("N K sky blue\nG9 yellow\n4 absorbed\n")


def test_nothing_is_spoiled_until_it_is_asked_for(owner):
    page, truth = owner.page, waves.analyse(SEVEN_FIT)
    spoilt = page.locator(".spoiler, .odds, .best-mark, .gem-body")
    paste(owner, FROM_A_PHONE)
    expect(finding(owner)).to_have_text(CALM)
    expect(rows(owner)).to_have_count(6)
    expect(spoilt).to_have_count(0)

    owner.tap("Count")
    expect(page.get_by_role("region", name="Count")).to_contain_text("7 mines fit")
    owner.tap("Best question")
    best = page.get_by_role("region", name="Best question").get_by_role("listitem").first
    question = truth["best_question"]
    expect(best).to_have_text(f"{question}{truth['bits'][question]:.2f} bits")
    owner.tap("Mines")
    expect(page.locator(".gallery .thumbnail")).to_have_count(7)
    owner.tap("Odds")
    cell, odds = next(each for each in truth["odds"].items() if 0 < each[1].get("nothing", 0) < 1)
    empty = round(100 * odds["nothing"])
    expect(page.locator(f".odds[data-cell={cell}]")).to_have_text(str(100 - empty))
    owner.tap(f"Cell {cell}")
    expect(page.locator(".step")).to_contain_text(f"nothing{empty}%")
    owner.tap("Cancel")
    assert owner.overflow()[0] == 0

    for name in ("Count", "Best question", "Odds", "Mines"):
        owner.tap(name)
    expect(spoilt).to_have_count(0)


@served_only
def test_steps_show_what_the_notes_prove_and_then_say_that_no_more_follows(owner):
    paste(owner, "3 K transparent")
    owner.tap("Steps")
    dialog = owner.page.get_by_role("dialog")
    expect(dialog).to_contain_text("Step 1 of 1. Wave 3 came straight out at K")
    expect(dialog.locator(".emptied")).to_have_count(8)
    check_layout(owner)
    owner.tap("Next")
    expect(dialog).to_contain_text("empty no more cells")


def test_an_estimate_says_that_it_is_one(owner):
    for piece in ("diamond", "blackbody"):
        owner.page.get_by_label(f"The {piece} is in play").tap()
    note_wave(owner, "3", "3", "white")
    owner.tap("Count")
    expect(owner.page.get_by_role("region", name="Count")).to_contain_text(
        re.compile(r"About [\d.]+ \w+ mines fit.*estimate.*95% interval is [\d.]+ \w+ to [\d.]+")
    )


def answering(owner, **changes):
    """The solver's reply to the next notes has these fields changed."""
    owner.page.route(
        ANALYSIS, lambda route: route.fulfill(json=route.fetch().json() | changes), times=1
    )


@served_only
def test_only_what_is_proved_shows_as_0_or_100(owner):
    odds = waves.analyse("1 I transparent")["odds"] | {
        "A2": {"nothing": 0.9999999},
        "A3": {"red": 0.9999999},
        "A4": {"red": 0.7, "blue": 0.3},
        "A5": {"red": 1},
    }
    answering(owner, odds=odds)
    note_wave(owner, "1", "I", "transparent")
    owner.tap("Odds")
    for cell, shown in ("A2", "<1"), ("A3", ">99"), ("A4", ">99"), ("A5", "100"):
        expect(owner.page.locator(f".odds[data-cell={cell}]")).to_have_text(shown)
    expect(owner.page.locator(".odds[data-cell=A1]")).to_have_count(0)


@served_only
def test_what_the_solver_could_not_work_out_is_called_that(owner):
    unknown = {"exact": False, "odds": {}, "bits": {}, "best_question": None}
    answering(owner, **unknown, count=0, mines=[], sampled=0)
    note_wave(owner, "1", "I", "transparent")
    expect(finding(owner)).to_contain_text("could not work out whether any mine fits")
    answering(owner, **unknown, sampled=3)
    note_wave(owner, "2", "J", "transparent")
    for name in ("Odds", "Best question"):
        owner.tap(name)
        expect(owner.page.get_by_role("region", name=name)).to_contain_text("not be worked out")
    expect(owner.page.locator(".odds")).to_have_count(0)


def test_a_wrong_answer_is_found_and_its_correction_waits_to_be_asked_for(owner):
    paste(owner, falsified(4))
    expect(finding(owner)).to_contain_text(NO_FIT)
    first = owner.page.get_by_role("list", name="Suspects").get_by_role("listitem").first
    expect(first.locator(".line")).to_have_text("4")
    expect(first).not_to_contain_text(TRUTH[3])
    owner.tap(first.get_by_role("button", name="What should it have been?"))
    expect(first).to_contain_text(TRUTH[3])
    owner.tap("Take it")
    expect(finding(owner)).to_have_text(CALM)
    expect(editor(owner)).to_have_value("\n".join(TRUTH) + "\n")


def test_two_wrong_answers_are_named_as_a_pair(owner):
    paste(owner, falsified(4, 9))
    first = owner.page.get_by_role("list", name="Suspect pairs").get_by_role("listitem").first
    expect(first.locator(".line")).to_have_text(["4", "9"])
    owner.tap(first.get_by_role("button", name="Remove both"))
    expect(finding(owner)).to_have_text(CALM)
    expect(rows(owner)).to_have_count(len(TRUTH) - 2)


def test_a_quiz_master_has_every_note_checked_and_the_mine_stays_covered(owner):
    page = owner.page
    paste(owner, falsified(4))
    owner.tap("Quiz master")
    owner.tap("Enter the real mine")
    arrange(owner, from_data(MINE))
    expect(finding(owner)).to_contain_text(f"1 of {len(TRUTH)} answers is wrong.")
    expect(page.locator(".truth")).to_contain_text(MASTER.answer("4").colour)
    owner.tap(rows(owner).first.get_by_role("button").first)
    expect(page.locator(".ray")).to_be_in_viewport()

    def assert_nothing_is_given_away():
        expect(rows(owner)).to_have_count(len(TRUTH))
        expect(page.locator(".gem-body, .ray, .truth, .fit, .wrong")).to_have_count(0)
        assert rows(owner).first.inner_text().startswith(str(len(TRUTH))), "The newest is first."
        expect(page.locator("main")).not_to_contain_text("answers is wrong")

    owner.tap("Cover the mine")
    assert_nothing_is_given_away()
    owner.tap("Show the mine")
    owner.hide(True)
    assert_nothing_is_given_away()
    owner.tap("Board")
    assert_nothing_is_given_away()
    page.reload()
    assert_nothing_is_given_away()
    owner.tap("Quiz master")
    assert_nothing_is_given_away()
    owner.tap("Show the mine")
    owner.tap("Mend line 4")
    expect(finding(owner)).to_contain_text("Every answer is right.")


def test_a_bad_line_is_named_and_the_text_is_kept(owner):
    text = "N K sky blue\n3 3 grey\nP 8 <b>mauve</b>\n"
    paste(owner, text)
    expect(finding(owner)).to_contain_text("Line 3: ")
    owner.page.reload()
    owner.tap("Edit the text")
    expect(owner.page.get_by_role("textbox", name="Notes")).to_have_value(text)
    expect(owner.page.locator(".numbered-text mark")).to_contain_text("3")


def test_a_tapped_answer_joins_a_numbered_list_and_its_remarks_stay(owner):
    typed = "1 N K sky blue # Ann\n2 P 8 transparent (unsure)\n3 G9 yellow // Bo\n"
    paste(owner, typed)
    expect(rows(owner)).to_have_count(3)
    note_wave(owner, "3", "3", "grey")
    expect(finding(owner)).to_have_text(CALM)
    expect(editor(owner)).to_have_value(typed + "wave 3 3 grey\n")


def test_files_are_opened_or_refused_and_notes_are_copied_out(edition, visit):
    owner = visit(edition, permissions=["clipboard-read", "clipboard-write"]).open("/waves/solver")
    page, field = owner.page, editor(owner)

    def open_file(raw):
        file = {"name": "notes.txt", "mimeType": "text/plain", "buffer": raw}
        page.locator("input[type=file]").set_input_files(file)

    open_file(FROM_A_PHONE.encode("utf-16"))
    expect(owner.button("See 6 answers on the board")).to_be_visible()
    for raw, cause in [(b"%PDF-1.7", "PDF"), (SEVEN_FIT.encode() * 1000, "too large")]:
        open_file(raw)
        expect(page.get_by_role("alert")).to_contain_text(cause)
    field.fill("x" * 10_001)
    expect(page.get_by_role("alert")).to_contain_text("too long")
    kept = FROM_A_PHONE.replace("\r", "")
    expect(field).to_have_value(kept)
    owner.tap("Copy")
    expect(owner.button("Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == kept


@served_only
def test_a_slow_reply_is_explained_and_never_taken_for_newer_notes(owner):
    page, held = owner.page, []
    page.clock.install()
    page.route(ANALYSIS, lambda route: held.append(route))
    with page.expect_request(ANALYSIS):
        note_wave(owner, "N", "K", "sky blue")
    page.clock.fast_forward(30_000)
    expect(finding(owner)).to_contain_text("compiles on its first use")
    note_wave(owner, "3", "K", "red")
    expect(rows(owner)).to_have_count(2)

    with page.expect_request(ANALYSIS):
        held[0].continue_()
    expect(finding(owner)).not_to_have_text(CALM)
    expect(rows(owner)).to_have_count(2)
    held[1].continue_()
    expect(finding(owner)).to_contain_text(NO_FIT)


@served_only
def test_a_server_that_is_down_or_busy_loses_no_notes(owner):
    page = owner.page
    busy = {"error": {"code": "worker_unavailable", "message": "The solver is busy."}}
    owner.context.set_offline(True)
    note_wave(owner, "N", "K", "sky blue")
    expect(finding(owner)).to_contain_text(re.compile("cannot be reached.*keeps trying"))
    page.route(ANALYSIS, lambda route: route.fulfill(status=503, json=busy))
    owner.context.set_offline(False)
    note_wave(owner, "3", "3", "grey")
    expect(finding(owner)).to_contain_text(re.compile("is busy.*keeps trying"))
    page.unroute(ANALYSIS)
    expect(finding(owner)).to_have_text(CALM)
    expect(rows(owner)).to_have_count(2)


@served_only
def test_with_a_hanging_server_every_tab_waits_and_can_ask_again(owner):
    page, held = owner.page, []
    draft = json.dumps([{"mine": MINE, "tray": {}, "marks": []}])
    page.evaluate("draft => { localStorage['prismbox.waves.solver.mine'] = draft }", draft)
    page.clock.install()
    page.route("**/api/waves/**", lambda route: held.append(route))
    editor(owner)
    file = {"name": "notes.txt", "mimeType": "text/plain", "buffer": falsified(4).encode()}
    page.locator("input[type=file]").set_input_files(file)
    expect(finding(owner)).to_contain_text("Reading the file")
    until(lambda: page.evaluate("0") or held)
    with page.expect_request(ANALYSIS):
        held[0].continue_()
    owner.tap("Quiz master")
    owner.tap("Show the mine")
    page.clock.fast_forward(11_000)
    expect(finding(owner)).to_contain_text("Waiting for the server")
    # The first request is never answered.
    page.route(ANALYSIS, lambda route: route.continue_())
    owner.tap("Ask again")
    expect(finding(owner)).to_contain_text(f"1 of {len(TRUTH)} answers is wrong.")


def test_damaged_storage_is_reported_and_the_sound_part_is_kept(owner):
    page = owner.page
    note_wave(owner, "N", "K", "sky blue")
    expect(finding(owner)).to_have_text(CALM)
    page.evaluate("""() => {
        const key = "prismbox.waves.solver.notes";
        localStorage[key] = JSON.stringify([...JSON.parse(localStorage[key]), {text: 7}]);
        localStorage["prismbox.waves.solver.mine"] = '[{"mine": {"red": [[0, 0]]}}]';
    }""")
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("damaged")
    expect(rows(owner)).to_have_count(1)
    owner.tap("Quiz master")
    owner.tap("Enter the real mine")
    expect(page.locator(".gem")).to_have_count(5)


def test_a_keyboard_is_led_to_the_colours_and_back(edition, visit):
    owner = visit(edition, 1280).open("/waves/solver")
    label(owner, "1").focus()
    for key in ("Enter", "ArrowRight", "Enter", "Tab", "Enter"):
        owner.page.keyboard.press(key)
    expect(rows(owner)).to_have_text(["11 → 2red"])
    expect(label(owner, "2")).to_be_focused()
