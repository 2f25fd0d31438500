"""People who share a device see only their own secrets, whoever comes or goes."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.access.audit import audit
from tests.browser.users.hunter import gem, placed
from tests.browser.users.players import play_sharing, start_sharing
from tests.server.rooms import moved, ok, people, shared_device
from tests.serving import until

ROOM = re.compile("^Room")


def look_as(visitor, name):
    visitor.tap(re.compile(f"^(I am|Look as) {name}$"))
    expect(visitor.stage).not_to_have_attribute("data-state", "covered")


def assert_covered(visitor, people):
    expect(visitor.page.locator(".dock").get_by_role("button")).to_have_count(people)
    expect(visitor.stage).to_have_attribute("data-state", "covered")


@pytest.mark.parametrize("sharers", [["South"], ["South", "West"]], ids=["of two", "of three"])
@pytest.mark.parametrize("how", ["removed", "removed under the cover", "moved", "moved unseen"])
def test_when_a_sharer_leaves_no_other_hand_is_uncovered(seeded, visit, how, sharers):
    device = shared_device(seeded, "elements", ["human"] * 3, sharers)
    if len(sharers) == 1:
        device.join()
    visitor = visit(seeded).sit(device)
    assert_covered(visitor, 1 + len(sharers))
    if how != "removed under the cover":
        look_as(visitor, "South")
    visitor.page.evaluate("""() => new MutationObserver(() => {
        window.wasCovered ||= Boolean(document.querySelector(".cover-screen"));
        window.leaked ||= wasCovered && Boolean(document.querySelector(".hand"));
    }).observe(document.body, { childList: true, subtree: true })""")
    if how == "moved unseen":
        visitor.page.goto("about:blank")
    if how.startswith("moved"):
        moved(device, f"{device.id:x<32}", seat=1)
    else:
        ok(device, "POST", "/removals", name="South")
    if how == "moved unseen":
        visitor.open(f"/t/{device.id}")
    assert_covered(visitor, len(sharers))
    assert not visitor.page.evaluate("window.leaked")
    visitor.page.reload()
    assert_covered(visitor, len(sharers))

    look_as(visitor, "North")
    expect(visitor.page.locator(".hand")).to_be_visible()
    visitor.page.reload()
    expect(visitor.page.locator(".hand" if len(sharers) == 1 else ".cover-screen")).to_be_visible()


def test_one_sharer_moves_to_their_own_phone_with_only_their_own_draft(seeded, visit):
    device = shared_device(seeded, "waves", ["human"] * 2, ["South"])
    old = visit(seeded, 1280).sit(device)
    for name, piece in [("North", "red"), ("South", "blue")]:
        look_as(old, name)
        gem(old.page, piece).press("ArrowUp")
        old.page.reload()
    old.tap(ROOM)
    old.tap("Move to another device")
    audit(old)
    old.tap("South")
    link = old.page.get_by_label("Link to your seat", exact=True).input_value()

    new = visit(seeded).open(link.removeprefix(seeded.url))
    new.tap("Move my seat here")
    assert new.state() == "deciding"
    assert list(placed(new.page)) == ["blue"]
    assert "red" not in new.page.evaluate("JSON.stringify(Object.values(localStorage))")
    expect(old.page.get_by_role("dialog", name="Move to another")).to_have_count(0)
    old.tap("Close")
    look_as(old, "North")
    assert list(placed(old.page)) == ["red"]
    assert [(each["is_here"], each["is_host"]) for each in people(device).values()] == [
        (True, True),
        (False, False),
    ]


def test_the_cover_shows_the_clock_and_what_a_bot_did_while_the_phone_was_off(seeded, visit):
    device = shared_device(seeded, "elements", ["human"] * 2, ["South"], turn_clock=300)
    late = ("North", "South")[device.look()["to_act"][0]]
    visitor = visit(seeded).sit(device)
    assert_covered(visitor, 2)
    expect(visitor.page.get_by_role("timer")).to_contain_text(re.compile(r"[45]:\d\d"))
    audit(visitor)
    visitor.page.goto("about:blank")
    until(lambda: not people(device)[late]["connected"])
    ok(device, "PUT", "/clock", seconds=1)
    until(lambda: device.look()["seconds_left"] is None)

    visitor.open(f"/t/{device.id}")
    timed_out = f"Time ran out, so a bot moved for {late}."
    expect(visitor.prompt).to_contain_text(f"{timed_out} A bot stands in for {late}.")
    look_as(visitor, late)
    expect(visitor.alert).to_have_text("Time ran out, so a bot moved for you.")
    visitor.page.reload()
    expect(visitor.prompt).not_to_contain_text("Time ran out")
    visitor.tap("Log")
    expect(visitor.page.get_by_role("dialog")).to_contain_text(timed_out)


def test_two_people_share_a_device_from_the_form_to_the_rematch(edition, visit):
    visitor = visit(edition).open("/new/clues?players=2&games=2")
    play_sharing(start_sharing(visitor), "clues", Random(0))
    expect(visitor.prompt).to_contain_text(re.compile("North|South"))
    finished = visitor.table
    visitor.tap("Rematch")
    assert_covered(visitor, 2)
    assert visitor.table != finished
