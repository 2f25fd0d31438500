"""The rules in a screenful, with the numbers and modifiers of one table."""

from __future__ import annotations

from textwrap import fill
from typing import TYPE_CHECKING

from prismbox.engine.messages import in_words, listed
from prismbox.games.spectrum.components import TILE_FACTORS, TILE_SUMMANDS
from prismbox.games.spectrum.scoring import PASSES, TOTAL_FACTORS

if TYPE_CHECKING:
    from prismbox.games.spectrum.game import Spectrum

WIDTH = 77
RULES = """\
Collect the most points over all the rounds.

Place one tile beside another. It must match {matched} in colour or number. A white goes \
anywhere. A black takes any colour, but cannot touch two different ones. If you can place, you \
must; if not, you swap a tile with your stack and try the new one.

Join {group_size} or more of a colour, or of a number, and you collect them, with any whites that \
touch them. Placing a white collects nothing.
{modifiers}
The round ends when someone has no tiles left, or when nobody can place in three turns each. Add \
what you collected, and subtract what is still in your hand and stack."""
# The kinds of modifier, and what one or several of that kind do.
EFFECTS = (
    (TILE_FACTORS, "multiplies its tile", "multiply their tile"),
    (TILE_SUMMANDS, "is added to its tile", "are added to their tile"),
    (
        PASSES,
        "sends its tile to the collector's neighbour",
        "send their tile to the collector's neighbour",
    ),
    (TOTAL_FACTORS, "changes the collector's whole round", "change the collector's whole round"),
)


def rules_in_words(game: Spectrum) -> str:
    text = RULES.format(
        matched="every coloured neighbour" if game.matching == "all" else "one neighbour",
        group_size=in_words(game.group_size),
        modifiers=f"\n{_modifiers(game)}\n" if game.modifiers_each else "",
    )
    return "\n".join(fill(line, WIDTH, break_on_hyphens=False) for line in text.split("\n"))


def _whose_chance(game: Spectrum) -> str:
    """Says who gets the modifier chance after a placement."""
    turns = game.turns_to_chance(game.players)
    near = {0: "the player who placed", 1: "the next player"}
    return near.get(turns, f"the player {in_words(turns)} turns ahead")


def _modifiers(game: Spectrum) -> str:
    effects = [
        f"{listed(names)} {several if len(names) > 1 else one}"
        for kind, one, several in EFFECTS
        if (names := [name for name in game.modifier_set if name in kind])
    ]
    return (
        f"After each placement, {_whose_chance(game)} may hide a modifier in a tile. "
        f"At scoring, {'; '.join(effects)}."
    )
