"""Rooms whose people leave, change their names, and come back on other phones."""

import re
from random import Random

from playwright.sync_api import expect

from tests.browser.access.audit import audit_everywhere
from tests.browser.access.layout import check_layout
from tests.browser.rooms.test_room import ROOM, named
from tests.browser.users.players import play_together
from tests.serving import Caller, mover, until


def row(visitor, name):
    return visitor.page.locator(".person").filter(has=visitor.page.locator("bdi", has_text=name))


def confirm(visitor):
    visitor.tap(visitor.page.get_by_role("dialog").last.locator(".primary"))


def test_four_browsers_have_a_bad_evening(seeded, visit):
    rng = Random(0)
    host = named(visit(seeded, 1280).open("/new/clues"), "Hal")
    host.page.locator("[name=games]").select_option("1")
    host.tap("Open the table and invite")
    link = host.page.get_by_label("Invite link", exact=True).input_value().removeprefix(seeded.url)
    first = Caller(seeded, host.table)
    ana, tia, leo = guests = [named(visit(seeded).open(link), n) for n in ("Ana", "Tia", "Leo")]
    for seat, guest in enumerate(guests, 1):
        guest.tap("Take a seat")
        until(lambda seat=seat: first.look()["seats"][seat]["name"])

    # The host goes for good.
    host.stage.wait_for()
    host.page.close()
    play_together(guests, "clues", rng, lambda: first.look()["to_act"] == [0])
    leo.tap("Let a bot play for Hal")
    play_together(guests, "clues", rng)

    ana.tap(ROOM)
    ana.tap("Change name")
    ana.page.get_by_label("New name").fill("tia")
    ana.tap("Change it")
    expect(ana.page.get_by_role("alert")).to_have_text("Someone here is already called tia.")
    check_layout(ana)
    ana.page.get_by_label("New name").fill("Anabel")
    ana.tap("Change it")
    expect(ana.page.locator(".tally")).to_contain_text("Anabel")
    # The new name may be pushed before the reply that closes its dialog.
    expect(ana.page.get_by_label("New name")).to_have_count(0)
    ana.tap("Close")
    ana.tap("Rematch")

    leo.button("Join the rematch").wait_for()
    leo.tap(ROOM)
    leo.tap("Leave the room")
    confirm(leo)
    expect(leo.page.locator(".game-cards")).to_be_visible()

    tia.page.goto("about:blank")
    new_phone = visit(seeded).open(link)
    new_phone.button("I am Tia").wait_for()
    check_layout(new_phone)
    new_phone.tap("I am Tia")
    expect(new_phone.page.locator("form")).to_contain_text("You have asked for Tia's place.")
    # This waits out the rest of the host's 30 seconds.
    ana.tap("Is Tia back? Answer a claim")
    audit_everywhere(ana)
    ana.tap("Yes, it is Tia")
    for visitor in (ana, new_phone):
        expect(visitor.page.locator("main")).to_contain_text("confirmed that Tia 2 is Tia")
    expect(ana.page.locator("main")).to_contain_text("you are the host until they are back")
    audit_everywhere(ana)
    for seat in (1, 4):
        ana.tap(ana.page.get_by_role("group", name=f"Seat {seat}").get_by_text("Add a bot"))
        ana.page.get_by_role("group", name=f"Seat {seat}").wait_for(state="detached")
    play_together([ana, new_phone], "clues", rng)

    tia.open(link)
    expect(tia.page.locator("main")).to_contain_text("moved to another device")
    new_phone.tap("Log")
    expect(new_phone.page.get_by_role("dialog")).to_contain_text("confirmed that Tia 2 is Tia")
    ana.tap(ROOM)
    seated = [["Hal", "Anabel", "Tia", "Leo (left)"], ["Pip", "Anabel", "Tia", "Bix"]]
    expected = {}
    for names, table in zip(seated, (first, Caller(seeded, ana.table)), strict=True):
        for seat, name in enumerate(names):
            wins, games = expected.get(name, (0, 0))
            expected[name] = wins + (seat in table.look()["result"]["winners"]), games + 1
    rows = (text.split("\t") for text in ana.page.locator(".tally tbody tr").all_inner_texts())
    assert {name.strip(): (int(wins), int(games)) for name, wins, games in rows} == expected
    check_layout(ana)


