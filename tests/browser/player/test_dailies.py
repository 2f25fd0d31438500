"""A daily is the same everywhere, and only a first attempt counts."""

import json
import re
from datetime import UTC, datetime
from itertools import takewhile
from random import Random

from playwright.sync_api import expect

import prismbox
from prismbox.games.waves.board.mine import as_data
from prismbox.games.waves.puzzles.daily import daily_mine
from tests.browser.access.audit import audit_everywhere
from tests.browser.offline.device import tables_in
from tests.browser.users.backups import load, saved
from tests.browser.users.players import clues, play_out
from tests.browser.users.refereeing import ask
from tests.games.waves.mines import MINE
from tests.playing import GAMES
from tests.serving import Server

DAY = "2025-03-14"
NOON = datetime(2025, 3, 14, 12, tzinfo=UTC)


def arrive(visit, host, **more):
    visitor = visit(host, timezone_id="UTC", **more)
    visitor.page.clock.set_fixed_time(NOON)
    return visitor


def resign(visitor):
    visitor.tap("Daily")
    visitor.tap("Resign")
    visitor.tap(
        visitor.page.get_by_role("dialog", name="Resign").get_by_role("button", name="Resign")
    )


def given_up(visitor, game):
    """Gives a daily up at its first decision, and waits for its par."""
    visitor.open(f"/{game}/daily").state()
    if game == "waves":
        visitor.tap("Give up")
        visitor.tap("Show the mine")
    else:
        resign(visitor)
    has_par = "key => JSON.parse(localStorage[key] ?? '0').latestDays?.[0].daily.par"
    visitor.page.wait_for_function(has_par, arg=f"prismbox.standing.{game}")


def test_two_servers_and_the_offline_edition_give_the_same_dailies_and_pars(
    server, visited_host, visit, tmp_path
):
    def dailies_at(host):
        visitor = arrive(visit, host)
        visitor.context.add_init_script(getattr(host, "script", ""))
        for game in GAMES:
            given_up(visitor, game)
        games = {
            each["entry"]["game"]: each for each in json.loads(saved(visitor, bool))["history"]
        }
        return {
            game: (
                record["options"],
                record["chance"],
                record["bots"],
                [*takewhile(lambda step: step["action"] != "resign", record["actions"])],
                each["entry"]["daily"]["par"],
            )
            for game, each in games.items()
            for record in [each["record"]]
        }

    first = dailies_at(server)
    assert sorted(first) == sorted(GAMES)
    with Server(tmp_path) as second:
        assert dailies_at(second) == first
    assert dailies_at(visited_host) == first


def test_the_first_attempt_counts_through_reloads_and_two_tabs(edition, visit):
    player = arrive(visit, edition)
    first, second = player.page, player.context.new_page()
    # Both ask before either has an answer.
    for tab in (first, second):
        tab.goto(f"{player.url}/clues/daily", wait_until="commit")
    tables = [player.turn_to(tab).state() and player.table for tab in (second, first)]
    assert tables[0] == tables[1]
    player.move(clues(player, Random(0)))
    version = player.stage.get_attribute("data-version")
    player.open("/clues/daily").state()
    assert (player.table, player.stage.get_attribute("data-version")) == (tables[0], version)
    player.tap("Daily")
    expect(first.get_by_role("dialog")).to_contain_text("Par: 1st, 4 colours right.")
    audit_everywhere(player)
    player.tap("Close")

    play_out(player.turn_to(second), "clues", Random(0))
    own = re.compile(r"You: (Joint )?\d\w\w of 4, .* par \(.*\)\. Your streak is 1 day\.")
    expect(second.locator(".tally-line")).to_have_text(own)
    player.tap("Share the result")
    shared = second.get_by_label("Result", exact=True).input_value()
    link = re.escape(f"{player.url}/clues/daily")
    words = r"(Joint )?\d\w\w of 4, \d colours? right\. [\w ]+ par \(1st, 4 colours right\)\."
    picture = "🤖*🙂🤖*\n[🔺⬜]{4}"
    assert re.fullmatch(
        f"Colorful Clues daily, {DAY}\n{words}\n{picture}\n{link}/?\\?day={DAY}", shared
    )
    second.close()

    # Nothing deals it again, not even the loss of the seat.
    first.evaluate("localStorage.removeItem('prismbox.seats')")
    player.turn_to(first).open("/clues/daily")
    expect(first.locator(".daily-result h2")).to_have_text(shared.split("\n")[1].partition(".")[0])
    expect(first.locator(".figures dd")).to_have_text(["1", "1", "1"])
    audit_everywhere(player)
    assert not player.device or len(tables_in(first)) == 1
    player.tap(player.link("Review"))
    player.expect_review()


