"""What every table does: spectators, pace, explanations, timers, and cues besides colour."""

from collections import Counter
from random import Random

import pytest
from playwright.sync_api import expect

from prismbox.games import waves
from tests.browser.access.audit import audit
from tests.browser.editions import facing_a_bot
from tests.browser.users.players import play_out
from tests.browser.users.visitor import middle
from tests.games.waves.mines import MINE
from tests.pairs import OPTIONS
from tests.playing import GAMES
from tests.serving import mover

KINDS = {
    "clues": {"lift", "guess"},
    "elements": {"buy", "end", "attack", "lay", "trump", "withdraw", "concede", "take"},
    "spectrum": {"place", "put", "pass"},
    "waves": {"wave", "cell", "solve"},
}
HEARD = """([region, version]) => {
    if (document.querySelector(".stage").dataset.version !== String(version)) return null;
    const lines = [...region.children].filter((line) => !line.wasHeard);
    for (const line of lines) line.wasHeard = true;
    const shown = document.querySelector(".latest").textContent;
    return [region.isConnected, lines.map((line) => line.textContent), shown];
}"""


def rarest_move(caller, used, rng):
    actions = caller.look()["legal_actions"]
    action = min(rng.sample(actions, len(actions)), key=lambda each: used[each.split()[0]])
    used[action.split()[0]] += 1
    return [action, *waves.actions(MINE)] if action == "solve" else [action]


@pytest.mark.parametrize("game", GAMES)
def test_a_spectator_hears_each_move_in_a_live_region_that_stays(seeded, visit, game):
    party, rng = seeded.party(game, 3, **OPTIONS.get(game, {})), Random(0)
    visitor = visit(seeded).open(f"/t/{party[0].id}")
    expect(visitor.button("Ask for a seat")).to_be_visible()
    region = visitor.page.locator("#spoken[aria-live]").element_handle()
    used, before = Counter(), []
    while used.total() < 4 or KINDS[game] - used.keys():
        caller = mover(party)
        caller.play(*(move := rarest_move(caller, used, rng)))
        heard = visitor.page.wait_for_function(HEARD, arg=[region, used.total()])
        has_stayed, said, shown = heard.json_value()
        assert has_stayed
        assert said not in ([], before), move
        assert shown.endswith(said[-1])
        before = said
    expect(visitor.page.locator(".lit")).to_have_count(0)


def test_others_moves_come_one_at_a_time_until_they_are_skipped(seeded, visit):
    party = seeded.party("clues", 4)
    order = [party[(mover(party).seat + step) % 4] for step in range(4)]
    visitor = visit(seeded, pace="Slow").sit(order[3])
    expect(visitor.stage).to_have_attribute("data-version", "0")
    visitor.page.clock.install(time=0)
    visitor.page.clock.pause_at(600)
    for nest, caller in enumerate(order[:3], 1):
        caller.play(f"lift {nest} large")
    visitor.page.wait_for_timeout(500)
    assert int(visitor.stage.get_attribute("data-version")) < 3
    visitor.tap("Skip to my turn")
    expect(visitor.stage).to_have_attribute("data-state", "deciding")
    visitor.tap("Log")
    expect(visitor.page.get_by_role("dialog").get_by_text("lifted")).to_have_count(3)


def test_touching_what_is_not_lit_says_why_not(server, visit):
    party = server.party("clues", 2)
    visitor = visit(server).sit(party[1 - mover(party).seat])
    visitor.tap(visitor.page.locator(".nest").first)
    expect(visitor.alert).to_contain_text("It is not your turn")


def test_a_timer_counts_down_and_a_late_player_may_only_guess(server, visit):
    party = server.party("clues", 2, simultaneous=True, timer=20)
    party[1].play("lift 1 large")
    visitor = visit(server).sit(party[0])
    timer = visitor.page.get_by_role("timer")
    expect(timer).not_to_have_text(timer.inner_text())
    expect(visitor.stage).to_have_attribute("data-version", "2")
    expect(visitor.page.locator(".nest.lit")).to_have_count(0)
    expect(visitor.prompt).to_contain_text("guess")


def test_friends_and_a_spectator_follow_a_rematch(server, visit):
    party = server.party("clues", 2)
    while party[0].look()["to_act"]:
        mover(party).play("guess red orange yellow green")
    first, second = (visit(server).sit(caller) for caller in party)
    spectator = visit(server).open(f"/t/{party[0].id}")
    first.tap("Rematch")
    expect(first.page.get_by_text("Waiting for 1 more player")).to_be_visible()
    second.follow("Join the rematch")
    expect(first.stage).to_be_visible()
    spectator.tap(spectator.page.get_by_role("link", name="Go to the rematch"))
    expect(spectator.page).to_have_url(first.page.url)
    assert first.table == second.table != party[0].id


def test_the_end_of_play_now_offers_the_full_match(edition, visit):
    visitor = visit(edition).play_now("clues")
    play_out(visitor, "clues", Random(0))
    visitor.follow(visitor.page.locator(".dock .actions button").nth(1))
    options = edition.http.get(f"/api/tables/{visitor.table}").json()["options"]
    assert options["games"] == options["players"]


def test_the_spectrum_board_pans_zooms_and_fits_itself_again(edition, visit):
    visitor = visit(edition, reduced_motion="reduce").sit(facing_a_bot(edition, "spectrum"))
    tile = visitor.page.locator(".laid-tile").first
    fitted = tile.bounding_box()
    x, y = middle(visitor.page.locator(".board"))
    visitor.swipe([(x, y)], [(x + 60, y)])
    assert tile.bounding_box()["x"] == pytest.approx(fitted["x"] + 60, abs=2)
    visitor.swipe([(x - 20, y), (x + 20, y)], [(x - 40, y), (x + 40, y)])
    assert tile.bounding_box()["width"] > 1.4 * fitted["width"]
    visitor.tap("Fit")
    assert tile.bounding_box() == pytest.approx(fitted, abs=1)


def test_cards_only_select_and_a_double_tap_plays_one_move(edition, visit):
    caller = facing_a_bot(edition, "elements", lambda seen: "buy mixed" in seen["legal_actions"])
    visitor = visit(edition).sit(caller)
    visitor.state()
    # A hidden page passes no turn by itself, so each move is a tap's.
    visitor.hide(True)
    for card in (0, 1, 1):
        visitor.tap(visitor.page.locator(".hand-group.lit").nth(card))
    assert caller.look()["seq"] == 0
    # The page's clock stands still, so the second tap is in time however slow the machine.
    visitor.page.clock.install(time=0)
    visitor.page.clock.pause_at(600)
    place = middle(visitor.button("Buy a white"))
    visitor.commit(visitor.button("Buy a white"))
    visitor.page.touchscreen.tap(*place)
    visitor.page.clock.resume()
    visitor.commit(visitor.button("End turn"))
    assert caller.look()["seq"] == 2


@pytest.mark.parametrize("game", GAMES)
def test_a_short_phone_and_one_on_its_side_show_the_whole_table(edition, visit, game):
    visitor = visit(edition).play_now(game)
    visitor.state()
    for width, height in ((360, 540), (640, 340), (932, 400)):
        visitor.page.set_viewport_size({"width": width, "height": height})
        for part in visitor.page.locator(".board > :visible, .dock .button").all():
            expect(part).to_be_in_viewport(ratio=0.98)
        assert visitor.overflow() == (0, 0)
        if height > width:
            audit(visitor)
