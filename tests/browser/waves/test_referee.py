"""The Referee, as a file and as a served page."""

import json
import re

import pytest
from playwright.sync_api import expect

from prismbox.games.waves.board.mine import whole_mine
from prismbox.games.waves.board.questions import QuizMaster
from tests.browser.access.layout import resize, text_faults
from tests.browser.access.names import ARABIC, HEBREW, IMAGE, SCRIPT, assert_names_are_text
from tests.browser.users.hunter import PIECES, answers_on, label, placed
from tests.browser.users.refereeing import FILE, ask, enter, lay_out, stored
from tests.games.waves.mines import MINE, MIRRORED, OTHER

pytestmark = pytest.mark.usefixtures("audited")

GAME = "prismbox.referee.game"
COUNT_WAKE_LOCKS = """{
  const request = navigator.wakeLock.request.bind(navigator.wakeLock);
  navigator.wakeLock.request = (kind) => { window.awake = kind; return request(kind); };
}"""


@pytest.fixture
def phone(visit):
    """The single file, with the network cut."""
    visitor = visit(FILE.parent, offline=True)
    visitor.requests = []
    visitor.page.on("request", lambda request: visitor.requests.append(request.url))
    yield visitor.open(f"/{FILE.name}")
    assert set(visitor.requests) == {FILE.as_uri()}


def choose(visitor, group, choice):
    visitor.tap(visitor.page.get_by_role("group", name=group).get_by_role("button", name=choice))


def hide(visitor, mine):
    enter(visitor, mine)
    visitor.tap("Hide this mine")
    visitor.tap("Hide it")


def hand_in(visitor, mine):
    enter(visitor, mine)
    visitor.tap("Solve")
    visitor.tap("Submit")


def turn(visitor):
    chips = visitor.page.locator(".chip")
    expect(visitor.page.locator(".chip.acting")).to_have_count(1)
    return chips.evaluate_all("chips => chips.findIndex(chip => chip.matches('.acting'))")


def test_names_stay_text_and_in_their_place(phone):
    page, names = phone.page, [SCRIPT, IMAGE, HEBREW, ARABIC]
    choose(phone, "Hunters", "4")
    for seat, name in enumerate(names):
        page.get_by_label(f"Hunter {seat + 1}").fill(name)
    phone.tap("Start the game")
    for question in "1234":
        name = names[turn(phone)]
        ask(phone, f"A{question}")
        expect(page.locator(".status-line")).to_contain_text(name[:10])
        assert_names_are_text(page)
    expect(page.locator(".chip")).to_contain_text(names)


