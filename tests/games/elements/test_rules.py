from collections import Counter

import pytest

import prismbox
from prismbox.games.elements.components import BLACK, counts_of
from tests.games.elements.tables import cards, dealt, hand, table
from tests.playing import all_seen_by, events_of, finished, legal, play, refused


def fight(attacker, defender, *actions, **options):
    return play(table(attacker, defender, **options), "attack 1", *actions)


def test_rule_01_the_deck_is_83_shuffled_cards_and_the_whites_are_a_supply():
    game = prismbox.load("elements")
    deck = game.new(1).record()["chance"]["deck"]
    assert Counter(deck) == {"red": 17, "green": 17, "yellow": 17, "blue": 17, "black": 15}
    assert deck != game.new(2).record()["chance"]["deck"]
    assert game.new(1).view(None)["supply"] == 17


def test_rule_02_two_to_eight_players_get_five_cards_each():
    for players in (2, 8):
        view = prismbox.load("elements", players=players).new(1).view(None)
        sizes = sorted(player["hand_size"] for player in view["players"])
        assert sizes == [5] * (players - 1) + [6]
    for players in (1, 9):
        with pytest.raises(ValueError, match="2 to 8"):
            prismbox.load("elements", players=players)
    assert "four or more" in prismbox.load("elements", players=3).caution
    assert prismbox.load("elements", players=4).caution is None


def test_rule_03_a_random_seat_starts_and_play_goes_clockwise():
    game = prismbox.load("elements")
    assert {game.new(seed).to_act[0] for seed in range(40)} == {0, 1, 2, 3}
    state = table("", "", "")
    assert [play(state, "end").to_act[0] for _ in range(4)] == [1, 2, 0, 1]


def test_rule_04_hands_are_secret_and_the_rest_is_public():
    state = play(table("rrrrg", "gyybk", whites=[0, 1]), "buy red", "attack 1", "lay yellow")
    view = state.view(0)
    assert view["players"][0]["hand"] == {"red": 0, "green": 1, "yellow": 0, "blue": 0, "black": 0}
    public = {"whites": 1, "sideways": 0, "hand_size": 5, "attackable": True}
    assert view["players"][1] == public | {"hand": None}
    public = state.view(None)
    assert [player["hand"] for player in public["players"]] == [None, None]
    assert (public["deck_size"], public["discards"]["red"]) == (20, 4)
    assert public["combat"]["laid"] == [{"seat": 1, "card": "yellow"}]


def test_rule_05_draw_one_then_any_exchanges_and_an_attack_ends_the_turn():
    state = table("rrrrggggb", "rrrrr", whites=[0, 2], deck="ybbb")
    assert state.legal_actions(1) == []
    play(state, "buy green", "buy red", "attack 1", "lay red")
    assert not any(action.startswith("buy") for action in legal(state))
    play(state, "withdraw")
    assert state.to_act == [1]
    assert (hand(state, 0), hand(state, 1)) == ("b", "rrrrry")


def test_rule_06_a_white_costs_four_of_a_colour_or_one_of_each():
    state = table("rrrrrggybkkkk", "")
    assert [action for action in legal(state) if "buy" in action] == ["buy red", "buy mixed"]
    play(state, "buy red", "buy mixed")
    assert (hand(state, 0), state.whites, state.discards) == (
        "gkkkk",
        [2, 0],
        counts_of(cards("rrrrrgyb")),
    )
    assert "hold 3" in refused(table("rrr", ""), "buy red")
    assert "supply" in refused(table("rrrr", "", whites=[0, 17]), "buy red")


@pytest.mark.parametrize(("deck", "after"), [("rrg", "rrrr"), ("g", "rrg"), ("", "rr")])
def test_rule_07_a_purge_trades_four_blacks_for_up_to_two_cards(deck, after):
    state = play(table("rrkkkk", "", deck=deck), "purge")
    assert (hand(state, 0), state.discards[BLACK]) == (after, 4)
    assert ("buy red" in legal(state)) == (after == "rrrr")
    assert "hold 3" in refused(table("kkk", ""), "purge")


def test_rule_08_each_white_negates_one_black_and_stays():
    state = play(table("kkk", "", "", whites=[2, 0, 0]), "negate", "give 2")
    assert [hand(state, seat) for seat in range(3)] == ["k", "", "k"]
    assert (state.whites, state.sideways, state.discards[BLACK]) == ([2, 0, 0], [2, 0, 0], 1)
    assert [event["to"] for event in events_of(state, "negate")] == [None, 2]
    assert "no unused white" in refused(state, "negate")
    assert state.scores()[0] == 1
    assert "no black" in refused(table("r", "", whites=[1, 0]), "negate")


