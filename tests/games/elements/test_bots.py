import pytest

import prismbox
from prismbox.games.elements.bots.heuristics import situation_from_state, situation_from_view
from prismbox.lab.run.matches import Match
from tests.games.elements.tables import dealt, hand, table
from tests.playing import play, positions


def choice(level, state):
    return prismbox.bot(level, state.game, seed=1).choose(state.perspective(state.to_act[0]))


def turn(state):
    """The medium bot's actions for seat 0, up to an attack or the end."""
    actions = []
    while state.to_act == [0]:
        actions.append(choice("medium", state))
        play(state, actions[-1])
    return actions


@pytest.mark.parametrize(
    ("cards", "whites"), [("rrrrggggyb", 2), ("rrrrrgyb", 2), ("rrrrrrggyybb", 3), ("rrrggg", 0)]
)
def test_medium_buys_as_many_whites_as_its_cards_allow(cards, whites):
    state = table(cards, "r", "r")
    turn(state)
    assert state.whites[0] == whites


def test_medium_keeps_two_blacks_until_its_last_turn_and_gives_the_rest_to_the_leader():
    hands, whites = ("kkk", "r", "r"), [3, 1, 4]
    assert turn(table(*hands, whites=whites)) == ["give 2", "end"]
    assert turn(table(*hands, whites=whites, deck="rr")) == ["give 2"] * 3 + ["end"]
    assert turn(table(*hands, whites=whites, give_blacks=False)) == ["negate", "end"]


def test_medium_spends_no_white_on_merely_discarding_a_black():
    options = {"negate": "spend", "give_blacks": False}
    assert turn(table("kkk", "r", whites=[3, 0], deck="r", **options)) == ["end"]


def test_medium_lays_a_card_whose_trump_it_can_counter():
    # Red trumps green, and blue trumps red.
    assert choice("medium", play(table("r", "yygbbk"), "attack 1")) in ("lay blue", "lay green")
    assert choice("medium", play(table("r", "yygbb"), "attack 1")) == "lay yellow"


def test_medium_takes_the_card_that_completes_a_set():
    for cards, prize in ("rygg", "take blue"), ("rybb", "take green"):
        state = play(table(cards, "gbbbk"), "attack 1", "lay green", "trump red", "counter blue")
        assert choice("medium", play(state, "trump yellow", "concede")) == prize


def test_simulated_players_see_just_what_a_view_shows():
    game = prismbox.load("elements", reshuffle=True)
    for moves, state in enumerate(positions(game.new(1))):
        if moves == 50:
            state.resign(2)
        for seat in state.to_act:
            quick, shown = (
                situation_from_state(state, seat),
                situation_from_view(game, state.view(seat)),
            )
            assert quick._replace(combat=None) == shown._replace(combat=None)
            assert (quick.combat and vars(quick.combat)) == (shown.combat and vars(shown.combat))


@pytest.mark.parametrize(("shielded", "other"), [(1, 2), (2, 1)])
def test_the_expert_does_not_attack_the_rival_whose_black_it_has_seen(shielded, other):
    hands = {0: "rgybr", shielded: "ggggk", other: "yyyyy"}
    state = dealt(*(hands[seat] for seat in range(3)), then="bbbg")
    play(state, f"attack {shielded}", "lay green", "trump red", "block", "end", "end")
    assert len(hand(state, 1)) == len(hand(state, 2))
    assert choice("expert", state) == f"attack {other}"


@pytest.mark.slow
def test_the_expert_saves_its_gifts_for_the_ending_and_outscores_medium():
    match, gifts, lead = Match(prismbox.load("elements"), ["expert"] + ["medium"] * 3, 4, 1), [], 0
    for number in range(4):
        state, seat, turns = match.played(number).state, match.seating(number).index(0), 0
        for event in reversed(state.events(None)):
            turns += event["type"] == "turn"
            if event["type"] == "negate" and event["seat"] == seat:
                gifts.append(turns)
        lead += 4 * state.result.scores[seat] - sum(state.result.scores)
    assert len(gifts) > 4
    assert max(gifts) < 8
    assert lead > 0
