"""What the terminal says at the hand limit, and of a tie."""

import pytest

from tests.games.elements.tables import table

NAMES = ["Ada", "Bo", "Cy"]


@pytest.mark.parametrize(
    ("hands", "whites", "told"),
    [
        (["r", "rr", ""], [2, 1, 1], "Ada won."),
        (
            ["rrr", "k", ""],
            [2, 3, 0],
            "You won. You and Ada tied on points. You had more whites: 3 to 2.",
        ),
        (
            ["rg", "r", "rrr"],
            [2, 2, 1],
            "Ada won. You and Ada tied on points and whites. Ada had more colour cards: 2 to 1.",
        ),
        (
            ["rk", "rrr", "gk"],
            [2, 1, 2],
            "Ada and Cy shared the win. You, Ada and Cy tied on points. "
            "Ada and Cy had more whites: 2 to 1. "
            "Ada and Cy tied on points, whites and colour cards.",
        ),
    ],
)
def test_the_result_says_what_broke_a_tie(hands, whites, told):
    state = table(*hands, whites=whites, deck="")
    state.apply(0, "end")
    verdict = state.game.presenter(NAMES, 1).narrate(state.events(1))[-1]
    assert verdict.plain == f"Game over. {told}"


def test_a_player_who_resigned_is_in_no_tie():
    state = table("r", "rr", "", whites=[2, 2, 0], deck="")
    state.resign(1)
    state.apply(0, "end")
    assert [event["type"] for event in state.events(None)] == ["resigned", "over"]


def asked(hand, line, **more):
    state = table(hand, "rrrrr", hand_limit=5, **more)
    presenter, seen = state.game.presenter(NAMES, 0), (state.view(0), state.legal_actions(0))
    return presenter.prompt(*seen).plain, presenter.read(line, *seen)


@pytest.mark.parametrize("line", ["2", "discard red"])
def test_over_the_limit_a_discard_that_loses_a_purchase_asks_first(line):
    prompt, reply = asked("rrrgyb", line)
    assert "Buy a white first" in prompt
    assert reply.actions == ["discard red"]
    assert "buy nothing?" in reply.confirm
    assert asked("rrrgyb", "1")[1].confirm is None


def test_over_the_limit_the_prompt_names_only_exchanges_that_can_be_made():
    prompt, reply = asked("rrrggk", "discard red")
    assert ("first" in prompt, reply.confirm) == (False, None)
    assert "Shed blacks first" in asked("rrrggk", "1", whites=[1, 0])[0]
