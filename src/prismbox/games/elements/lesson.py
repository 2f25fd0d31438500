"""The guided game of Elements: the last four turns of a game for three."""

from typing import cast

from prismbox.engine.hooks.lesson import Lesson, one_move
from prismbox.engine.messages import Message
from prismbox.engine.state import State
from prismbox.games.elements.rules import ElementsState

CARDS_LEFT = 3


def _lead_in(state: State) -> None:
    while len(cast(ElementsState, state).deck) > CARDS_LEFT:
        seat = state.to_act[0]
        exchanges = (
            each for each in state.legal_actions(seat) if each.startswith(("buy", "purge"))
        )
        state.apply(seat, next(exchanges, "end"))


LESSON = Lesson(
    options={"players": 3},
    seed=2014,
    lead_in=_lead_in,
    moves=[
        one_move(
            Message("Each white scores a point."),
            Message("You join near the end. Four of a colour buy a white."),
            Message("Tap your yellows, and buy."),
            "buy yellow",
        ),
        one_move(
            Message("Each black costs a point."),
            Message("A white can, once, push one to a rival."),
            Message("Tap “Give a black”, then {who, name}.", who="Pip"),
            "give 1",
        ),
        one_move(
            Message("Fight for the cards you lack."),
            Message("Your target needs five cards, and as many whites as you."),
            Message("Tap {who, name}, and attack.", who="Pip"),
            "attack 1",
        ),
        "lay yellow",
        one_move(
            Message("Each colour beats one other."),
            Message("Green beats yellow."),
            Message("[the rival's card] Beat it."),
            "trump green",
        ),
        "concede",
        one_move(
            Message("The winner takes a card."),
            Message("It is one that the loser laid."),
            Message("Take the yellow."),
            "take yellow",
        ),
        "end",
        "attack 0",
        one_move(
            Message("{who, name} attacks you.", who="Bix"),
            Message("A defender lays a colour first."),
            Message("Tap your greens, and lay one."),
            "lay green",
        ),
        "trump red",
        one_move(
            Message("Red beats green."),
            Message("A black blocks, and nobody wins."),
            Message("Tap Block, twice."),
            "block",
        ),
        one_move(
            Message("Mixed sets count too."),
            Message("One of each colour buys a white."),
            Message("Tap “Buy a white”, and buy."),
            "buy mixed",
        ),
        one_move(
            Message("A white can discard a black."),
            Message("Then no rival gets it."),
            Message("Tap your blacks, and discard one."),
            "negate",
        ),
        one_move(
            Message("The deck is empty."),
            Message("This turn is the last."),
            Message("[your turn] End it."),
            "end",
        ),
    ],
    ending=Message(
        "Two more tricks await: four blacks trade for two cards, and a black can counter."
    ),
)
