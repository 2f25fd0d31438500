"""The review: the moves that the expert rates furthest below its own."""

from collections.abc import Sequence
from typing import cast

from prismbox.engine.data import Seat
from prismbox.engine.hooks.insight import Disagreement, Insight, Turn, disagreements
from prismbox.engine.messages import Message
from prismbox.games.spectrum.board import Placement, cell_named
from prismbox.games.spectrum.bots.levels import ExpertBot
from prismbox.games.spectrum.rules import SpectrumState

MODIFIER_NAMES = {
    "pass-left": Message("[a modifier's name] pass left"),
    "pass-right": Message("[a modifier's name] pass right"),
    "double-total": Message("[a modifier's name] double total"),
    "half-total": Message("[a modifier's name] half total"),
}


class _NeverBluffs(ExpertBot):
    """Whether to bluff is decided at random, so a review must not fault a move for it."""

    bluff_chance = 0


def insight(turns: Sequence[Turn], seat: Seat, names: Sequence[str]) -> Insight:
    found = []
    for turn in turns:
        state = cast(SpectrumState, turn.before)
        is_choice = turn.seat == seat and len(state.legal_actions(seat)) > 1
        if is_choice and turn.action.startswith(("place", "put", "pass")):
            ratings = _NeverBluffs(state.game, 0).ratings(state.perspective(seat))
            best = max(ratings, key=ratings.__getitem__)
            words = _in_words(turn.action, state), _in_words(best, state)
            if words[0] == words[1]:
                words = words[0], Message("[a move's name] the same in another cell")
            found.append(Disagreement(turn, best, ratings[best] - ratings[turn.action], *words))
    return disagreements(found, len(found), names[seat], decimals=0)


def _in_words(action: str, state: SpectrumState) -> str:
    """Words an action without its cell, since the page points at that on the board."""
    match action.split():
        case ["put", name, "in", cell]:
            tile = state.board[cell_named(cell)]
            return Message(
                "[a move's name; modifier is a name, such as ×5 or “pass left”] "
                "hide {modifier} in the {colour, colour} {value, number}",
                modifier=MODIFIER_NAMES.get(name) or name.replace("x", "×").replace("-", "−"),
                colour=tile.colour,
                value=tile.value,
            )
        case ["place", *_]:
            tile, _, blacks = Placement.of(action, state.game.tile_named)
            if blacks:
                return Message(
                    "[a move's name] place the {colour, colour} {value, number}, "
                    "with blacks as {blacks, colour}",
                    colour=tile.colour,
                    value=tile.value,
                    blacks=blacks,
                )
            return Message(
                "[a move's name] place the {colour, colour} {value, number}",
                colour=tile.colour,
                value=tile.value,
            )
    return Message("[a move's name] add no modifier")
