"""The offline edition in Firefox and WebKit."""

import re
from random import Random

import pytest

from tests.browser.access.layout import text_faults
from tests.browser.offline import engines
from tests.browser.users.players import play_out, player_of
from tests.browser.users.refereeing import ask
from tests.browser.waves.test_solver_page import NO_FIT, falsified
from tests.offline.hosting import PlainHost
from tests.playing import GAMES
from tests.serving import until

ENDLESS_READS = """() => {
    const { getAll } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.getAll = function () {
        const again = () => (this.count().onsuccess = again);
        window.isReading = Boolean(again());
        return getAll.call(this);
    };
}"""


@pytest.fixture(params=engines.PROGRAMS)
def driver(request, needs):
    needs(all(engines.PROGRAMS[request.param]), f"{request.param}, and its WebDriver")
    with getattr(engines, request.param)() as running:
        yield running


def play_now(visitor, game, status="Ready to play offline"):
    # The status comes late and moves the games down, so an earlier click could miss.
    visitor.open().wait_for_text(status)
    visitor.tap(visitor.locator(f"[data-game={game}] .primary"))


def assert_counts_stand_on_the_line(visitor):
    """WebKit draws a `tspan` as a superscript, unless it is given its parent's baseline."""
    rng, decide = Random(0), player_of("elements")
    while visitor.locator(".in-combat").count():
        visitor.move(decide(visitor, rng))
    bottoms = visitor.locator(".pile-label").evaluate_all(
        "all => all.map((one) => [...one.children].map((c) => c.getBoundingClientRect().bottom))"
    )
    assert [round(name - count) for name, count in bottoms] == [0, 0, 0]


def test_with_the_host_gone_each_game_is_played_and_the_solver_finds_a_wrong_answer(site, driver):
    with PlainHost(site) as host:
        visitor = engines.DrivenVisitor(driver, host.url).open()
        visitor.wait_for_text("Ready to play offline")
    driver.execute_script("localStorage['prismbox.pace'] = '\"Instant\"'")
    for game in GAMES:
        play_now(visitor, game)
        visitor.state()
        assert text_faults(visitor) == []
        if game == "elements":
            assert_counts_stand_on_the_line(visitor)
        assert play_out(visitor, game, Random(0)) > 0
        assert text_faults(visitor) == []
        version = visitor.stage.get_attribute("data-version")
        # Firefox's `refresh` would go past the service worker.
        address = driver.current_url
        visitor.open().goto(address)
        assert (visitor.state(), visitor.stage.get_attribute("data-version")) == ("over", version)

    # The table's page may be kept, frozen, for Back.
    driver.execute_script("localStorage['prismbox.opponents.waves'] = '\"alone\"'")
    play_now(visitor, "waves")
    visitor.state()
    visitor.open("/licences.html")
    driver.execute_script("history.back()")
    ask(visitor, "3")

    visitor.open("/waves/solver/").tap("Text")
    visitor.locator("textarea").fill(falsified(4))
    visitor.tap("Board")
    visitor.wait_for_text(NO_FIT)
    assert visitor.locator("[aria-label=Suspects] .line").all_text_contents()[0] == "4"


def test_in_webkit_a_page_that_is_left_in_mid_read_blocks_no_later_write(static_host, needs):
    needs(all(engines.PROGRAMS["webkit"]), "webkit, and its WebDriver")
    with engines.webkit() as driver:
        visitor = engines.DrivenVisitor(driver, static_host.url).open()
        visitor.tap(re.compile("^Settings"))
        # Saving reads the tables. This keeps that read going until the page has been left.
        visitor.evaluate(ENDLESS_READS)
        visitor.tap("Save to a file")
        until(lambda: visitor.evaluate("() => window.isReading"))
        visitor.open("/licences.html")
        play_now(visitor, "waves")
        assert visitor.state() == "deciding"


def test_firefox_with_all_site_data_blocked_says_so_and_still_solves(static_host, needs):
    needs(all(engines.PROGRAMS["firefox"]), "firefox, and its WebDriver")
    with engines.firefox(**{"network.cookie.cookieBehavior": 2}) as driver:
        visitor = engines.DrivenVisitor(driver, static_host.url)
        # With no storage each start is a first one, and a stall in those would come by chance.
        for game in GAMES:
            play_now(visitor, game, "will not keep the games for offline play")
            visitor.wait_for_text("blocks the site's storage")
        visitor.open("/waves/puzzles/?grade=easy&number=1")
        assert visitor.locator(".answers button").wait_for()