def test_a_guest_leaves_a_waiting_seat_and_the_host_hands_the_role_on(seeded, visit):
    caller = seeded.create("clues", ["human"] * 3)
    host, guest = visit(seeded, 1280).sit(caller), visit(seeded).sit(caller.join("Tia"))
    guest.tap("Leave the seat")
    expect(host.page.locator("main")).to_contain_text("Waiting for 2 more players")
    guest.tap("Take a seat")
    expect(row(host, "Tia")).not_to_contain_text("No seat")
    host.tap("Make host")
    confirm(host)
    expect(guest.button("Add a bot")).to_be_visible()
    expect(host.page.locator("main")).to_contain_text("Tia is now the host, in place of Host.")


def test_a_second_tia_is_offered_her_place_and_told_of_a_refusal(seeded, visit):
    caller = seeded.create("elements", ["human"] * 2)
    caller.join("Tia")
    host, late = visit(seeded).sit(caller), visit(seeded).open(f"/r/{caller.id}")
    late.tap("Ask for a seat")
    named(late, "Tia").tap("Join the room")
    late.tap("Are you Tia? Ask for that place")
    expect(late.prompt).to_contain_text("Host has to confirm it.")
    host.tap("Is Tia back? Answer a claim")
    host.tap("No")
    late.tap("Your claim to Tia's place was not granted.")
    assert [each["name"] for each in caller.look()["room"]["people"]] == ["Host", "Tia", "Tia 2"]


def test_the_form_says_who_is_left_out(seeded, visit):
    host, guest = seeded.party("clues", 2)
    guest.ask("POST", "/resign")
    visitor = visit(seeded).sit(host).open(f"/t/{host.id}?next=clues")
    status = visitor.page.locator("form [role=status]")
    expect(status).to_have_text("Left out, and away just now: Guest.")
    visitor.tap("Friend")
    expect(status).to_have_text("")


# Chromium without a window refuses every notification, so these stand in for the system.
SYSTEM = """window.shown = [];
    window.Notification = class {
        static permission = "default";
        static async requestPermission() { this.permission = window.answer }
        constructor(title, { body }) { this.words = `${title}: ${body}`; shown.push(this) }
        close() { shown.splice(shown.indexOf(this), 1) }
    }"""
ANDROID = """window.shown = [];
    localStorage["prismbox.notifications"] = "true";
    window.Notification = class {
        static permission = "granted";
        constructor() { throw new TypeError("Illegal constructor") }
    };
    ServiceWorkerRegistration.prototype.showNotification = async function (title, { data }) {
        shown.push([title, data, Boolean(this.active)]);
    }"""


def test_a_notification_comes_on_your_turn_only_if_you_asked_and_are_elsewhere(seeded, visit):
    party = seeded.party("clues", 2)
    rival = mover(party)
    own, visitor = party[1 - rival.seat], visit(seeded)
    page = visitor.page
    page.add_init_script(SYSTEM)
    visitor.sit(own).stage.wait_for()
    visitor.hide(True)
    rival.play("lift 1 large")
    expect(page).to_have_title(re.compile("Your turn"))
    assert page.evaluate("shown.length") == 0
    visitor.hide(False)

    visitor.tap("Settings")
    switch = page.get_by_label("Notify me")
    page.evaluate("window.answer = 'denied'")
    visitor.tap(switch)
    expect(page.get_by_role("alert")).to_contain_text("blocks notifications")
    expect(switch).not_to_be_checked()
    page.evaluate("window.answer = 'granted'")
    page.get_by_text("Notify me").tap()
    page.wait_for_function("() => localStorage['prismbox.notifications'] === 'true'")

    visitor.hide(True)
    own.play("lift 2 large")
    expect(page).not_to_have_title(re.compile("Your turn"))
    assert page.evaluate("shown.length") == 0
    while (caller := mover(party)) is rival:
        caller.play(caller.look()["legal_actions"][0])
    page.wait_for_function("() => shown[0]?.words === 'Your turn: Colorful Clues'")
    visitor.hide(False)
    page.wait_for_function("() => shown.length === 0")


def test_on_android_a_service_worker_shows_the_notification(seeded, visit):
    party = seeded.party("clues", 2)
    rival, visitor = mover(party), visit(seeded)
    visitor.page.add_init_script(ANDROID)
    visitor.sit(party[1 - rival.seat]).stage.wait_for()
    visitor.hide(True)
    rival.play("lift 1 large")
    shown = visitor.page.wait_for_function("() => shown[0]").json_value()
    assert shown == ["Your turn", visitor.page.url, True]
