"""The call of Colorful Clues' mixing bench."""

from functools import cache
from itertools import product

from prismbox.games.clues.components import LIGHT, SIZES, true_colour
from prismbox.tables.calls.client import call
from prismbox.tables.core import Core


@call
async def clues_stacks(core: Core) -> dict[str, list[int]]:
    """Returns the RGB of every stack, by its colours from the outermost. No deal changes it."""
    return stack_colours()


@cache
def stack_colours() -> dict[str, list[int]]:
    return {
        " ".join(layers): [round(value) for value in true_colour(layers)]
        for depth in range(1, len(SIZES) + 1)
        for layers in product(LIGHT, repeat=depth)
    }
