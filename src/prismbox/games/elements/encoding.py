"""Actions and views as numbers, for learning agents. See `docs/researchers/environments.md`."""

from typing import TYPE_CHECKING

from prismbox.engine.data import Seat
from prismbox.engine.hooks.encoding import Encoding, Part, Parts
from prismbox.games.elements.combat import LAYS, TAKES, TRUMPS
from prismbox.games.elements.components import CARD_NAMED, COLOURS, NAMES, from_names
from prismbox.games.elements.rules import ATTACKS, GIFTS, Phase
from prismbox.games.elements.view import ElementsView

if TYPE_CHECKING:
    from prismbox.games.elements.game import Elements  # noqa: F401

# A turn's actions that lay no card: attack, concede, take, and `only blacks` at the hand limit.
OTHER_ACTIONS = 4


class ElementsEncoding(Encoding["Elements", ElementsView]):
    def meanings(self, seat: Seat) -> list[str]:
        colours, rivals = [NAMES[colour] for colour in COLOURS], self.clockwise(seat)[1:]
        return [
            *(f"buy {kind}" for kind in (*colours, "mixed")),
            "purge",
            "negate",
            *(f"discard {colour}" for colour in colours),
            "end",
            *LAYS,
            "only blacks",
            *TRUMPS,
            *(f"counter {colour}" for colour in colours),
            "block",
            "withdraw",
            "concede",
            *TAKES,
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
        seats, by_card = Part((players,)), Part((len(NAMES),), max(self.game.deck))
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
            "laid": Part((players, len(NAMES)), by_card.high),
            "last_laid": Part((len(COLOURS),)),
            "combat_winner": seats,
        }

    def fill(self, parts: Parts, view: ElementsView, seat: Seat) -> None:
        players = [view["players"][each] for each in self.clockwise(seat)]
        parts["hand"][:] = from_names(players[0]["hand"] or {})
        parts["hand_sizes"][:] = [player["hand_size"] for player in players]
        parts["whites"][:] = [player["whites"] for player in players]
        parts["sideways"][:] = [player["sideways"] for player in players]
        parts["supply"][0] = view["supply"]
        parts["discards"][:] = from_names(view["discards"])
        parts["deck_size"][0] = view["deck_size"]
        parts["reshuffled"][0] = view["reshuffled"]
        self.mark(parts["mover"], [view["mover"]], seat)
        parts["phase"][:] = [view["phase"] == phase for phase in Phase]
        self.mark(parts["closing"], view["closing"], seat)
        if combat := view["combat"]:
            self.mark(parts["defender"], [combat["defender"]], seat)
            for laid in combat["laid"]:
                parts["laid"][self.row_of(laid["seat"], seat), CARD_NAMED[laid["card"]]] += 1
            if combat["laid"]:
                parts["last_laid"][CARD_NAMED[combat["laid"][-1]["card"]]] = 1
            if combat["winner"] is not None:
                self.mark(parts["combat_winner"], [combat["winner"]], seat)
