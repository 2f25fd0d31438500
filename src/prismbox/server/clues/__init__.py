"""The route of Colorful Clues' bench. It is private."""

from functools import cache
from itertools import product

from fastapi import APIRouter, Response

from prismbox.games.clues.components import LIGHT, SIZES
from prismbox.games.clues.optics import true_colour
from prismbox.server.requests import reply

router = APIRouter(prefix="/api/clues", include_in_schema=False)


@router.get("/stacks")
async def stacks() -> Response:
    """The look of every stack, by its colours from the outermost. It is the same for any deal."""
    return reply(_looks())


@cache
def _looks() -> dict[str, list[int]]:
    return {
        " ".join(layers): [round(value) for value in true_colour(layers)]
        for depth in range(1, len(SIZES) + 1)
        for layers in product(LIGHT, repeat=depth)
    }
