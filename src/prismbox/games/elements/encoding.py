"""Actions and views as numbers, for learning agents. See `docs/researchers/environments.md`."""

from functools import lru_cache
from itertools import product
from operator import itemgetter
from typing import TYPE_CHECKING

import numpy as np

from prismbox.engine.data import Seat
from prismbox.engine.hooks.encoding import FLOAT, Array, Part, StateEncoding, packed
from prismbox.games.elements.components import BLACK, NAMES, Card, counts_of, from_names
from prismbox.games.elements.rules import ATTACKS, GIFTS, ElementsState, Phase
from prismbox.games.elements.view import ElementsView, public_state

if TYPE_CHECKING:
    from prismbox.games.elements.game import Elements

# A turn's actions that lay no card: attack, concede, take, and `only blacks` at the hand limit.
OTHER_ACTIONS = 4
PHASES = {phase: packed(each is phase for each in Phase) for phase in Phase}
NO_COMBAT = (b"",) * 4
COMBATS_KEPT = 1024


class ElementsEncoding(StateEncoding["Elements", ElementsState]):
    def __init__(self, game: "Elements") -> None:
        super().__init__(game)
        self._by_card = itemgetter(*game.cards)
        self._in_combat = lru_cache(COMBATS_KEPT)(self._combat_parts)
        self._pack = self.packer(
            *("hand", "hand_sizes", "whites", "sideways", "supply", "discards", "deck_size"),
            "reshuffled",
        )

    def meanings(self, seat: Seat) -> list[str]:
        colours, rivals = [NAMES[colour] for colour in self.game.colours], self.clockwise[seat][1:]
        return [
            *(f"buy {kind}" for kind in (*colours, "mixed")),
            "purge",
            "negate",
            *(f"discard {colour}" for colour in colours),
            "end",
            *(f"lay {colour}" for colour in colours),
            "only blacks",
            *(f"trump {colour}" for colour in colours),
            *(f"counter {colour}" for colour in colours),
            "block",
            "withdraw",
            "concede",
            *(f"take {colour}" for colour in colours),
            *(ATTACKS[rival] for rival in rivals),
            *(GIFTS[rival] for rival in rivals),
        ]

    @property
    def longest(self) -> int:
        """An upper bound: each turn draws a card, and a combat lays each card at most once."""
        cards = sum(self.game.deck)
        draws = cards * (2 if self.game.reshuffle else 1)
        # Each exchange or discard uses up cards, or a white that was bought with cards.
        return (draws + self.game.players) * (cards + OTHER_ACTIONS) + 2 * draws

    def parts(self) -> dict[str, Part]:
        players, cards, whites = self.game.players, sum(self.game.deck), self.game.whites
        kinds = len(self.game.cards)
        seats, by_card = Part((players,)), Part((kinds,), max(self.game.deck))
        return {
            "hand": by_card,
            "hand_sizes": Part((players,), cards),
            "whites": Part((players,), whites),
            "sideways": Part((players,), whites),
            "supply": Part((1,), whites),
            "discards": by_card,
            "deck_size": Part((1,), cards),
            "reshuffled": Part((1,)),
            "mover": seats,
            "phase": Part((len(Phase),)),
            "closing": seats,
            "defender": seats,
            "laid": Part((players, kinds), by_card.high),
            "last_laid": Part((len(self.game.colours),)),
            "combat_winner": seats,
        }

    def observe(self, state: ElementsState, seat: Seat) -> Array:
        marks, turned, by_card = self.marks[seat], self.turned[seat], self._by_card
        if combat := state.combat:
            in_combat = self._in_combat(seat, combat.defender, combat.laid, combat.winner)
        else:
            in_combat = NO_COMBAT
        observation = np.empty(self.size, FLOAT)
        self._pack(
            observation,
            0,
            self.marks[0][seat],
            marks[state.acting],
            *by_card(state.hands[seat]),
            *map(sum, turned(state.hands)),
            *turned(state.whites),
            *turned(state.sideways),
            state.supply,
            *by_card(state.discards),
            len(state.deck),
            state.reshuffled,
            marks[state.mover],
            PHASES[state.phase],
            marks[state.closing],
            *in_combat,
        )
        return observation

    def _combat_parts(
        self, seat: Seat, defender: Seat, laid: tuple[tuple[Seat, Card], ...], winner: Seat | None
    ) -> tuple[bytes, ...]:
        return (
            self.marks[seat][defender],
            packed(map(laid.count, product(self.clockwise[seat], self.game.cards))),
            packed(colour == laid[-1][1] for colour in self.game.colours) if laid else b"",
            self.marks[seat][winner],
        )

    def state_from(self, view: ElementsView) -> ElementsState:
        state = public_state(self.game, view)
        state.deck = [BLACK] * view["deck_size"]
        state.hands = [
            from_names(each["hand"]) if each["hand"] else counts_of([BLACK] * each["hand_size"])
            for each in view["players"]
        ]
        return state
