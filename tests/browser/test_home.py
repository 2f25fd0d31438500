"""The home page's list of tables."""

from playwright.sync_api import expect

from tests.browser.access.audit import audit_everywhere
from tests.browser.users.hunter import label
from tests.serving import Caller


def test_the_home_page_lists_the_latest_games_and_on_request_all(edition, visit):
    callers = [edition.create("waves", ["human"]) for _ in range(20)]
    for caller in callers[:6]:
        caller.ask("POST", "/resign").raise_for_status()
    visitor = visit(edition).holding(callers).open()
    page = visitor.page
    links, finished = page.locator(".unfinished a"), page.locator("a[href*=review]")
    expect(links).to_have_count(12)
    visitor.tap("Show all unfinished tables")
    expect(links).to_have_count(14)
    expect(finished.filter(has_text="Waves")).to_have_count(5)
    visitor.tap(visitor.link("Your games").first)
    expect(finished).to_have_count(6)


def test_continue_opens_the_table_last_played_and_a_table_can_be_dismissed(seeded, visit):
    newest, older = seeded.create("clues", ["human", "easy"]), seeded.create("waves", ["human"])
    visitor = visit(seeded).holding([newest, older]).open()
    page, link = visitor.page, visitor.link("Continue your game")
    rows = page.locator(".unfinished li")
    expect(link).to_have_attribute("href", f"/t/{newest.id}")
    visitor.tap(rows.last.get_by_role("link"))
    visitor.tap(label(visitor, "3"))
    visitor.move("Send wave 3")
    page.go_back()
    expect(link).to_have_attribute("href", f"/t/{older.id}")

    visitor.tap("Dismiss this table of Waves and Deduction")
    expect(link).to_have_attribute("href", f"/t/{newest.id}")
    audit_everywhere(visitor)
    page.reload()
    expect(rows).to_have_count(1)
    visitor.tap("Show all unfinished tables")
    visitor.tap("Undo")
    page.reload()
    expect(rows).to_have_count(2)


def test_tables_come_back_with_the_server(seeded, visit):
    visitor = visit(seeded).holding([seeded.create("waves", ["human"])]).open()
    page = visitor.page
    page.locator(".unfinished a").wait_for()
    page.route("**/api/tables/*", lambda route: route.abort())
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("cannot be listed just now")
    page.unroute_all()
    visitor.tap("Try again")
    expect(page.locator(".unfinished a")).to_have_count(1)


def test_a_friends_home_page_keeps_the_room_when_its_game_changes(seeded, visit):
    host = seeded.create("clues", ["human"] * 3)
    visitor = visit(seeded).open(f"/r/{host.id}")
    visitor.tap("Take a seat")
    visitor.button("Leave the seat").wait_for()
    rows = visitor.open().page.locator(".unfinished li")

    def go_on(caller, game):
        made = caller.ask("POST", "/next", json={"game": game, "seats": ["human"] * 2})
        return Caller(seeded, made.json()["id"], 0, caller.token)

    expect(rows).to_contain_text(["Seats to fill"])
    host = go_on(host, "elements")
    visitor.hide(False)
    expect(rows).to_contain_text(["ElementsA seat is kept for you"])
    visitor.tap(rows.get_by_role("link"))
    visitor.tap("Take a seat")
    visitor.stage.wait_for()
    host.ask("POST", "/resign")
    visitor.open()
    expect(rows).to_contain_text(["Between games"])
    go_on(host, "spectrum")
    visitor.open()
    expect(rows).to_contain_text(["Spectrum!"])