def test_four_hunters_on_one_phone_with_the_network_cut_and_one_put_out(phone):
    page, call = phone.page, phone.page.locator(".announcement")
    names = ["<img src=x onerror=alert(1)>", "שרה", "W" * 40, "שרה"]
    expect(page.locator("main")).to_contain_text("Orapa Mine")
    choose(phone, "Hunters", "4")
    for seat, name in enumerate(names):
        page.get_by_label(f"Hunter {seat + 1}").fill(name)
    phone.tap("Entered")
    assert phone.overflow()[0] == 0
    phone.tap("Start the game")
    hide(phone, MINE)
    first = turn(phone)
    for seat, name in enumerate(names):
        expect(page.locator(".chip").nth(seat)).to_contain_text(f"#{seat + 1} {name}")
    expect(page.locator(".gem-body")).to_have_count(0)

    # A solution is entered unseen, and a reload shows the cover and loses nothing.
    before = stored(phone)
    phone.tap("Solve")
    phone.tap("Lift the cover")
    lay_out(phone, MIRRORED)
    phone.tap(label(phone, "7"))
    expect(page.locator(".ray, .fit")).to_have_count(0)
    page.reload()
    expect(page.locator(".cover-screen")).to_contain_text(f"#{first + 1}")
    expect(page.locator(".gem-body")).to_have_count(0)
    phone.tap("Lift the cover")
    assert len(placed(page)) == 5
    phone.tap("Solve")
    phone.tap("Submit")
    expect(call).to_contain_text("Wrong")
    expect(page.locator(".chip").nth(first)).to_contain_text("1 try")
    expect(page.locator(".gem-body")).to_have_count(0)
    after = stored(phone)
    assert after.keys() == before.keys()
    assert json.loads(after[GAME])["game"]["moves"] == [{"type": "solution", "right": False}]

    ask(phone, "10")
    expect(page.locator(".announcement-large")).to_have_text("10 → Mwhite")
    phone.tap(label(phone, "M"))
    expect(call).to_contain_text("costs no turn")
    phone.tap("Pick a label or a cell")
    assert turn(phone) == (first + 2) % 4
    ask(phone, "H2")
    ask(phone, "7")
    for each in (".announcement-large", ".prompt", ".ask", ".answers button", ".chips"):
        expect(page.locator(each).first).to_be_in_viewport(ratio=0.99)
    assert phone.overflow() == (0, 0)
    assert label(phone, "1").bounding_box()["width"] >= 24

    assert turn(phone) == first
    phone.tap("Solve")
    hand_in(phone, OTHER)
    expect(page.locator(".chip.out")).to_contain_text(f"#{first + 1}")
    page.reload()
    for step, question in enumerate(["1", "E", "A4"], 1):
        assert turn(phone) == (first + step) % 4
        ask(phone, question)
    assert turn(phone) == (first + 1) % 4
    master = QuizMaster(whole_mine(MINE, PIECES))
    assert answers_on(page) == [master.answer(each) for each in ("10", "H2", "7", "1", "E", "A4")]

    phone.tap("Solve")
    hand_in(phone, MINE)
    expect(phone.prompt.locator("strong")).to_contain_text(f"#{(first + 1) % 4 + 1}")
    expect(phone.prompt).to_contain_text("wins")
    expect(page.locator(".gem-body")).to_have_count(5)
    expect(page.locator(".ray")).to_have_count(1)
    phone.tap("Another game")
    expect(page.locator(".cover-screen")).to_contain_text("builder")


def test_the_served_page_offers_the_referee_as_one_file(server, visit):
    page = visit(server, 1280).open("/waves/referee").page
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the Referee").click()
    assert download.value.suggested_filename == FILE.name
    assert download.value.path().read_bytes() == FILE.read_bytes()


def test_a_duel_with_its_last_turn_needs_no_server_once_loaded(edition, visit):
    visitor = visit(edition, 1280).open("/waves/referee")
    page, requests = visitor.page, []
    visitor.tap("Duel")
    # Meanwhile, the offline edition goes on downloading itself.
    if not visitor.device:
        page.on("request", lambda request: requests.append(request.url))
    visitor.context.set_offline(True)
    visitor.tap("Entered")
    visitor.tap("Start the game")
    mines = [MINE, OTHER]
    for mine in mines:
        hide(visitor, mine)

    starter = turn(visitor)
    for hunter in (starter, 1 - starter):
        ask(visitor, "C4")
        expect(page.locator(".announcement-colour")).to_have_text(["nothing", "white"][hunter])
    visitor.tap("Solve")
    hand_in(visitor, mines[1 - starter])
    expect(visitor.prompt).to_contain_text(f"Hunter {2 - starter}'s last turn")
    expect(page.locator(".gem-body, .ask")).to_have_count(0)
    visitor.tap("Solve")
    hand_in(visitor, mines[starter])
    expect(visitor.prompt).to_contain_text("A draw.")
    shown = set()
    for hunter in (1, 2):
        visitor.tap(f"Hunter {hunter}'s hunt")
        expect(page.get_by_label(f"Hunter {3 - hunter}'s mine")).to_be_visible()
        shown.add(page.locator(".gem-body.white-rhombus").get_attribute("points"))
    assert len(shown) == 2
    assert requests == []