def test_rule_09_attack_only_those_with_as_many_whites_and_five_cards():
    state = table("", "rrrrr", "kkkkk", "rrrr", "rrrrr", whites=[1, 1, 2, 2, 0])
    state.sideways[1] = 1
    assert legal(state) == ["attack 1", "attack 2", "end"]
    assert "holds 4 cards" in refused(state, "attack 3")
    assert "as many whites" in refused(state, "attack 4")


def test_rule_10_each_colour_trumps_one_other_and_a_card_is_laid_once():
    trumps = {"green": "red", "yellow": "green", "blue": "yellow", "red": "blue"}
    for laid, trump in trumps.items():
        assert legal(fight("rgyb", "rgybb", f"lay {laid}")) == [f"trump {trump}", "withdraw"]
    cycle = ["lay red", "trump blue", "counter yellow", "trump green"]
    assert legal(fight("gb", "ryggk", *cycle)) == ["concede"]
    assert legal(fight("gb", "rrygk", *cycle)) == ["trump red", "concede"]


def test_rule_11_the_defender_must_lay_a_colour_or_say_that_there_is_none():
    assert legal(fight("b", "rykkk")) == ["lay red", "lay yellow"]
    state = fight("b", "kkkkk")
    assert legal(state) == ["only blacks"]
    play(state, "only blacks")
    assert events_of(state, "only blacks")[0]["seat"] == 1
    assert (state.combat, state.mover, hand(state, 0)) == (None, 1, "b")


def test_rule_12_the_attacker_may_withdraw_whether_able_to_trump_or_not():
    for attacker in ("b", "y"):
        state = fight(attacker, "rrrrr", "lay red", "withdraw", deck="gg")
        assert (hand(state, 0), hand(state, 1), state.mover) == (attacker, "rrrrrg", 1)
    assert "Only blue trumps red" in refused(fight("y", "rrrrr", "lay red"), "trump yellow")


def test_rule_13_a_trumped_defender_blocks_counters_or_concedes():
    opening = ["lay red", "trump blue"]
    assert legal(fight("b", "rrryk", *opening)) == ["counter yellow", "block", "concede"]
    assert legal(fight("b", "rrrrk", *opening)) == ["block", "concede"]
    assert legal(fight("b", "rrrry", *opening)) == ["concede"]
    state = fight("b", "rrryk", *opening, "block", deck="gg")
    assert (hand(state, 0), hand(state, 1), state.mover) == ("b", "rrrgyk", 1)


def test_rule_14_after_a_counter_both_trump_freely_and_a_fresh_black_blocks():
    opening = ["lay red", "trump blue", "counter yellow"]
    state = fight("gbbk", "rryyk", *opening)
    assert legal(state) == ["trump green", "concede"]
    assert legal(play(state, "trump green")) == ["trump red", "concede"]
    play(state, "trump red", "trump blue", "trump yellow", "concede")
    assert (state.to_act, legal(state)) == ([1], ["take green", "take blue"])

    state = fight("gb", "rrykk", *opening, "trump green", "block", deck="bb")
    assert (hand(state, 0), hand(state, 1)) == ("gb", "rrybkk")


def test_rule_15_the_winner_takes_one_colour_card_that_the_loser_laid():
    combat = ["lay red", "trump blue", "counter yellow", "trump green", "concede"]
    state = fight("gyyyb", "rgggyk", *combat, deck="bb")
    assert legal(state) == ["take red", "take yellow"]
    play(state, "take yellow")
    assert (hand(state, 0), hand(state, 1)) == ("gyyyyb", "rgggbk")
    assert events_of(state, "take")[0]["card"] == "yellow"
    assert state.to_act == [1]


def test_rule_16_every_decision_is_prompted_and_shows_no_more_than_its_answer():
    assert legal(table("", "")) == ["end"]
    for steps in (["withdraw"], ["trump blue", "concede"]):
        able = dealt("bbbbb", "rrryk", then="g")
        unable = dealt("ggggg" if len(steps) == 1 else "bbbbb", "rrrrr", then="g")
        for action in ["attack 1", "lay red", *steps]:
            play(able, action)
            play(unable, action)
            assert all_seen_by(able, None) == all_seen_by(unable, None)


def test_rule_17_whoever_draws_the_last_card_finishes_that_turn():
    state = play(table("rrrrr", "gggb", deck="g"), "end")
    assert not state.is_over
    play(state, "attack 0", "lay red", "trump blue", "concede", "take red")
    assert state.is_over
    assert play(table("", "ggg", deck="g"), "end", "buy green", "end").result.scores == [0, 1]


