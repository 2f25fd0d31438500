"""Choosing options by a preset, a link or a file, and the tables that they make."""

import re
from random import Random
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

import prismbox
from prismbox.engine.options import format_value
from prismbox.engine.registry import find
from tests.browser.access.audit import audit, audit_everywhere
from tests.browser.users.players import play_out
from tests.playing import GAMES

TILES = "Piece;Value;Count\r\nRed;-999;20\r\nblue;5;20\r\nwhite;250;1\r\nx-10;;10\r\n"


def options_at(server, visitor):
    visitor.page.wait_for_url("**/t/*")
    return server.http.get(f"/api/tables/{visitor.table}").json()["options"]


def choose(visitor, name, text):
    file = {"name": name, "mimeType": "text/csv", "buffer": text.encode("utf-8-sig")}
    visitor.page.locator("[type=file]").set_input_files(file)


def test_a_preset_sets_the_options_or_the_form_says_that_there_is_none(edition, visit):
    visitor = visit(edition, 1280)
    for game in map(find, GAMES):
        plain = game({})
        advised = game.recommended(plain.players)
        form = visitor.open(f"/new/{game.id}").page.locator("form")
        if advised.items() <= plain.options.items():
            expect(form).to_contain_text("the rulebook's rules are the recommended ones")
            expect(visitor.button("Recommended")).to_have_count(0)
            continue
        expect(form).to_contain_text("playtests between bots")
        for preset in ("Rulebook", "Recommended"):
            visitor.tap(preset)
            expect(
                form.get_by_label("Rules to play by").locator("[aria-pressed=true]")
            ).to_have_text(preset)
        visitor.tap(form.locator("[type=submit]"))
        wanted = plain.options | game.party_options(plain.players) | advised
        assert options_at(edition, visitor) == wanted


def test_a_link_fills_the_form_in_and_leaves_the_kept_one_alone(edition, visit):
    visitor = visit(edition).open("/new/clues")
    page = visitor.page
    page.locator("[name=games]").select_option("7")
    visitor.open("/new/clues?players=3&noise=13&dark_blue=off&bots=random")
    expect(page.locator("[name=noise]")).to_have_value("13")
    page.locator("[name=rotating_start]").check()
    page.reload()
    visitor.tap("Start the game")
    chosen = {"players": 3, "noise": 13, "dark_blue": False, "rotating_start": True}
    assert options_at(edition, visitor) == prismbox.load("clues", **chosen).options
    seats = edition.http.get(f"/api/tables/{visitor.table}").json()["seats"]
    assert [seat["kind"] for seat in seats] == ["human", "random", "random"]

    visitor.open("/new/clues?" + urlencode({"noise": "<b>loud</b>"}))
    expect(page.get_by_role("alert")).to_contain_text("takes 0 to 64, not '<b>loud</b>'")
    visitor.tap(visitor.link("Set up a table"))
    expect(page.locator("[name=games]")).to_have_value("7")
    expect(page.locator("[name=dark_blue]")).to_be_checked()


