"""Another package's games at the plain table, and the host's own bots."""

import json
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.access.audit import audit
from tests.browser.users.players import play_out, player_of
from tests.packages import declaring
from tests.serving import ROOT, Server

BOTS = [f"{ROOT}/examples/thrifty.py:Thrifty", f"{ROOT}/tests/bots/unruly.py:Raises"]


@pytest.fixture(scope="module")
def hosting(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hosting")
    slips = {name: f"tests.conformance.slips:{name}" for name in ("crash", "wordless")}
    env = declaring(folder, gone="nowhere:Game", **slips) | {"PRISMBOX_HOME": str(folder)}
    with Server(folder, *(f"--bot={bot}" for bot in BOTS), env=env) as server:
        yield server


def test_the_example_is_played_by_keyboard_and_then_reviewed(hosting, visit):
    visitor = visit(hosting, 1280).play_now("mud")
    page = visitor.page
    assert visitor.state() == "deciding"
    audit(visitor)
    page.locator(".plain-row button").first.focus()
    page.keyboard.press("ArrowRight")
    expect(page.locator(".plain-row button").nth(1)).to_be_focused()
    while visitor.state() == "deciding":
        version = visitor.stage.get_attribute("data-version")
        expect(page.locator(".plain-row button:focus")).to_have_count(1)
        for _ in range(2):
            page.keyboard.press("Enter")
        page.locator(f".stage:not([data-version='{version}'])").wait_for()
    expect(page.locator(".result")).to_have_count(2)
    audit(visitor)
    visitor.tap(visitor.link("Review the game"))
    own = page.locator(".plain-board dl").last.inner_text()
    expect(visitor.button("Try again from here")).to_have_count(0)
    visitor.tap("Pip easy")
    expect(page.locator(".plain-board dl").last).not_to_have_text(own, use_inner_text=True)


def test_a_plain_table_gives_each_seat_its_own_words_and_keeps_names_as_text(hosting, visit):
    host = hosting.create("mud", ["human", "human"], name="<b>Red 3</b>", pot_count=4)
    guest = host.join()
    visitor = visit(hosting).sit(guest)
    board = visitor.page.locator(".plain-board")
    expect(board).to_contain_text("<b>Red 3</b>")
    expect(board.locator("dt .tint")).to_have_count(0)
    expect(board).to_contain_text(", ".join(guest.ask("GET", "").json()["view"]["hand"]))
    assert visitor.overflow() == (0, 0)
    audit(visitor)
    watched = hosting.http.get(f"/api/tables/{host.id}").json()
    assert (watched["view"]["hand"], "Your hand" in json.dumps(watched)) == ([], False)


def test_a_game_with_no_words_of_its_own_is_played_from_its_fields(hosting, visit):
    visitor = visit(hosting).play_now("wordless")
    expect(visitor.page.locator(".plain-board")).to_contain_text("Round1")
    assert play_out(visitor, "wordless", Random(0)) == 3
    assert "The game 'wordless' failed to word a board" in hosting.errors


def test_a_broken_game_costs_only_itself_and_its_move(hosting):
    assert "The game 'gone' (nowhere:Game) cannot be loaded" in hosting.errors
    listed = [game["id"] for game in hosting.http.get("/api/games").json()]
    assert listed == ["clues", "elements", "spectrum", "waves", "crash", "mud", "wordless"]
    move = {"seq": 0, "actions": ["1"]}
    first, second = hosting.party("crash", 2, mood="wild")
    first.ask("POST", "/moves", json=move)
    refused = second.ask("POST", "/moves", json=move)
    assert (refused.status_code, refused.json()["error"]["code"]) == (409, "broken_game")
    assert ("Zero" in refused.text, "ZeroDivisionError" in hosting.errors) == (False, True)
    assert second.ask("GET", "").json()["version"] == 1


def test_the_form_seats_the_hosts_bots_and_the_table_names_one_that_fails(hosting, visit):
    visitor, rng = visit(hosting).open("/new/elements?players=3&bots=thrifty"), Random(0)
    page = visitor.page
    visitor.tap(page.get_by_role("group", name="Seat 3").get_by_role("button", name="Raises bot"))
    assert visitor.overflow()[0] == 0
    visitor.tap("Start the game")
    visitor.state()
    while not hosting.http.get(f"/api/tables/{visitor.table}").json()["room"]["failed_bots"]:
        visitor.move(player_of("elements")(visitor, rng))
    visitor.tap("Log")
    expect(page.get_by_role("dialog")).to_contain_text("(raises) failed. The easy bot takes over.")
    assert "I hold" not in page.content()
    audit(visitor)