def test_rule_18_a_reshuffle_turns_the_discards_into_a_deck_once():
    state = play(table("ggggk", "yyyy", deck="", reshuffle=True), "buy green", "end")
    assert (hand(state, 0), hand(state, 1), state.whites) == ("k", "gyyyy", [1, 0])
    assert (len(state.deck), sum(state.discards)) == (3, 0)
    assert play(state, "buy yellow", "end", "end", "end", "end").is_over
    assert play(table("g", "", deck="", reshuffle=True), "end").is_over
    assert play(table("gggg", "", deck=""), "buy green", "end").is_over


@pytest.mark.parametrize(
    ("hands", "whites", "scores", "winners"),
    [
        (["kkk", "k"], [1, 0], [-2, -1], [1]),
        (["k", "rrr"], [3, 2], [2, 2], [0]),
        (["rk", "rgk"], [2, 2], [1, 1], [1]),
        (["r", "b"], [2, 2], [2, 2], [0, 1]),
    ],
)
def test_rule_19_whites_less_blacks_win_with_ties_broken(hands, whites, scores, winners):
    state = play(table(*hands, whites=whites, deck=""), "end")
    assert (state.result.scores, state.result.winners) == (scores, winners)
    assert all(player["hand"] for player in state.view(None)["players"])


def test_option_negate_spend_returns_the_white_to_the_supply():
    state = play(table("kk", "", whites=[1, 0], negate="spend"), "give 1")
    assert (state.whites, state.sideways, state.supply) == ([0, 0], [0, 0], 17)


def test_option_counter_cost_makes_later_trumps_take_a_black():
    opening = ["lay red", "trump blue", "counter yellow"]
    state = fight("gb", "rrykk", *opening, "trump green", counter_cost="defender")
    assert legal(state) == ["counter red", "block", "concede"]
    state = fight("gb", "rrryk", *opening, "trump green", counter_cost="defender")
    assert legal(state) == ["concede"]
    assert legal(fight("gb", "rrryk", *opening, counter_cost="both")) == ["concede"]
    state = fight("gbk", "rrryk", *opening, counter_cost="both")
    assert legal(state) == ["counter green", "concede"]


def test_option_closing_turns_lets_the_others_exchange_once_more():
    state = table("rrrrr", "rrrrrk", "k", whites=[1, 0, 0], deck="", closing_turns=True)
    assert legal(play(state, "end")) == ["buy red", "end"]
    assert legal(play(state, "buy red")) == ["negate", "end"]
    assert play(state, "negate", "end").to_act == [2]
    assert play(state, "end").result.scores == [1, 1, -1]


def test_option_give_blacks_off_leaves_only_discarding():
    assert legal(table("k", "", whites=[1, 0], give_blacks=False)) == ["negate", "end"]


def test_option_discard_block_discards_the_blocking_black_alone():
    combat = ["lay red", "trump blue", "counter yellow", "trump green", "block"]
    state = fight("gb", "rrykk", *combat, deck="bb", discard_block=True)
    assert (hand(state, 1), state.discards[BLACK]) == ("rrybk", 1)


def test_option_hand_limit_comes_after_exchanges_and_before_attacking():
    state = table("rrrrggk", "rrrrr", hand_limit=5)
    assert legal(state) == ["buy red", "discard red", "discard green"]
    assert legal(play(state, "discard green")) == ["discard red", "discard green"]
    assert legal(play(state, "discard green")) == ["attack 1", "end"]

    state = play(table("rkkkkkk", "rrrrr", hand_limit=5), "discard red")
    assert legal(state) == ["only blacks"]
    assert legal(play(state, "only blacks")) == ["attack 1", "end"]


def test_option_withdraw_penalty_is_seen_by_the_two_alone():
    state = table("ykk", "rrrrr", "", deck="bb", withdraw_penalty=True)
    play(state, "attack 1", "lay red", "withdraw")
    assert (hand(state, 0), hand(state, 1)) == ("kk", "rrrrryb")
    told = [bool(events_of(state, "penalty card", seat)) for seat in (0, 1, 2, None)]
    assert told == [True, True, False, False]
    state = fight("kk", "rrrrr", "lay red", "withdraw", withdraw_penalty=True)
    assert hand(state, 0) == "kk"


def test_a_seat_that_resigns_gives_way_in_combat_and_is_then_skipped():
    state = play(table("b", "rrrrk", "", whites=[0, 5, 0]), "attack 1", "lay red", "trump blue")
    state.resign(1)
    assert play(state, "take red").to_act == [2]
    assert "attack 1" not in legal(state)
    assert 1 not in finished(state).result.winners
