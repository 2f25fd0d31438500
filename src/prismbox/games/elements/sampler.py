"""Deals the hands and the deck afresh, keeping every card where the seat knows it to be."""

from __future__ import annotations

from operator import sub
from random import Random
from typing import TYPE_CHECKING, cast

from prismbox.engine.perspective import Perspective
from prismbox.games.elements.components import from_names, spread
from prismbox.games.elements.memory import Memory
from prismbox.games.elements.rules import ElementsState, Phase
from prismbox.games.elements.unseen import Dealer
from prismbox.games.elements.view import ElementsView, combat_of

if TYPE_CHECKING:
    from prismbox.games.elements.game import Elements


class ElementsSampler:
    def __init__(self, game: Elements, perspective: Perspective) -> None:
        view = cast(ElementsView, perspective.view)
        hands = [player["hand"] for player in view["players"]]
        self._public = public = _public_part(game, view)
        seen = [from_names(hand) if hand else None for hand in hands]
        self._dealer = None
        if None in seen:
            self._dealer = Dealer(Memory(game.deck, perspective.back_to("start"), seen))
        else:
            # At the end all hands are open, so their history has nothing to add.
            public.hands = [hand for hand in seen if hand]
            out = map(sum, zip(public.discards, *public.hands, strict=True))
            public.deck = spread([*map(sub, game.deck, out)])

    def __call__(self, rng: Random) -> ElementsState:
        state = self._public.copy()
        if self._dealer:
            state.hands, state.deck = self._dealer.deal(rng)
        rng.shuffle(state.deck)
        return state


def _public_part(game: Elements, view: ElementsView) -> ElementsState:
    state = ElementsState(game)
    state.discards = from_names(view["discards"])
    state.whites = [player["whites"] for player in view["players"]]
    state.sideways = [player["sideways"] for player in view["players"]]
    state.seat_players([seat for seat in state.all_seats if seat not in view["resigned"]])
    state.turns = view["turns"]
    state.mover = view["mover"]
    state.phase = Phase(view["phase"])
    state.reshuffled = view["reshuffled"]
    state.closing = tuple(view["closing"])
    if combat := view["combat"]:
        state.combat = combat_of(combat)
    return state
