"""Colorful Clues' table: the draft guess, a match's standing, the meter, and pieces that slide."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

import prismbox
from prismbox.games.clues.components import smalls
from tests.browser.access.audit import audit_everywhere
from tests.browser.access.layout import check_layout
from tests.browser.games.positions import hold_animations, play_until, review, seek
from tests.browser.users.visitor import middle
from tests.playing import finished
from tests.serving import mover

SPILLED = """() => [...document.querySelectorAll(".nest")].flatMap((nest) => {
    const own = nest.firstChild.getBoundingClientRect();
    return [...nest.querySelectorAll("text")].filter((text) => {
        const { left, right } = text.getBoundingClientRect();
        return left < own.left || right > own.right;
    }).map((text) => text.textContent);
})"""
EDGES = """(row) => [...row.querySelectorAll("text:not(.initial)")].map((text) => {
    const { x, width } = text.getBBox();
    return [x, x + width, width / text.textContent.trim().length];
})"""


def test_a_colour_seen_after_four_are_ticked_takes_the_place_of_the_last(seeded, visit):
    party = seeded.party("clues", 4)
    caller = mover(party)
    # Covers move on clockwise, so the seat before holds the one that comes next.
    known, coming = (
        next(filter(None, party[caller.seat - back].look()["view"]["covers"])) for back in (0, 1)
    )
    hunches = [colour for colour in smalls(True) if colour not in (known, coming)][:3]
    visitor = visit(seeded).sit(caller)
    for colour in hunches:
        visitor.tap(colour)
    for nest in range(1, 5):
        mover(party).play(f"lift {nest} large")
    expect(visitor.prompt).to_contain_text(f"hides {coming}, so your guess drops {hunches[2]}.")
    ticked = visitor.page.locator(".colour[aria-pressed=true] > span").all_inner_texts()
    assert set(ticked) == {known, coming, *hunches[:2]}
    expect(visitor.button("Guess these four")).to_be_visible()


def test_players_and_spectators_see_the_target_and_everyones_way_to_it(seeded, visit):
    host = seeded.create("clues", ["human"] * 4, "W" * 40, target=20)
    party = [host, *(host.join(f"Wolfgang {number}") for number in range(3))]
    caller = play_until(party, lambda seen: seen["view"]["number"] == 2)
    totals = [f"{total}/20" for total in caller.look()["view"]["totals"]]
    for visitor in (visit(seeded).open(f"/t/{host.id}"), visit(seeded).sit(caller)):
        expect(visitor.page.get_by_text("Game 1, playing to 20 points")).to_be_in_viewport()
        visitor.tap("Next game")
        expect(visitor.page.get_by_text("Game 2, playing to 20 points")).to_be_in_viewport()
        expect(visitor.page.locator(".chip .points")).to_have_text(totals)
    audit_everywhere(visitor)


def test_a_reviews_names_stay_in_their_nests_and_the_meters_readings_apart(server, visit):
    state = finished(prismbox.load("clues", games=2).new(1))
    visitor = review(visit(server), state)
    page = visitor.page
    expect(page.locator(".nest")).to_have_count(6)
    assert page.evaluate(SPILLED) == []
    check_layout(visitor)
    visitor.tap("Light meter")
    expect(page.locator(".reading")).to_have_count(12)
    assert page.evaluate(SPILLED) == []
    for row in page.locator(".reading").all():
        for (_, end, digit), (start, *_) in pairwise(row.evaluate(EDGES)):
            assert start - end >= digit
    check_layout(visitor)


def test_a_lifted_pyramid_slides_aside_and_the_covers_move_on(seeded, visit):
    party = seeded.party("clues", 2)
    mover(party).play("lift 1 large")
    caller = mover(party)
    visitor = visit(seeded, 1280, pace="Normal").sit(caller)
    visitor.state()
    nest = visitor.page.locator(".nest").nth(1)
    covers = visitor.page.locator(".cover-touch > rect").all()
    pyramid, places = middle(nest.locator(".top")), [middle(each)[0] for each in covers]
    hold_animations(visitor)
    caller.play("lift 2 large")
    expect(nest).to_have_class(re.compile("just-lifted"))
    seek(visitor, 0)
    assert middle(nest.locator(".lifted-last")) == pytest.approx(pyramid, abs=1)
    assert [middle(each)[0] for each in covers] == pytest.approx(places, abs=1)
    seek(visitor, 1)
    assert middle(nest.locator(".lifted-last"))[0] < pyramid[0] - 15
    assert [middle(each)[0] for each in covers] == pytest.approx(places[1:] + places[:1], abs=1)
