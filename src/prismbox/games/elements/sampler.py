"""Deals the hands and the deck afresh, keeping every card where the seat knows it to be."""

from __future__ import annotations

from random import Random
from typing import TYPE_CHECKING, cast

from prismbox.engine.perspective import Perspective
from prismbox.engine.retrace import retrace
from prismbox.games.elements.combat import Combat
from prismbox.games.elements.components import CARD_NAMED, from_names, spread
from prismbox.games.elements.memory import Memory, Story
from prismbox.games.elements.rules import ElementsState, Phase
from prismbox.games.elements.view import ElementsView

if TYPE_CHECKING:
    from prismbox.games.elements.game import Elements


class ElementsSampler:
    def __init__(self, game: Elements, perspective: Perspective) -> None:
        view = cast(ElementsView, perspective.view)
        hands = [player["hand"] for player in view["players"]]
        self._public = _public_part(game, view)
        self._story = Story(
            perspective.back_to("start"), [from_names(hand) if hand else None for hand in hands]
        )
        self._certain: Memory | None = None

    def __call__(self, rng: Random) -> ElementsState:
        memory = self._certain or retrace(self._story, rng)
        if not memory.guesses.made:
            self._certain = memory
        state = self._public.copy()
        state.hands = [known[:] for known in memory.known]
        for deck, unplaced in enumerate(memory.unplaced):
            state.deck = spread(unplaced)
            rng.shuffle(state.deck)
            for hand, unseen in zip(state.hands, memory.unseen, strict=True):
                for _ in range(unseen[deck]):
                    hand[state.deck.pop()] += 1
        return state


def _public_part(game: Elements, view: ElementsView) -> ElementsState:
    state = ElementsState(game)
    state.discards = from_names(view["discards"])
    state.whites = [player["whites"] for player in view["players"]]
    state.sideways = [player["sideways"] for player in view["players"]]
    state.turns = view["turns"]
    state.mover = view["mover"]
    state.phase = Phase(view["phase"])
    state.reshuffled = view["reshuffled"]
    state.closing = tuple(view["closing"])
    if combat := view["combat"]:
        laid = tuple((each["seat"], CARD_NAMED[each["card"]]) for each in combat["laid"])
        state.combat = Combat(combat["attacker"], combat["defender"], laid, combat["winner"])
    return state
