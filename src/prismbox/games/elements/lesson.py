"""The guided game of Elements: the last four turns of a game for three."""

from typing import cast

from prismbox.engine.hooks.lesson import Lesson, one_move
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
            "Each white scores a point.",
            "You join near the end. Four of a colour buy a white.",
            "Tap your yellows, and buy.",
            "buy yellow",
        ),
        one_move(
            "Each black costs a point.",
            "A white can, once, push one to a rival.",
            "Tap “Give a black”, then Pip.",
            "give 1",
        ),
        one_move(
            "Fight for the cards you lack.",
            "Your target needs five cards, and as many whites as you.",
            "Tap Pip, and attack.",
            "attack 1",
        ),
        "lay yellow",
        one_move("Each colour beats one other.", "Green beats yellow.", "Beat it.", "trump green"),
        "concede",
        one_move(
            "The winner takes a card", "that the loser laid.", "Take the yellow.", "take yellow"
        ),
        "end",
        "attack 0",
        one_move(
            "Bix attacks you.",
            "A defender lays a colour first.",
            "Tap your greens, and lay one.",
            "lay green",
        ),
        "trump red",
        one_move(
            "Red beats green.", "A black blocks, and nobody wins.", "Tap Block, twice.", "block"
        ),
        one_move(
            "One of each colour",
            "buys a white too.",
            "Tap “Buy a white”, and buy.",
            "buy mixed",
        ),
        one_move(
            "A white can discard a black",
            "instead of giving it away.",
            "Tap your blacks, and discard one.",
            "negate",
        ),
        one_move("The deck is empty,", "so this turn is the last.", "End it.", "end"),
    ],
    ending="Two more tricks await: four blacks trade for two cards, and a black can counter.",
)
