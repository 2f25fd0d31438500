"""What a seat may know of a game of Elements (rule 4)."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, TypedDict

from prismbox.engine.data import Seat, View
from prismbox.games.elements.combat import Combat
from prismbox.games.elements.components import BLACK, CARD_NAMED, NAMES, Card, by_name, from_names
from prismbox.games.elements.rules import ElementsState, Phase

if TYPE_CHECKING:
    from prismbox.games.elements.game import Elements


class PlayerView(TypedDict):
    whites: int
    sideways: int
    hand_size: int
    hand: dict[str, int] | None
    attackable: bool  # by the viewer, or in a spectator's view by the mover


class Laid(TypedDict):
    seat: Seat
    card: str


class CombatView(TypedDict):
    attacker: Seat
    defender: Seat
    laid: list[Laid]
    winner: Seat | None


class ElementsFields(TypedDict):
    turns: int
    mover: Seat
    phase: str
    closing: list[Seat]
    deck_size: int
    reshuffled: bool
    supply: int
    discards: dict[str, int]
    players: list[PlayerView]
    combat: CombatView | None


class ElementsView(View, ElementsFields):
    pass


def view_of(state: ElementsState, seat: Seat | None, *, is_open: bool = False) -> ElementsFields:
    is_open = is_open or state.is_over
    targets, cards = state.targets(state.mover if seat is None else seat), state.game.cards
    return {
        "turns": state.turns,
        "mover": state.mover,
        "phase": state.phase.value,
        "closing": list(state.closing),
        "deck_size": len(state.deck),
        "reshuffled": state.reshuffled,
        "supply": state.supply,
        "discards": by_name(state.discards, cards),
        "players": [
            {
                "whites": state.whites[owner],
                "sideways": state.sideways[owner],
                "hand_size": sum(hand),
                "hand": by_name(hand, cards) if owner == seat or is_open else None,
                "attackable": owner in targets,
            }
            for owner, hand in enumerate(state.hands)
        ],
        "combat": _combat_view(state),
    }


def _combat_view(state: ElementsState) -> CombatView | None:
    if state.combat is None:
        return None
    return {
        "attacker": state.combat.attacker,
        "defender": state.combat.defender,
        "laid": [{"seat": owner, "card": NAMES[card]} for owner, card in state.combat.laid],
        "winner": state.combat.winner,
    }


def public_state(game: "Elements", view: ElementsView) -> ElementsState:
    """Returns the position with no cards in the hands or the deck."""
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
        state.combat = combat_from_view(combat, game.trumped_by)
    return state


def combat_from_view(view: CombatView, trumped_by: Mapping[Card, Card]) -> Combat:
    """Rebuilds a combat by laying its cards again."""
    combat = Combat(view["attacker"], view["defender"], trumped_by)
    cards = (CARD_NAMED[each["card"]] for each in view["laid"])
    for card in cards:
        if card == BLACK:
            combat.counter(next(cards))
        else:
            combat.lay(card)
    if view["winner"] is not None:
        combat.concede()
    return combat
