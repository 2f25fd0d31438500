"""What a seat has before its eyes, in a form that is quick to read."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from prismbox.engine.data import Seat
from prismbox.games.elements.combat import Combat
from prismbox.games.elements.components import from_names
from prismbox.games.elements.rules import ElementsState
from prismbox.games.elements.view import ElementsView, combat_of

if TYPE_CHECKING:
    from prismbox.games.elements.game import Elements


class Sight(NamedTuple):
    seat: Seat
    hand: Sequence[int]
    whites: Sequence[int]
    hand_sizes: Sequence[int]
    clockwise: Sequence[Seat]  # the rivals
    draws_left: int  # with the discards, if they are to make a second deck
    combat: Combat | None

    @property
    def is_last_turn(self) -> bool:
        """A purge may end the game sooner."""
        return self.draws_left <= len(self.clockwise)


def sight_in_view(game: Elements, view: ElementsView) -> Sight:
    seat, players = view["to_act"][0], view["players"]
    others = [(seat + step) % game.players for step in range(1, game.players)]
    second_deck = game.reshuffle and not view["reshuffled"]
    return Sight(
        seat,
        from_names(players[seat]["hand"] or {}),
        [player["whites"] for player in players],
        [player["hand_size"] for player in players],
        tuple(rival for rival in others if rival not in view["resigned"]),
        view["deck_size"] + (sum(view["discards"].values()) if second_deck else 0),
        combat_of(view["combat"]) if view["combat"] else None,
    )


def sight_in_state(state: ElementsState, seat: Seat) -> Sight:
    """For simulations, where a view would cost more than the move."""
    return Sight(
        seat,
        state.hands[seat],
        state.whites,
        [*map(sum, state.hands)],
        state.clockwise[seat],
        draws_left(state),
        state.combat,
    )


def draws_left(state: ElementsState) -> int:
    second_deck = state.game.reshuffle and not state.reshuffled
    return len(state.deck) + (sum(state.discards) if second_deck else 0)
