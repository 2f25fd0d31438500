"""Home, the form, the rules and the waiting room."""

import re

import pytest
from playwright.sync_api import expect

from prismbox.engine.registry import find
from prismbox.server.net.addresses import lan_address
from tests.playing import GAMES

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.mark.parametrize("game", GAMES)
def test_the_form_has_every_option_and_the_rules_are_illustrated(edition, visit, game):
    visitor = visit(edition).open()
    page, declared = visitor.page, find(game)
    card = page.locator(f"[data-game={game}]")
    expect(card).to_contain_text(" min")
    assert visitor.overflow()[0] == 0
    visitor.tap(card.get_by_role("link", name="Play with friends"))
    visitor.tap("2")
    for name, option in declared.declared().items():
        if name != "players":
            field = page.locator(f"form [name={name}]").first
            expect(field).to_be_attached()
            expect(page.locator("form")).to_contain_text(option.meaning)
            # Which brings out the options that depend on it, and those come after it.
            if option.default is False:
                field.check()
    assert visitor.overflow()[0] == 0
    visitor.tap(page.get_by_role("link", name="Rules"))
    expect(page.locator("main")).to_contain_text(declared.credit)
    assert page.locator("main svg").count() >= 3
    assert visitor.overflow()[0] == 0


@pytest.mark.parametrize(
    ("game", "preselected"), [("clues", {"games": 3}), ("waves", {"master": "computer"})]
)
def test_the_form_preselects_what_suits_a_party(edition, visit, game, preselected):
    visitor = visit(edition).open(f"/new/{game}")
    visitor.tap("3")
    visitor.tap(visitor.page.locator("[type=submit]"))
    after = "Pass the device" if visitor.device else "Waiting for 2 more players"
    expect(visitor.page.locator("main")).to_contain_text(after)
    options = edition.http.get(f"/api/tables/{visitor.table}").json()["options"]
    assert options.items() >= preselected.items()


def test_a_bad_option_gets_one_message_and_the_form_keeps_the_rest(edition, visit):
    visitor = visit(edition).open("/new/clues")
    page = visitor.page
    page.locator("[name=games]").select_option("7")
    page.locator("[name=noise]").evaluate("list => list.add(new Option('900'))")
    page.locator("[name=noise]").select_option("900")
    visitor.tap(page.locator("[type=submit]"))
    expect(page.get_by_role("alert")).to_contain_text(re.compile("^“.*” takes .*64.*900"))
    page.reload()
    expect(page.locator("[name=games]")).to_have_value("7")


def test_an_unknown_table_gets_one_message(edition, visit):
    page = visit(edition).open("/t/nope").page
    expect(page.locator("main")).to_contain_text("There is no table 'nope' here. Check the link.")


def test_a_waiting_room_fills_with_a_phone_on_plain_http_and_a_bot(server, visit):
    host = visit(server, 1280).sit(server.create("spectrum", ["human"] * 3))
    guest = visit(server, 360, "phone.local").open(f"/t/{host.table}")
    assert guest.page.evaluate("[navigator.clipboard, crypto.randomUUID]") == [None, None]
    guest.page.get_by_label("Your name").fill(MARKUP)
    guest.tap("Take a seat")
    expect(host.page.locator(".person").nth(1)).to_contain_text(MARKUP)
    link = guest.page.url.replace("/t/", "/r/")
    expect(guest.page.get_by_label("Invite link", exact=True)).to_have_value(link)
    guest.tap("Copy")
    expect(guest.button("Copied")).to_be_visible()
    expect(guest.button("Add a bot")).to_have_count(0)
    expect(guest.button("Open to my Wi-Fi")).to_have_count(0)

    host.tap("Add a bot")
    for visitor in (host, guest):
        expect(visitor.stage).to_be_visible()
    expect(host.stage).to_contain_text(MARKUP)
    expect(host.page.locator("img[src=x]")).to_have_count(0)
    guest.open()
    expect(host.page.locator(".chips .away")).to_have_count(1)
    guest.tap(guest.page.locator(".unfinished a"))
    expect(host.page.locator(".chips .away")).to_have_count(0)


def test_the_host_opens_the_table_to_the_wifi_and_gets_a_qr_code(own_server, visit):
    address = lan_address() or pytest.skip("This computer is on no network.")
    host = visit(own_server, 1280).sit(own_server.create("clues", ["human"] * 2))
    code = host.page.get_by_role("img", name="QR code: Invite link")
    host.tap("Open to my Wi-Fi")
    expect(code).to_be_visible()
    link = f"http://{address}:{own_server.port}/r/{host.table}"
    expect(host.page.get_by_role("textbox", name="Invite link")).to_have_value(link)
    host.tap("Close to my Wi-Fi")
    expect(code).to_have_count(0)


def test_back_closes_a_sheet_and_one_that_was_closed_costs_no_extra_back(edition, visit):
    visitor = visit(edition).play_now("waves")
    page, sheets = visitor.page, visitor.page.get_by_role("dialog")
    visitor.state()
    table = page.url
    for *taps, count in [("Rules", 1), ("Log", 1), ("Settings", 1), ("Game", "Resign", 2)]:
        for name in taps:
            visitor.tap(name)
        for left in range(count, 0, -1):
            expect(page.locator("dialog")).to_have_count(left)
            page.go_back()
        expect(sheets).to_have_count(0)
        assert page.url == table
    for name in ("Game", "Resign", "Not yet", "Close", "Log"):
        visitor.tap(name)
    page.reload()
    visitor.state()
    page.go_back()
    visitor.tap(page.get_by_role("link", name="Continue your game"))
    assert page.url == table


def test_forward_finds_the_page_that_took_a_closed_sheets_place(seeded, visit):
    host, guest = seeded.party("clues", 2)
    guest.ask("POST", "/resign")
    visitor = visit(seeded).sit(host)
    for name in ("Room: 1", "Change name", "Close", "Close"):
        visitor.tap(visitor.button(name).last)
    visitor.tap(visitor.link("Pick another game"))
    visitor.page.go_back()
    visitor.stage.wait_for()
    visitor.page.go_forward()
    expect(visitor.page.locator(".choice-of-games")).to_be_visible()


def test_the_forms_errors_use_its_own_labels(seeded, visit):
    page = visit(seeded).open("/new/spectrum?players=4&modifiers_each=5").page
    expect(page.get_by_role("alert")).to_contain_text("lower “Modifiers dealt to each player”.")