def test_an_own_list_goes_from_a_file_to_a_table_with_the_largest_hands(edition, visit):
    sizes = "players=2&rounds=1&starting_hand=5&modifiers_each=5&stack=5&bots=easy"
    visitor = visit(edition).open(f"/new/spectrum?{sizes}")
    page, alert = visitor.page, visitor.page.get_by_role("alert")
    for text, cause in [
        (TILES.replace("blue", "bleu"), "<i>.csv: Line 3: There is no colour or modifier 'bleu'"),
        (TILES + " " * 2**16, "larger than 64 KB"),
        (TILES.replace(";;10", ";;9"), "2 players × 5 = 10, and there are 9"),
    ]:
        choose(visitor, "<i>.csv", text)
        expect(alert).to_contain_text(cause)
    expect(page.locator("[name=tiles]")).to_have_count(0)
    visitor.tap("Use the game's own")
    expect(page.locator("[name=tiles]")).to_have_count(2)
    choose(visitor, "tiles.csv", TILES)
    expect(page.locator("form").get_by_role("status")).to_contain_text(
        "In use: a list of 41 tiles and 10 modifiers"
    )
    expect(alert).to_have_count(0)
    audit(visitor)
    with page.expect_download() as saving:
        visitor.tap("Download CSV")
    assert "red,-999,20\n" in saving.value.path().read_text(encoding="utf-8")

    visitor.tap("Start the game")
    visitor.state()
    expect(visitor.button(re.compile("in your hand"))).to_have_count(5)
    expect(visitor.button(re.compile("^Modifier ×−10"))).to_have_count(5)
    audit(visitor)
    visitor.tap("Rules")
    for words in ("a list of 41 tiles", "your five tiles", "their five modifiers", "is worth 250"):
        expect(page.get_by_role("dialog")).to_contain_text(words)
    visitor.tap("Close")
    assert play_out(visitor, "spectrum", Random(0)) > 0
    expect(page.locator(".result")).to_have_count(2)


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("clues", {}),
        ("clues", {"simultaneous": True, "target": 20}),
        ("elements", {"components": "30 red, 9 black"}),
        ("elements", {"components": "30 red"}),
        ("spectrum", {"players": 3}),
        ("spectrum", {"players": 2}),
        ("spectrum", {"players": 2, "modifiers_each": 0}),
        ("waves", {"players": 1}),
    ],
)
def test_the_form_leaves_out_just_the_options_that_the_game_declares_idle(
    edition, visit, game, options
):
    chosen = prismbox.load(game, **options)
    query = urlencode({name: format_value(value) for name, value in options.items()})
    form = visit(edition).open(f"/new/{game}?{query}").page.locator("form")
    form.wait_for()
    for name in chosen.options.keys() - {"players", "components"}:
        field = form.locator(f"[name={name}]").first
        expect(field).to_have_count(0 if chosen.why_idle(name) else 1)


def test_changing_a_waiting_table_starts_from_all_that_it_has(server, visit):
    visitor = visit(server).open("/new/spectrum")
    page = visitor.page

    def seat(number, kind):
        visitor.tap(page.get_by_role("group", name=f"Seat {number}").get_by_text(kind))

    def table():
        visitor.link("Change the game or the seats").wait_for()
        seen = server.http.get(f"/api/tables/{visitor.table}").json()
        return seen["options"], [(each["name"], each["kind"]) for each in seen["seats"]]

    visitor.tap("4")
    seat(3, "This device")
    page.get_by_label("Name for seat 3").fill("South")
    seat(4, "More bots")
    audit_everywhere(visitor)
    visitor.tap(re.compile("^Alder"))
    expect(visitor.button("Steady bot")).to_have_attribute("aria-pressed", "true")
    page.locator("[name=rounds]").select_option("2")
    visitor.tap(page.locator("summary"))
    choose(visitor, "tiles.csv", TILES.replace(";20", ";40").replace(";;10", ";;20"))
    expect(page.locator(".own-list")).to_contain_text("In use: a list of")
    visitor.tap("Open the table and invite")
    options, seats = table()
    assert seats == [
        ("Player 1", "human"),
        (None, "human"),
        ("South", "human"),
        ("Alder", "steady"),
    ]

    visitor.tap(visitor.link("Change the game or the seats"))
    visitor.tap(visitor.link("Spectrum!"))
    page.locator("[name=turn_clock]").select_option("60")
    page.reload()
    visitor.follow("Open the table")
    assert table() == (options, seats)
    expect(page.locator(".house-rules")).to_contain_text("60 seconds")

    visitor.tap(visitor.link("Change the game or the seats"))
    visitor.tap(visitor.link("Elements"))
    visitor.follow("Open the table")
    assert table()[1] == [*seats[:3], ("Mango", "casual")]
