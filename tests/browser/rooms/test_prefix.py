"""The page under a path prefix, behind a proxy that has nothing outside that prefix."""

import re
import select
import socket
import socketserver
import threading
from contextlib import suppress
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.users.players import play_out
from tests.browser.users.visitor import Visitor

PREFIX = "/some/where"
NOT_FOUND = b"HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"


class Forwarder(socketserver.StreamRequestHandler):
    """Passes on one request or WebSocket without the prefix."""

    rbufsize = 0

    def handle(self):
        head = b""
        while (line := self.rfile.readline()).strip():
            head += line
        if not head:
            return
        if not (path := head.split()[1].decode()).startswith(f"{PREFIX}/"):
            self.server.strays.append(path)
            self.wfile.write(NOT_FOUND)
            return
        head = head.replace(PREFIX.encode(), b"", 1).replace(b": keep-alive", b": close")
        with socket.create_connection(self.server.target) as target, suppress(ConnectionError):
            target.sendall(head + b"\r\n")
            other_end = {target: self.request, self.request: target}
            while data := (source := select.select(list(other_end), [], [])[0][0]).recv(2**16):
                other_end[source].sendall(data)


@pytest.fixture
def visitor(seeded, browser):
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Forwarder) as proxy:
        proxy.daemon_threads, proxy.target, proxy.strays = True, ("127.0.0.1", seeded.port), []
        threading.Thread(target=proxy.serve_forever, args=[0.05]).start()
        visitor = Visitor(browser, f"http://127.0.0.1:{proxy.server_address[1]}{PREFIX}", 360)
        yield visitor
        visitor.context.close()
        proxy.shutdown()
    assert (visitor.faults, proxy.strays) == ([], [])


def assert_links_stay_inside(visitor):
    urls = visitor.page.locator("[href], [src]").evaluate_all(
        "all => all.map((each) => each.href ?? each.src)"
    )
    assert [url for url in urls if not url.removeprefix("blob:").startswith(visitor.url)] == []


def test_the_home_page_leads_to_the_rules_and_back_and_a_reload_stays_there(visitor):
    page = visitor.open().page
    expect(page.locator("[data-game=waves]")).to_be_visible()
    assert_links_stay_inside(visitor)
    visitor.tap(visitor.link("How to play").first)
    expect(page).to_have_url(f"{visitor.url}/rules/waves")
    page.reload()
    expect(page.get_by_role("heading", name="How to play")).to_be_visible()
    visitor.tap(visitor.link("prismbox: all games"))
    expect(page).to_have_url(f"{visitor.url}/")


def test_a_game_is_played_through_a_reload_and_then_reviewed(visitor):
    page = visitor.play_now("clues").page
    visitor.state()
    table = visitor.table
    visitor.open(f"/r/{table}")
    expect(page).to_have_url(f"{visitor.url}/t/{table}")
    visitor.hide(True)
    play_out(visitor, "clues", Random(0))
    assert_links_stay_inside(visitor)
    visitor.tap(visitor.link("Review the game"))
    visitor.tap("Next move")
    expect(page).to_have_url(re.compile(rf"{PREFIX}/review/{table}\?move=1"))
    page.reload()
    expect(visitor.prompt).to_contain_text(re.compile("Move 1 of|Before move 2"))


def test_the_form_gives_its_list_of_components(visitor):
    page = visitor.open("/new/elements").page
    visitor.tap(page.locator("summary"))
    assert_links_stay_inside(visitor)
    with page.expect_download() as download:
        visitor.tap("Download CSV")
    assert download.value.failure() is None


@pytest.mark.parametrize("name", ["referee", "solver", "daily", "challenge", "puzzles", "print"])
def test_each_waves_page_opens(visitor, name):
    page = visitor.open(f"/waves/{name}").page
    expect(page.locator(".bar > h1")).to_be_visible()
    expect(page.locator("main")).to_be_visible()
    assert_links_stay_inside(visitor)


def test_a_puzzles_link_has_the_prefix(visitor):
    path = "/waves/puzzles?grade=easy&number=1"
    visitor.open(path).tap("Share")
    expect(visitor.page.get_by_label("Puzzle link")).to_have_value(visitor.url + path)
