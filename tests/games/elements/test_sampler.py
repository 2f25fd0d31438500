from collections import Counter
from contextlib import suppress
from math import comb
from random import Random

import pytest

import prismbox
from prismbox.games.elements.components import BLACK, BLUE, RED, YELLOW, counts_of, from_names
from tests.games import long_games
from tests.games.elements.tables import dealt, hand
from tests.playing import events_of, play, positions


def samples(state, seat, number=100):
    perspective, rng = state.perspective(seat), Random(0)
    return [perspective.sample(rng) for _ in range(number)]


def test_unseen_cards_are_as_frequent_as_enumeration_says():
    # Seat 0 holds six reds, so a rival's five cards come from 77, of which 11 are red.
    drawn = samples(dealt("rrrrr", "ggggg", then="r"), 0, 4000)
    reds = Counter(sample.hands[1][RED] for sample in drawn)
    for count in range(4):
        exact = comb(11, count) * comb(66, 5 - count) / comb(77, 5)
        assert reds[count] / len(drawn) == pytest.approx(exact, abs=0.025)


def test_a_card_once_shown_makes_more_of_its_colour_no_likelier_than_enumeration_says():
    state = play(dealt("bbbbb", "rgyyk", then="b"), "attack 1", "lay red")
    reds = Counter(sample.hands[1][RED] for sample in samples(state, 0, 4000))
    ways = {count: comb(17, count) * comb(60, 5 - count) for count in range(1, 6)}
    for count, exact in ways.items():
        assert reds[count] / 4000 == pytest.approx(exact / sum(ways.values()), abs=0.025)


def test_a_card_drawn_after_a_purchase_was_not_part_of_it():
    # Four of seat 1's first six cards were red. Of its three cards now, one came later.
    state = dealt("bbbbb", "rrrrk", then="bgbg")
    play(state, "end", "buy red", "end", "end")
    reds = [sample.hands[1][RED] for sample in samples(state, 0, 4000)]
    ways = {count: comb(17, count) * comb(59, 6 - count) for count in (4, 5, 6)}
    exact = sum(way * (count - 4 + (17 - count) / 70) for count, way in ways.items())
    assert sum(reds) / 4000 == pytest.approx(exact / sum(ways.values()), abs=0.025)


def test_cards_laid_or_taken_stay_in_the_hand_that_they_went_to():
    state = dealt("gbbbb", "rrykk", "ggggg", then="gg")
    play(state, "attack 1", "lay red", "trump blue", "counter yellow", "concede", "take blue")
    drawn = samples(state, 2)
    for sample in drawn:
        assert all(sample.hands[1][card] for card in (RED, YELLOW, BLUE, BLACK))
    assert any(not sample.hands[0][BLUE] for sample in drawn)


def test_a_hand_shown_to_be_all_blacks_is_known_but_for_later_draws():
    state = play(dealt("bbbbb", "kkkkk", then="gg"), "attack 1", "only blacks")
    hands = {hand(sample, 1) for sample in samples(state, 0)}
    assert hands == {letter + "kkkkk" for letter in "rgybk"}


def test_an_unseen_penalty_may_be_any_colour_until_play_shows_which():
    state = dealt("rrkkk", "kkkkg", "bbbbb", then="kkb", withdraw_penalty=True)
    play(state, "attack 1", "lay green", "withdraw", "end")
    assert len({hand(sample, 1) for sample in samples(state, 2)}) > 20
    assert all(sum(sample.hands[1][:BLACK]) >= 2 for sample in samples(state, 2))
    assert all(sample.hands[1][RED] for sample in samples(state, 0))


def test_after_a_reshuffle_the_deck_holds_only_what_was_discarded():
    checked = 0
    for state in positions(prismbox.load("elements", reshuffle=True).new(3), 3):
        if state.reshuffled and state.turns % 5 == 0:
            discards = from_names(events_of(state, "reshuffle")[0]["cards"])
            for sample in samples(state, 1, 5):
                checked += 1
                assert all(sample.deck.count(card) <= most for card, most in enumerate(discards))
    assert checked > 20


def test_a_game_full_of_unseen_penalties_can_be_sampled_to_its_end():
    game = prismbox.load("elements", players=8, reshuffle=True, withdraw_penalty=True, hand_limit=5)
    state, rng = game.new(1000), Random(1000)
    while not state.is_over:
        actions = state.legal_actions(state.to_act[0])
        play(state, rng.choice([a for a in actions if a.startswith(("att", "with"))] or actions))
        if state.is_over or state.turns % 30 == 0:
            (sample,) = samples(state, 0, 1)
            assert sample.view(0) == state.view(0)
            assert min(map(min, sample.hands)) >= 0
    assert len(events_of(state, "penalty")) > 50


@pytest.mark.parametrize("actions", [700, 1400, long_games.ELEMENTS_ACTIONS])
def test_samples_of_the_longest_game_keep_the_view_and_every_card(actions):
    state = long_games.elements(actions)
    for seat in (None, *state.all_seats):
        (sample,) = samples(state, seat, 1)
        assert sample.view(seat) == state.view(seat)
        assert min(map(min, sample.hands)) >= 0
        out = map(sum, zip(sample.discards, *sample.hands, counts_of(sample.deck), strict=True))
        assert tuple(out) == state.game.deck


def test_with_penalties_and_two_decks_samples_are_the_hands_that_real_deals_give():
    cards = "7 red, 6 green, 4 black, 9 white"
    options = {"reshuffle": True, "withdraw_penalty": True, "components": cards}
    game = prismbox.load("elements", players=3, starting_hand=4, **options)
    state, rng = game.new(4), Random(4)
    for _ in range(15):
        actions = state.legal_actions(state.to_act[0])
        liked = [each for each in actions if each.startswith(("attack", "withdraw", "buy"))]
        play(state, rng.choice(liked or actions))
    assert state.reshuffled
    assert len(events_of(state, "penalty")) == 3

    steps, real = [step["action"] for step in state.record()["actions"]], Counter()
    for other in map(game.new, range(12_000)):
        with suppress(prismbox.IllegalAction, IndexError):
            if play(other, *steps).events(None) == state.events(None):
                real[hand(other, 0)] += 1
    drawn = Counter(hand(sample, 0) for sample in samples(state, None, 2000))
    assert drawn.keys() == real.keys()
    for cards, count in real.items():
        assert drawn[cards] / 2000 == pytest.approx(count / real.total(), abs=0.04)
