"""Ratings, Play now's opponents, and the player's own page."""

import json
import re
from random import Random

from playwright.sync_api import expect

from prismbox.bots.ladder import ladder
from prismbox.bots.rating import first_rating, rating_after, suited
from prismbox.engine.registry import find
from tests.browser.access.audit import audit_everywhere
from tests.browser.offline.device import tables_in
from tests.browser.users.backups import history_of, load, saved
from tests.browser.users.players import clues, play_out
from tests.serving import Server

CLUES = find("clues")


def levels_at(visitor):
    visitor.state()
    return visitor.page.locator(".chips .level").all_inner_texts()


def rating_from(file, game):
    rating = first_rating(find(game))
    entries = [each["entry"] for each in json.loads(file)["history"]]
    for each in sorted(entries, key=lambda each: each["at"]):
        if (each["game"], each["kind"]) == (game, "rated"):
            rating = rating_after(find(game), rating, each["bots"][1:], each["places"])
    return rating


def assert_rated(visitor, game, rating):
    visitor.open(f"/history?game={game}")
    words = f"{rating.value:.0f} ± {2 * rating.deviation:.0f}"
    expect(visitor.page.locator(".rating")).to_have_text(words)


def test_play_now_follows_the_rating_and_a_game_that_is_given_up_is_lost(edition, visit):
    player = visit(edition).play_now("clues")
    page = player.page
    assert levels_at(player) == ["easy"] * 3
    begun = player.table
    # Leaving before a move brings no new deal.
    assert player.play_now("clues").state()
    assert player.table == begun
    player.move(clues(player, Random(0)))

    player.play_now("clues").tap("Go on with it")
    assert player.state()
    assert player.table == begun
    player.play_now("clues")
    expect(player.button("Go on with it")).to_be_in_viewport(ratio=1)
    audit_everywhere(player)
    player.tap("Give it up")
    after_loss = rating_after(CLUES, first_rating(CLUES), ["easy"] * 3, [3, 0, 0, 0])
    gentler = suited(CLUES, after_loss)
    assert (levels_at(player), gentler != "easy") == ([gentler] * 3, True)

    play_out(player, "clues", Random(0))
    expect(page.locator(".tally-line")).to_have_text(re.compile(r"Your rating: \d+ ± \d+ \(.\d*\)"))
    audit_everywhere(player)
    assert_rated(player, "clues", rating_from(saved(player, bool), "clues"))
    expect(page.locator(".page-links b").last).to_have_text("Gave up")

    player.tap("Opponents")
    expect(page.locator(".rung .face")).to_have_count(len(ladder(CLUES)))
    audit_everywhere(player)
    player.tap(re.compile("^Vega"))
    assert levels_at(player.play_now("clues")) == ["expert"] * 3


def test_a_loss_that_the_history_cannot_take_is_added_later(server, visit):
    player = visit(server).play_now("clues")
    player.state()
    player.move(clues(player, Random(0)))
    given_up = player.table
    player.play_now("clues").page.evaluate(
        """() => { IDBObjectStore.prototype.put = () => {
            throw new DOMException("", "QuotaExceededError");
        } }"""
    )
    player.tap("Give it up")
    assert player.state()
    assert player.table != given_up
    expect(player.open("/history").page.locator(".page-links b")).to_have_text(["Gave up"])


def test_two_devices_games_are_rated_in_the_order_that_they_were_played(server, visit):
    whole = json.loads(history_of(240))
    player = visit(server)
    for games in (whole["history"][::3], whole["history"]):
        file = json.dumps(whole | {"history": games}).encode()
        expect(load(player, file)).to_have_text(re.compile("Loaded, with (80|160) games."))
        assert_rated(player, "elements", rating_from(file, "elements"))
    expect(player.page.locator(".chart b")).to_have_text(["Rating", "Wins", "Against par"])
    expect(player.page.locator(".figures dd")).to_have_text(["30", "30", "30"])
    audit_everywhere(player)
    rows = player.page.locator(".page-links a")
    expect(rows).to_have_count(10)
    player.tap("Show earlier games")
    expect(rows).to_have_count(60)

    whole["history"][5]["entry"] |= {"id": "new", "places": [0, 9]}
    expect(load(player, json.dumps(whole).encode())).to_contain_text("damaged")
    player.tap("Close")
    expect(player.page.locator("[data-game=waves] .quick")).to_contain_text("a duel with")
    audit_everywhere(player)


def test_a_game_outlives_its_server_and_is_rated_when_one_answers(visit, tmp_path):
    with Server(tmp_path) as server:
        player = visit(server)
        player.page.route("**/ratings", lambda route: route.abort())
        play_out(player.play_now("clues"), "clues", Random(0))
        table = player.table
        player.open("/history")
        expect(player.page.locator("main")).to_contain_text("Not rated yet: 1 game.")
        server.stop()
        for file in tmp_path.glob(f"{server.database.name}*"):
            file.unlink()
        server.start()
        player.page.unroute_all()
        player.open("/history")
        expect(player.page.locator(".rating")).to_be_visible()
        assert server.http.get(f"/api/tables/{table}").status_code == 404
        player.tap(player.page.locator(".page-links a"))
        player.expect_review()


def test_old_tables_make_way_once_the_history_has_them(edition, visit):
    callers = [edition.create("waves", ["human"]) for _ in range(32)]
    for caller in callers:
        caller.ask("POST", "/resign").raise_for_status()
    player = visit(edition).holding(callers).open("/history")
    expect(player.page.locator(".page-links h2")).to_have_text("32 finished games")
    seats = "prismbox.device seats" if player.device else "prismbox.seats"
    player.page.wait_for_function("key => JSON.parse(localStorage[key]).length === 30", arg=seats)
    assert not player.device or len(tables_in(player.page)) == 30
    assert len(json.loads(saved(player, bool))["history"]) == 32


def test_a_tunnels_address_says_that_it_will_pass_and_offers_the_file(static_host, visit):
    usual = visit(static_host).open()
    expect(usual.page.locator(".today-list")).to_be_visible()
    expect(usual.page.locator(".passing-address")).to_have_count(0)
    player = visit(static_host, host="some-words.trycloudflare.com")
    for path in ("/", "/history/"):
        notice = player.open(path).page.locator(".passing-address")
        expect(notice).to_contain_text("This address is temporary.")
        with player.page.expect_download():
            player.tap(notice.get_by_role("button", name="Save to a file"))
    audit_everywhere(player)