def test_par_is_worked_out_while_the_daily_is_played(server, visit):
    player = arrive(visit, server)
    player.open("/clues/daily").state()
    with player.page.expect_request(f"**/clues/daily/{DAY}/par"):
        player.move(clues(player, Random(0)))
    assert player.state() == "deciding"


def test_a_reply_that_is_lost_deals_no_second_table(seeded, visit):
    player, made = arrive(visit, seeded), []

    def lose(route):
        made.append(route.fetch().json()["id"])
        route.abort()

    player.page.route(f"**/daily/{DAY}", lose, times=3)
    player.open("/spectrum/daily")
    expect(player.page.get_by_role("alert")).to_be_visible()
    player.page.reload()
    player.state()
    assert set(made) == {player.table}


def test_another_days_link_says_so_before_it_deals(server, visit):
    player = arrive(visit, server)
    page = player.page
    for game in ("waves", "clues"):
        player.open(f"/{game}/daily?day=2025-03-15")
        expect(page.locator("main")).to_contain_text("The daily of 15 March opens on that day")
    player.open("/clues/daily?day=2025-03-13")
    expect(page.locator("main")).to_contain_text("Played late, it counts for no streak.")
    audit_everywhere(player)
    player.tap(player.link("Today's daily"))
    player.state()
    expect(player.button("Daily")).to_be_visible()

    # It was only looked at, so tomorrow it is no game to continue.
    page.clock.set_fixed_time(NOON.replace(day=15))
    player.open()
    expect(page.locator(".table-link")).to_contain_text("Daily of 14 March")
    expect(player.link("Continue your game")).to_have_count(0)


def test_a_spectator_is_offered_their_own_daily_and_a_guest_takes_no_ending_away(server, visit):
    player = arrive(visit, server)
    player.open("/clues/daily").state()
    server.http.post(f"/api/tables/{player.table}/guests", json={"name": "Bo"}).raise_for_status()
    play_out(player, "clues", Random(0))
    expect(player.button("Share the result")).to_be_visible()
    watcher = arrive(visit, server).open(f"/t/{player.table}")
    watcher.tap(watcher.link("Play this daily yourself"))
    expect(watcher.button("Daily")).to_be_visible()
    assert watcher.table != player.table


def test_a_second_attempt_at_a_table_says_which_counts(server, visit):
    early, late = arrive(visit, server), arrive(visit, server)
    given_up(early, "clues")
    late.page.clock.set_fixed_time(NOON.replace(hour=15))
    late.open("/clues/daily").state()
    table = late.table
    file = json.loads(saved(early, bool)) | {"storage": {"name": {"no": "text"}}}
    expect(load(late, json.dumps(file).encode())).to_contain_text("Loaded, with 1 game.")
    play_out(late.open(f"/t/{table}"), "clues", Random(0))
    expect(late.page.locator(".tally-line")).to_contain_text("is the one that counts: Gave up.")
    rows = late.open("/history").page.locator(".page-links .note")
    expect(rows).to_contain_text(["14 March, a second attempt", "14 March · Par"])
    assert late.open("/elements/daily").state() == "deciding"


def try_mine(visitor, mine):
    draft = json.dumps([{"mine": mine, "tray": {}, "marks": []}])
    visitor.page.evaluate(
        f"draft => {{ localStorage['prismbox.daily.{DAY}.draft'] = draft }}", draft
    )
    visitor.page.reload()
    visitor.tap("Solve")
    visitor.commit(visitor.button(re.compile("^Submit")))


def test_of_two_devices_the_earlier_attempt_counts_and_a_hunt_has_a_true_record(server, visit):
    early, late = arrive(visit, server), arrive(visit, server)
    late.page.clock.set_fixed_time(NOON.replace(hour=15))
    ask(early.open("/waves/daily"), "5")
    try_mine(early, MINE)
    ask(early, "E4")
    try_mine(early, as_data(daily_mine(NOON.date())))
    late.open("/waves/daily").tap("Give up")
    late.commit(late.button("Show the mine"))

    file = saved(early, bool)
    (game,) = json.loads(file)["history"]
    state = prismbox.replay(game["record"])
    events = [each.get("question", each.get("right")) for each in state.events(0)[1:-1]]
    assert (events, state.result.winners) == (["5", False, "E4", True], [0])
    expect(load(late, file)).to_contain_text("Loaded, with 1 game.")
    late.open("/waves/daily")
    expect(late.prompt).to_contain_text("is the one that counts: Solved in 2 questions")
