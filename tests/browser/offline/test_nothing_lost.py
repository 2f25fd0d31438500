"""Kills, two tabs, storage that is full or barred, and workers that die."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.access.audit import audit
from tests.browser.offline.device import (
    OPEN,
    position_in,
    tables_in,
    wait_until_ready,
    worker_named,
)
from tests.browser.offline.kills import Kills
from tests.browser.offline.profiles import Profile
from tests.browser.users.hunter import label
from tests.browser.users.players import clues, play_out
from tests.browser.users.refereeing import ask
from tests.serving import until

# While a message on the channel says so, the workers' IndexedDB fails as a barred one does.
BAR_WORKERS = """const Real = Worker;
window.Worker = function (url, options) {
    const urlOf = (text) => URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
    const patch = urlOf(`const open = indexedDB.open;
        indexedDB.open = () => { throw new DOMException("Denied.", "SecurityError"); };
        self.allow = () => (indexedDB.open = open);`);
    return new Real(urlOf(`import "${patch}"; import "${url}";`), options);
};"""


def notice(visitor):
    return visitor.page.locator(".notice")


def send_wave(visitor, name):
    visitor.tap(label(visitor, name))
    visitor.tap(f"Send wave {name}")


def test_no_move_that_was_shown_is_lost_or_doubled_by_a_kill(browser, site, tmp_path):
    counts = Kills(Profile(browser, tmp_path), site, Random(0)).run(8)
    assert (counts["renderer"], counts["browser"]) == (4, 4)
    assert counts["moves"] > 8


def test_a_game_is_found_again_when_the_browser_has_lost_its_list_of_seats(static_host, visit):
    visitor = visit(static_host).play_now("waves")
    ask(visitor, "3")
    visitor.page.evaluate("localStorage.clear()")
    visitor.tap(visitor.open().link("Continue your game"))
    # Not a label, which the first wave might have left by.
    ask(visitor, "C4")
    expect(visitor.stage).to_have_attribute("data-version", "2")


def test_two_tabs_show_one_game_whichever_of_them_moves(static_host, visit):
    visitor, rng = visit(static_host).play_now("clues"), Random(0)
    visitor.state()
    pages = [visitor.page, visitor.context.new_page()]
    pages[1].goto(visitor.page.url)
    while True:
        version = until(lambda: settled_version(pages[0], visitor.table))
        for page in pages:
            expect(page.locator(".stage")).to_have_attribute("data-version", version[0])
        if visitor.state() == "over":
            break
        pages.reverse()
        visitor.turn_to(pages[0])
        visitor.commit(clues(visitor, rng))
    assert len({page.locator(".results").inner_text() for page in pages}) == 1


def settled_version(page, table):
    position = position_in(page, table)
    return not position.bots_to_act and [str(position.version)]


def test_a_tab_that_missed_a_move_cannot_play_another_in_its_place(static_host, visit):
    visitor = visit(static_host).play_now("waves")
    visitor.state()
    first, second = visitor.page, visitor.context.new_page()
    second.goto(first.url)
    second.locator(".stage").wait_for()
    # The first tab now tells nobody of its moves, as if the second were frozen.
    worker_named(first, "core").evaluate("() => { BroadcastChannel.prototype.postMessage = Date }")
    send_wave(visitor, "3")
    expect(visitor.stage).to_have_attribute("data-version", "1")
    visitor.turn_to(second)
    send_wave(visitor, "7")
    expect(second.locator(".answers button")).to_have_text(
        first.locator(".answers button").all_text_contents()
    )
    (move,) = position_in(second, visitor.table).moves
    assert move.steps[0]["action"] == "wave 3"


def test_with_full_storage_a_move_waits_unseen_until_there_is_room(browser, static_host, tmp_path):
    profile = Profile(browser, tmp_path)
    visitor = wait_until_ready(profile.visit(static_host).open())
    visitor.play_now("waves").state()
    table = visitor.table
    visitor.context.close()
    # Once Chromium has written, it remembers for a while how much room there was.
    visitor = profile.visit(static_host)
    session = visitor.context.new_cdp_session(visitor.page)
    origin = {"origin": f"http://127.0.0.1:{static_host.port}"}
    session.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    send_wave(visitor.open(f"/t/#{table}"), "3")
    expect(notice(visitor)).to_contain_text("storage is full")
    expect(visitor.page.locator("main")).to_contain_text("has not been saved yet")
    expect(visitor.stage).to_have_attribute("data-version", "0")
    audit(visitor)
    session.send("Storage.overrideQuotaForOrigin", origin)
    expect(visitor.stage).to_have_attribute("data-version", "1")
    expect(notice(visitor)).to_have_count(0)
    visitor.context.close()


def test_barred_storage_is_named_and_play_starts_once_it_is_allowed(static_host, visit):
    visitor = visit(static_host)
    visitor.context.add_init_script(BAR_WORKERS)
    visitor.play_now("clues")
    expect(visitor.page.get_by_role("alert")).to_contain_text("blocks the site's storage")
    worker_named(visitor.page, "core").evaluate("() => { allow() }")
    visitor.tap(visitor.page.locator("[data-game=clues]").get_by_role("button", name="Play now"))
    assert visitor.state() == "deciding"
    assert list(tables_in(visitor.page)) == [visitor.table]


def test_the_home_page_says_so_if_it_cannot_list_the_games(static_host, visit):
    visitor = visit(static_host).play_now("waves")
    visitor.state()
    visitor.context.add_init_script(BAR_WORKERS)
    expect(visitor.open().page.get_by_role("alert")).to_contain_text("games cannot be listed")
    worker_named(visitor.page, "core").evaluate("() => { allow() }")
    visitor.tap("Try again")
    expect(visitor.link("Continue your game")).to_be_visible()


def test_storage_that_another_tab_holds_up_is_told_of(static_host, visit):
    visitor = visit(static_host).play_now("waves")
    visitor.state()
    visitor.page.evaluate(f"""async () => {{ {OPEN}
        (function hold() {{ if (!window.isFreed) seats.count().onsuccess = hold }})();
    }}""")
    send_wave(visitor, "3")
    expect(notice(visitor)).to_contain_text("storage is not answering")
    visitor.page.evaluate("window.isFreed = true")
    expect(visitor.stage).to_have_attribute("data-version", "1")
    expect(notice(visitor)).to_have_count(0)


def test_notes_that_do_not_fit_are_told_of_and_kept_once_they_do(static_host, visit):
    visitor = visit(static_host).open("/waves/challenge/")
    visitor.page.evaluate("""() => {
        for (let size = 2 ** 22, at = 0; size >= 1; at++)
            try { localStorage[`other ${at}`] = "x".repeat(size) } catch { size >>= 1 }
    }""")
    visitor.tap("Random mine")
    expect(notice(visitor)).to_contain_text("storage is full or blocked")
    visitor.page.evaluate("localStorage.removeItem('other 0')")
    expect(notice(visitor)).to_have_count(0)
    visitor.page.reload()
    expect(visitor.page.locator(".gem.placed")).to_have_count(5)


WATCHED_WORKERS = """async () => (await navigator.locks.query()).pending.filter(
    (lock) => lock.name.startsWith("prismbox worker")
).length"""


@pytest.mark.parametrize("name", ["core", "jobs"])
def test_a_worker_that_dies_is_replaced_and_the_game_goes_on(static_host, visit, name):
    visitor = visit(static_host).play_now("clues")
    visitor.state()
    move = clues(visitor, Random(0))
    page = visitor.page
    worker = until(lambda: page.wait_for_timeout(20) or worker_named(page, name))
    # The page watches a worker by its lock, from before it loads anything that could kill it.
    until(lambda: page.evaluate(WATCHED_WORKERS) == len(page.workers))
    worker.evaluate("() => { setTimeout(close) }")
    if name == "core":
        expect(notice(visitor)).to_contain_text("stopped, and are starting again")
    visitor.commit(move)
    play_out(visitor, "clues", Random(0))
    assert position_in(visitor.page, visitor.table).status == "over"
    expect(notice(visitor)).to_have_count(0)


def test_the_first_game_asks_for_lasting_storage_and_settings_say_the_answer(static_host, visit):
    visitor = visit(static_host)
    visitor.context.add_init_script("""
        navigator.storage.persist = async () => (window.asked = (window.asked ?? 0) + 1) > 1;
        navigator.storage.persisted = async () => window.asked > 1;""")
    visitor.play_now("waves").state()
    assert visitor.page.evaluate("asked") == 1
    visitor.tap("Settings")
    dialog = visitor.page.get_by_role("dialog")
    expect(dialog).to_contain_text("Safari does after seven days unused")
    visitor.tap("Ask the browser to keep them")
    expect(dialog).to_contain_text("has agreed not to clear your games")
