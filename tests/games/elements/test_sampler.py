from collections import Counter
from math import comb
from random import Random

import pytest

import prismbox
from prismbox.games.elements.components import BLACK, BLUE, RED, YELLOW, from_names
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
