"""The review: the moves that the expert rates furthest below its own."""

from collections.abc import Sequence
from typing import cast

from prismbox.engine.data import Seat
from prismbox.engine.hooks.insight import Disagreement, Insight, Turn, disagreements
from prismbox.games.spectrum.board import cell_named
from prismbox.games.spectrum.bots.levels import ExpertBot
from prismbox.games.spectrum.components import TILE_FACTORS, TILE_SUMMANDS
from prismbox.games.spectrum.rules import SpectrumState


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
                words = words[0], "do that in another cell"
            found.append(Disagreement(turn, best, ratings[best] - ratings[turn.action], *words))
    return disagreements(found, len(found), names[seat], decimals=0)


def _in_words(action: str, state: SpectrumState) -> str:
    """Words an action without its cell, since the page points at that on the board."""
    match action.split():
        case ["put", name, "in", cell]:
            is_number = name in TILE_FACTORS or name in TILE_SUMMANDS
            modifier = name.replace("x", "×").replace("-", "−" if is_number else " ")
            return f"hide {modifier} in the {state.board[cell_named(cell)].name.replace('-', '−')}"
        case ["place", colour, value, "at", _, *declared]:
            blacks = f", with blacks as {declared[1]}" if declared else ""
            return f"place the {colour} {value.replace('-', '−')}{blacks}"
    return "add no modifier"
