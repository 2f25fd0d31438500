"""The table of Elements, in positions that chosen card counts make certain."""

import re

from playwright.sync_api import expect

from tests.browser.access.layout import check_layout
from tests.browser.users.visitor import HIDE
from tests.serving import Caller, mover

WATCH_FLIGHTS = """() => {
    window.flown = [];
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...given) {
        if (this.matches(".flight")) flown.push(this.querySelector(".card").classList[1]);
        return animate.apply(this, given);
    };
}"""
EDGE = """(each) => {
    const { borderTopStyle, outlineStyle } = getComputedStyle(each);
    return [borderTopStyle, outlineStyle].join();
}"""


def able_to(server, action, players=2, **options):
    """A party of people, and the one among them who can play this now."""
    parties = (server.party("elements", players, **options) for _ in range(100))
    party = next(each for each in parties if action in mover(each).look()["legal_actions"])
    return party, mover(party)


def test_the_results_and_the_log_say_what_broke_a_tie(seeded, visit):
    caller = mover(seeded.party("elements", 2, components="11 red"))
    caller.play("end")
    visitor = visit(seeded, 1280).sit(caller)
    told = "tied on points and whites. You had more colour cards: 6 to 5."
    expect(visitor.prompt).to_contain_text(told)
    expect(visitor.page.locator(".log")).to_contain_text(told)


def test_over_the_hand_limit_a_player_who_taps_a_card_buys_a_white(seeded, visit):
    _, caller = able_to(seeded, "buy mixed", hand_limit=5)
    visitor = visit(seeded).sit(caller)
    card = visitor.page.locator(".hand-group").first
    expect(visitor.prompt).to_contain_text("Buy a white first.")

    visitor.tap("Discard instead of buying")
    visitor.tap(card)
    expect(visitor.prompt).to_contain_text("you get no white this turn")
    expect(visitor.button("Discard red, buy nothing")).to_be_visible()
    visitor.tap("Back")

    visitor.tap(card)
    visitor.commit("Buy a white")
    assert caller.look()["view"]["players"][caller.seat]["whites"] == 1


def test_a_turn_with_nothing_to_decide_says_so_and_ends_once_from_two_tabs(seeded, visit):
    caller = mover(seeded.party("elements", 2, starting_hand=0))
    tabs = [visit(seeded, pace="Normal") for _ in range(2)]
    for tab in tabs:
        # It opens in the background, where it waits however long it is left.
        tab.page.add_init_script(f"({HIDE})(true)")
        tab.page.clock.install(time=0)
        assert tab.sit(caller).state() == "deciding"
        tab.page.clock.pause_at(600)
        tab.hide(False)
        expect(tab.prompt).to_have_text(
            "Your turn ends by itself. You have nothing to exchange, and nobody to attack."
        )
        tab.page.clock.run_for(1000)
    assert caller.look()["seq"] == 0
    for tab in tabs:
        tab.page.clock.run_for(1000)
    for tab in tabs:
        expect(tab.stage).to_have_attribute("data-version", "1")
        expect(tab.alert).to_be_empty()
    assert caller.look()["seq"] == 1


def test_on_a_shared_device_a_passed_turn_leaves_the_hand_on_show(seeded, visit):
    order = {"game": "elements", "seats": ["human"] * 2, "options": {"starting_hand": 0}}
    made = seeded.http.post("/api/rooms", json=order | {"name": "North", "sharers": ["South"]})
    visitor = visit(seeded).sit(Caller(seeded, **made.json()))
    expect(visitor.stage).to_have_attribute("data-state", "covered")
    visitor.tap(re.compile("^I am "))
    expect(visitor.button(re.compile("^Pass to "))).to_be_visible()
    expect(visitor.page.locator(".hand-group")).to_have_count(1)


def test_a_white_is_offered_in_words_and_its_cards_travel(seeded, visit):
    caller = mover(seeded.party("elements", 2, components="30 red, 9 white"))
    visitor = visit(seeded, pace="Normal").sit(caller)
    offer = visitor.page.locator(".goal")
    expect(offer).to_have_text("Buy a white Four reds: 1 point")
    visitor.page.evaluate(WATCH_FLIGHTS)
    visitor.tap(offer)
    visitor.commit("Buy a white")
    expect(offer).to_have_text("2 cards from a white You need 2 more reds")
    visitor.commit("End turn")
    assert visitor.page.evaluate("flown") == [*["red"] * 4, "white", "back"]


def test_the_cycle_shows_the_cards_own_signs_and_no_page_has_others(seeded, visit):
    _, caller = able_to(seeded, "buy mixed")
    visitor = visit(seeded).sit(caller)
    page = visitor.page
    visitor.state()
    shapes = "all => all.map((each) => each.getAttribute('d'))"
    on_cards = page.locator(".hand .card:not(.black) > path").evaluate_all(shapes)
    assert set(page.locator(".emblem > path").evaluate_all(shapes)) == set(on_cards)
    for path, drawn in [("/rules/elements", ".emblem"), ("/print/elements", ".outlined")]:
        expect(page.locator(".marks")).to_have_count(0)
        visitor.open(path).page.locator(drawn).first.wait_for()
    expect(page.locator(".marks")).to_have_count(0)


def test_eight_players_with_every_offer_fit_in_a_turn_a_combat_and_a_review(seeded, visit):
    cards = "20 red, 20 green, 20 yellow, 20 blue, 60 black, 17 white"
    party, caller = able_to(seeded, "purge", 8, starting_hand=12, components=cards)
    while not {"purge", "buy mixed"} <= set(caller.look()["legal_actions"]):
        caller.play("end")
        caller = mover(party)
    visitor = visit(seeded).sit(caller)
    caller.play("buy mixed")
    expect(visitor.page.locator(".shed")).to_have_count(3)
    check_layout(visitor)

    caller.play("end")
    mover(party).play(f"attack {caller.seat}")
    caller.play(caller.look()["legal_actions"][0])
    expect(visitor.page.locator(".laid")).to_have_count(1)
    check_layout(visitor)

    laid_at = caller.look()["version"]
    for each in party[1:]:
        each.ask("POST", "/resign").raise_for_status()
    visitor.open(f"/review/{caller.id}?move={laid_at}")
    expect(visitor.page.locator(".laid")).to_have_count(1)
    check_layout(visitor)


def test_with_forced_colours_a_rival_shows_as_idle_playable_or_picked(seeded, visit):
    caller = mover(party := seeded.party("elements", 2))
    idle, playing = (
        visit(seeded, forced_colors="active").sit(each) for each in (party[1 - caller.seat], caller)
    )
    rival = playing.page.locator(".rival")
    edges = [idle.page.locator(".rival").evaluate(EDGE), rival.evaluate(EDGE)]
    playing.tap(rival)
    expect(rival).to_have_attribute("aria-pressed", "true")
    assert len({*edges, rival.evaluate(EDGE)}) == 3
