"""Setting up one game (rules 3 and 4), as JSON data for the record."""

from random import Random
from typing import Any, TypedDict

from prismbox.engine.chance import is_shuffle_of
from prismbox.games.clues.components import COVERS, SIZES, smalls, tints


class Deal(TypedDict):
    covers: list[str]  # the small under each cover
    nests: list[list[str]]  # large, medium and small


def draw_deal(dark_blue: bool, rng: Random) -> Deal:
    larges = list(tints(dark_blue))
    mediums = larges[:]
    while any(large == medium for large, medium in zip(larges, mediums, strict=True)):
        rng.shuffle(mediums)
    kept = rng.sample(list(zip(larges, mediums, strict=True)), len(larges) - 1)
    bag = rng.sample(smalls(dark_blue), len(smalls(dark_blue)))
    return {
        "covers": bag[:COVERS],
        "nests": [[*pair, small] for pair, small in zip(kept, bag[COVERS:], strict=True)],
    }


def is_deal(dark_blue: bool, deal: Any) -> bool:
    match deal:
        case {"covers": [*covers], "nests": [*nests], **more} if len(covers) == COVERS and not more:
            if not all(isinstance(nest, list) and len(nest) == len(SIZES) for nest in nests):
                return False
        case _:
            return False
    if not is_shuffle_of(list(smalls(dark_blue)), covers + [nest[2] for nest in nests]):
        return False
    removed = [
        [tint for tint in tints(dark_blue) if all(nest[size] != tint for nest in nests)]
        for size in (0, 1)
    ]
    return all(len(left) == 1 for left in removed) and all(
        large != medium for large, medium, *_ in (*nests, removed)
    )
