"""The rulebook's numbers as options, and the fifth and sixth colours."""

import pytest

import prismbox
from prismbox.games.elements.bots.heuristics import (
    Heuristics,
    PatientHeuristics,
    situation_from_state,
)
from prismbox.text.presenter import presenter_for
from tests.games.elements.tables import hand, table
from tests.games.ideas import CARDS, SIX_COLOURS
from tests.playing import events_of, legal, play, refused

BASE = ["red", "green", "yellow", "blue"]


def buys(state):
    return [action for action in legal(state) if action.startswith("buy")]


@pytest.mark.parametrize("price", [1, 3, 8])
def test_price_is_how_many_of_one_colour_buy_a_white(price):
    state = table("r" * price + "g" * (price - 1), "", price=price)
    assert buys(state) == ["buy red"]
    assert f"takes {price} green card" in refused(state, "buy green")
    assert (hand(play(state, "buy red"), 0), state.whites) == ("g" * (price - 1), [1, 0])


@pytest.mark.parametrize("price", [3, 5])
def test_at_any_price_the_mixed_purchase_is_one_of_each_colour(price):
    assert buys(table("rgy", "", price=price)) == []
    assert hand(play(table("rrgyb", "", price=price), "buy mixed"), 0) == "r"


@pytest.mark.parametrize(("cost", "drawn"), [(1, 6), (3, 1), (6, 0)])
def test_a_purge_takes_purge_cost_and_gives_purge_draw(cost, drawn):
    options = {"purge_cost": cost, "purge_draw": drawn}
    short = table("k" * (cost - 1), "", **options)
    assert f"takes {cost} black" in refused(short, "purge")
    state = play(table("k" * (cost + 1), "", **options), "purge")
    assert (hand(state, 0), len(state.deck)) == ("r" * drawn + "k", 20 - drawn)
    assert state.view(None)["discards"]["black"] == cost
    assert [event["count"] for event in events_of(state, "draw")] == [drawn] * (drawn > 0)


@pytest.mark.parametrize("least", [1, 3, 12])
def test_defending_hand_is_the_smallest_that_may_be_attacked(least):
    state = table("", "r" * least, "r" * (least - 1), defending_hand=least)
    assert legal(state) == ["attack 1", "end"]
    assert [player["attackable"] for player in state.view(0)["players"]] == [False, True, False]
    assert f"must hold {least} card" in refused(state, "attack 2")


@pytest.mark.parametrize("extra", [[], ["orange"], ["purple"], ["orange", "purple"]], ids=str)
def test_each_colour_trumps_the_next_and_the_last_trumps_red(extra):
    ring = BASE + extra
    components = ", ".join([CARDS, *(f"9 {colour}" for colour in extra)])
    every_colour = "".join(colour[0] for colour in ring)
    for at, colour in enumerate(ring):
        state = table(every_colour, colour[0] * 5, components=components)
        assert legal(play(state, "attack 1", f"lay {colour}")) == [
            f"trump {ring[at - 1]}",
            "withdraw",
        ]
    assert list(state.view(0)["discards"]) == [*ring, "black"]


def test_an_extra_colour_joins_the_mixed_purchase_and_buys_by_itself():
    assert buys(table("rgybo", "", components=SIX_COLOURS)) == []
    assert "you hold no purple" in refused(table("rgybo", "", components=SIX_COLOURS), "buy mixed")
    state = table("rgybooooop", "", components=SIX_COLOURS)
    assert buys(state) == ["buy orange", "buy mixed"]
    assert (hand(play(state, "buy orange", "buy mixed"), 0), state.whites) == ("", [2, 0])


def test_a_list_that_lacks_one_of_the_four_colours_keeps_their_cycle():
    components = "20 red, 20 green, 20 yellow, 9 black, 9 white, 0 orange"
    assert buys(table("rgy", "", components=components)) == []
    state = play(table("rgy", "rrrrr", components=components), "attack 1", "lay red")
    assert legal(state) == ["withdraw"]


def test_the_patient_bots_do_not_wait_for_whites_that_can_run_out():
    def choice(heuristics, **options):
        state = table("rrrr", "", **options)
        return heuristics(state.game).choose(situation_from_state(state, 0), legal(state))

    assert (choice(Heuristics), choice(PatientHeuristics)) == ("buy red", "end")
    assert choice(PatientHeuristics, price=3) == "buy red"


def test_the_terminal_tells_the_tables_own_numbers():
    options = {"price": 3, "purge_cost": 1, "purge_draw": 1, "defending_hand": 7}
    game = prismbox.load("elements", components=SIX_COLOURS, **options)
    presenter = presenter_for(game, "ABCD", 0)
    rules = " ".join(presenter.rules.split())
    for words in (
        "three cards of one",
        "one black, for one new card",
        "seven or more",
        "purple red",
    ):
        assert words in rules
    told = presenter.narrate([{"type": "buy", "seat": 1, "paid": "orange"}])
    assert told[0].plain == "B bought a white with three orange cards."