def test_a_quiz_master_sees_routes_and_the_mine_is_covered_whenever_others_might(phone):
    page, gems = phone.page, phone.page.locator(".gem-body")
    page.add_init_script(COUNT_WAKE_LOCKS)
    phone.tap("Quiz master")
    choose(phone, "Hunters", "2")
    choose(phone, "Tries", "1")
    phone.tap("Start the game")
    hide(phone, MINE)
    phone.tap("Lift the cover")
    ask(phone, "10")
    expect(page.locator(".ray > g:not(.tag)")).to_have_count(3)
    expect(gems).to_have_count(5)
    page.reload()
    expect(page.locator(".cover-screen")).to_contain_text("the quiz master")
    expect(gems).to_have_count(0)
    page.wait_for_function("() => window.awake === 'screen'")

    # A cancelled solution costs nothing and leaves nothing.
    before = stored(phone)
    for button in ("Lift the cover", "Solve", "Enter it", "Lift the cover"):
        phone.tap(button)
    phone.tap(page.locator(".gem[data-piece=red]"))
    phone.tap("Cell D5")
    assert stored(phone).keys() > before.keys()
    phone.tap("Cancel")
    phone.tap("Wipe them")
    expect(page.locator(".cover-screen")).to_contain_text("the quiz master")
    assert stored(phone) == before

    for button in ("Lift the cover", "Solve", "It is wrong", "Leave"):
        phone.tap(button)
    phone.tap(page.get_by_role("button", name="gives up"))
    phone.tap("Give up")
    expect(phone.prompt).to_contain_text("Nobody wins.")


def test_a_damaged_game_is_named_and_kept_until_another_starts(phone):
    page = phone.page
    phone.tap("Start the game")
    ask(phone, "5")
    sound = stored(phone)[GAME]
    faults = [('"5"', '"Z9"'), ('"red"', '"pink"'), ('"starter":', '"starter":-1.'), ("}", "")]
    for damaged in ["7", *(sound.replace(*fault) for fault in faults)]:
        page.evaluate("([key, text]) => localStorage.setItem(key, text)", [GAME, damaged])
        page.reload()
        expect(page.get_by_role("alert")).to_contain_text("damaged")
        assert stored(phone)[GAME] == damaged
    phone.tap("Start the game")
    assert phone.state() == "deciding"


def test_where_storage_is_barred_it_warns_and_plays_on(phone):
    phone.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    phone.tap("Start the game")
    ask(phone, "5")
    expect(phone.page.locator(".bar")).to_contain_text("Do not reload")
    assert phone.overflow() == (0, 0)


# Those of the labels, the turn and the buttons that are off the screen, or under something else.
UNSEEN = """() => [...document.querySelectorAll(".label, .prompt > strong, .dock .button")]
    .filter((each) => {
        const { left, top, width, height } = each.getBoundingClientRect();
        const isAt = (down) => each.contains(document
            .elementsFromPoint(left + width / 2, top + down)
            .find((found) => !found.matches(".tap-shield")));
        return !isAt(4) || !isAt(height - 4);
    })
    .map((each) => each.textContent)"""


@pytest.mark.parametrize("kind", ["One mine", "Duel", "Quiz master"])
def test_a_small_phone_shows_every_label_and_whose_turn_it_is_either_way_up(phone, kind):
    page = phone.page
    phone.tap(kind)
    if kind != "Duel":
        choose(phone, "Hunters", "5")
    for seat, field in enumerate(page.get_by_label(re.compile(r"^Hunter \d")).all()):
        field.fill(f"{seat} Maximiliana Wolkenstein")
    phone.tap("Start the game")
    if kind == "Quiz master":
        hide(phone, MINE)
        phone.tap("Lift the cover")
    ask(phone, "10")
    for size in [(375, 553), (553, 375), (667, 331), (568, 320), (360, 640)]:
        resize(page, *size)
        assert (size, page.evaluate(UNSEEN), text_faults(page)) == (size, [], [])
        assert phone.overflow() == (0, 0)
