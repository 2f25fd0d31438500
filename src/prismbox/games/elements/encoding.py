"""Actions and views as numbers, for learning agents. See `docs/researchers/environments.md`."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from prismbox.engine.data import Seat
from prismbox.engine.hooks.encoding import Encoding, Part, Parts
from prismbox.games.elements.components import CARD_NAMED, NAMES
from prismbox.games.elements.rules import ATTACKS, GIFTS, Phase
from prismbox.games.elements.view import ElementsView

if TYPE_CHECKING:
    from prismbox.games.elements.game import Elements  # noqa: F401

# A turn's actions that lay no card: attack, concede, take, and `only blacks` at the hand limit.
OTHER_ACTIONS = 4


class ElementsEncoding(Encoding["Elements", ElementsView]):
    def meanings(self, seat: Seat) -> list[str]:
        colours, rivals = [NAMES[colour] for colour in self.game.colours], self.clockwise(seat)[1:]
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

    def fill(self, parts: Parts, view: ElementsView, seat: Seat) -> None:
        players = [view["players"][each] for each in self.clockwise(seat)]
        parts["hand"][:] = self._counts(players[0]["hand"] or {})
        parts["hand_sizes"][:] = [player["hand_size"] for player in players]
        parts["whites"][:] = [player["whites"] for player in players]
        parts["sideways"][:] = [player["sideways"] for player in players]
        parts["supply"][0] = view["supply"]
        parts["discards"][:] = self._counts(view["discards"])
        parts["deck_size"][0] = view["deck_size"]
        parts["reshuffled"][0] = view["reshuffled"]
        self.mark(parts["mover"], [view["mover"]], seat)
        parts["phase"][:] = [view["phase"] == phase for phase in Phase]
        self.mark(parts["closing"], view["closing"], seat)
        if combat := view["combat"]:
            self.mark(parts["defender"], [combat["defender"]], seat)
            columns = [self.game.cards.index(CARD_NAMED[each["card"]]) for each in combat["laid"]]
            for laid, column in zip(combat["laid"], columns, strict=True):
                parts["laid"][self.row_of(laid["seat"], seat), column] += 1
            if columns:
                parts["last_laid"][columns[-1]] = 1
            if combat["winner"] is not None:
                self.mark(parts["combat_winner"], [combat["winner"]], seat)

    def _counts(self, cards: Mapping[str, int]) -> list[int]:
        return [cards[NAMES[card]] for card in self.game.cards]
