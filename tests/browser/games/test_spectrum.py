"""Spectrum!'s table: previews, the standing, special results, and pieces that travel."""

import re

import pytest
from playwright.sync_api import expect

import prismbox
from prismbox.engine.replay import turns_of
from tests.browser.access.audit import audit_everywhere
from tests.browser.access.layout import check_layout
from tests.browser.games.positions import hold_animations, play_until, review, seek
from tests.browser.users.visitor import middle
from tests.playing import finished
from tests.serving import mover

ONE_TILE = {"stack": 1, "starting_hand": 1, "modifiers_each": 0}


def ending(server, players, is_wanted, **options):
    """The party and the scorings of the first match whose last scoring is wanted."""
    for _ in range(100):
        party = server.party("spectrum", players, **ONE_TILE, **options)
        play_until(party, lambda _: False)
        scorings = [each for each in party[0].look()["events"] if each["type"] == "scored"]
        if is_wanted(scorings[-1]):
            return party, scorings
    raise AssertionError("No match ended so.")


def shown(number):
    return str(number).replace("-", "−")


def test_a_cell_previews_the_best_colour_for_the_blacks(seeded, visit):
    def better_later(seen):
        """A cell where a tile's first colour collects nothing, and a later one does."""
        previews = seen["previews"]
        for action in previews:
            alike = [each for each in previews if each.startswith(action.partition(" as ")[0])]
            if " as " in action and previews[action] and not previews[alike[0]]:
                return action
        return None

    tiles = "8 red 10, 8 purple 50, 14 black 0"
    parties = (seeded.party("spectrum", 2, components=tiles, modifiers_each=0) for _ in range(50))
    caller = next(filter(None, (play_until(party, better_later) for party in parties)))
    tile, cell = re.match(r"place (.+) at (\S+)", better_later(caller.look())).groups()
    visitor = visit(seeded).sit(caller)
    visitor.tap(visitor.button(re.compile(f"^{tile} in your hand")).first)
    target = visitor.button(re.compile(f"^Empty cell {cell},"))
    expect(target).to_have_class(re.compile("gains"))
    best = target.locator("text").first.text_content().strip()
    visitor.tap(target)
    expect(visitor.page.locator(".dock .primary")).to_have_text(re.compile(f"{re.escape(best)}$"))
    audit_everywhere(visitor)


def test_a_phone_shows_the_round_and_every_total_at_a_full_table(seeded, visit):
    host = seeded.create("spectrum", ["human"] * 6, "W" * 40, stack=3)
    party = [host, *(host.join(f"Wolfgang {number}") for number in range(5))]
    caller = play_until(party, lambda seen: seen["view"]["round"] == 2)
    visitor = visit(seeded).sit(caller)
    visitor.tap("Next round")
    expect(visitor.page.get_by_text("Round 2 of 6")).to_be_in_viewport()
    totals = [re.compile(f"^{shown(total)} in all") for total in caller.look()["view"]["totals"]]
    expect(visitor.page.locator(".chip .score")).to_have_text(totals)
    check_layout(visitor)


def test_a_bonus_rounds_result_has_those_who_were_not_tied(seeded, visit):
    party, scorings = ending(
        seeded,
        3,
        lambda last: last["bonus"] and len(last["tallies"]) == 2,
        rounds=1,
        components="14 black 0, 6 white -100",
    )
    last = scorings[-1]
    (other,) = {0, 1, 2} - {tally["seat"] for tally in last["tallies"]}
    visitor = visit(seeded).sit(party[other])
    rows = visitor.page.locator(".result")
    expect(rows).to_have_count(3)
    expect(rows.first).to_have_class("result won")
    expect(rows.last).to_have_text(re.compile(f"^You.*{shown(last['totals'][other])}$"))
    check_layout(visitor)


def test_a_stalemate_in_the_last_round_is_explained(seeded, visit):
    tiles = "4 red 10, 1 orange 20, 1 yellow 30, 1 green 40, 1 blue 50, 1 purple 60"
    party, _ = ending(seeded, 2, lambda last: last["out"] is None, rounds=1, components=tiles)
    visitor = visit(seeded).sit(party[0])
    assert visitor.state() == "over"
    expect(visitor.prompt).to_contain_text("nobody could place in three turns each")
    check_layout(visitor)


def test_a_reviews_pointers_stay_inside_their_cells(server, visit):
    visitor = review(visit(server, 1280), finished(prismbox.load("spectrum", rounds=1).new(1)))
    remarks, pointers = visitor.page.locator(".remark"), visitor.page.locator(".pointer")
    remarks.first.wait_for()
    for remark in remarks.all():
        visitor.tap(remark)
        expect(visitor.page.locator(".pointer-key")).to_have_count(pointers.count())
        for pointer in pointers.all():
            heights = "(each) => [each, each.firstChild].map((part) => part.getBBox().height)"
            whole, ring = pointer.evaluate(heights)
            assert whole == pytest.approx(ring)
    assert pointers.count()
    check_layout(visitor)


def test_the_move_that_ends_a_round_is_reviewed_with_its_scores_or_the_next_deal(server, visit):
    state = finished(prismbox.load("spectrum", players=2, rounds=2, **ONE_TILE).new(1))
    visitor = review(visit(server), state)
    _, turns = turns_of(state.record())
    visitor.page.get_by_role("slider").fill(str(sum(turn.before.round == 1 for turn in turns)))
    for choice, name in (("The scores", "Round 1 of 2"), ("The next deal", "Round 2 of 2")):
        visitor.tap(choice)
        expect(visitor.page.locator(".round-name")).to_have_text(name)
    expect(visitor.page.locator(".latest")).to_contain_text("Round 1 scores")


def test_pieces_travel_between_their_places_and_keep_their_secrets(seeded, visit):
    def collecting(seen):
        return next((action for action, cells in seen["previews"].items() if cells), None)

    party = seeded.party("spectrum", 3)
    caller = play_until(party, collecting)
    seen = caller.look()
    action = collecting(seen)
    tile = re.match("place (.+) at", action)[1]
    visitor = visit(seeded, pace="Normal").sit(caller)
    page, flights = visitor.page, visitor.page.locator(".flight")
    visitor.state()
    hold_animations(visitor)
    held = seen["view"]["players"][caller.seat]["hand"].index(tile)
    caller.play(action)
    # One tile is placed, some are collected, and one is drawn.
    expect(flights).to_have_count(len(seen["previews"][action]) + 2)
    placed, *collected, drawn = flights.all()

    def assert_at(flight, place):
        assert middle(flight) == pytest.approx(middle(place), abs=3)

    seek(visitor, 0)
    assert_at(placed, page.locator(".tile-place").nth(held))
    assert_at(drawn, page.locator(".stack"))
    seek(visitor, 1)
    assert_at(placed, page.locator(".collected.arriving > .ring"))
    for each in collected:
        assert_at(each, page.locator(".chip .face").nth(caller.seat))
    taken = caller.look()["view"]["players"][caller.seat]["collected"]
    value = shown(sum(int(each["tile"].split()[1]) for each in taken))
    score = page.locator(".chip .count-up").nth(caller.seat)
    expect(score).to_have_text(re.compile(rf"^{value}\??$"))

    rival = mover(party)
    rival.play(rival.look()["legal_actions"][0])
    expect(flights).to_have_text(["?"])
    seek(visitor, 0)
    assert_at(flights, page.locator(".chip .face").nth(rival.seat))
    seek(visitor, 1)
    assert_at(flights, page.locator(".filling .tile-modifier"))
