"""Turns answers into the search's starting point."""

from collections.abc import Iterable, Sequence
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from prismbox.games.waves.components import ABSORBED, ABSORBS, MIX_NAMED, MIXES, NOTHING, PIECES
from prismbox.games.waves.geometry import cell_index
from prismbox.games.waves.grid import CELLS
from prismbox.games.waves.mine import Mine
from prismbox.games.waves.questions import Answer
from prismbox.games.waves.solver.kernels.boxes import CASE
from prismbox.games.waves.solver.kernels.following import WAVES
from prismbox.games.waves.solver.kernels.places import WORDS, Row
from prismbox.games.waves.solver.kernels.tables import ABSENT, BACK, FACES, LABEL_INDEX, RAYS
from prismbox.games.waves.solver.kit import Kit

MIRROR_IMAGES = 4


def _ends(answers: Iterable[Answer]) -> set[tuple[str, str, str]]:
    """Each wave's label, the label at its other end, and its colour; in both directions."""
    waves = [
        (each.question, each.exit or each.question, each.colour) for each in answers if each.is_wave
    ]
    return {*waves, *((twin, label, colour) for label, twin, colour in waves)}


def waves_of(answers: Iterable[Answer]) -> NDArray[Any]:
    waves = np.zeros((), WAVES)
    for label, twin, colour in _ends(answers):
        at = LABEL_INDEX[label]
        waves["answered"] |= 1 << at
        waves["absorbed"] |= (colour == ABSORBED) << at
        waves["end"][at] = BACK if twin == label else RAYS + LABEL_INDEX[twin]
        waves["twin"][at] = LABEL_INDEX[twin]
        waves["must_meet"][at] = MIX_NAMED[colour]
        waves["may_meet"][at] = 2 * ABSORBS - 1 if colour == ABSORBED else MIX_NAMED[colour]
    return waves


def roots_of(
    kit: Kit, answers: Sequence[Answer], placed: Mine, barred: Mine, denied: Answer | None
) -> NDArray[Any]:
    """Boxes that share no mine, and together hold those that give the cells' answers.

    There are none if one label has two different waves, or if more are absorbed than the
    blackbody has faces: a route can be run backwards, so no two waves share one.
    """
    labels = [label for label, _, _ in _ends(answers)]
    absorbed = sum(colour == ABSORBED for _, _, colour in _ends(answers))
    if len(set(labels)) < len(labels) or absorbed > FACES:
        return np.zeros(0, CASE)
    tables = kit.tables[0]
    every = tables["every"].copy()
    for placement in barred:
        gem, slot = kit.slot_of(placement)
        every[gem] &= ~_only(slot)
    choices = {places[0].piece: kit.gems_of(places[0].piece) for places in kit.gems}
    for placement in placed:
        gem, slot = kit.slot_of(placement)
        choices[placement.piece] = [gem]
        every[gem] &= _only(slot)

    boxes = [(list(gems), every) for gems in product(*choices.values())]
    cells = [(each.question, [each.colour]) for each in answers if not each.is_wave]
    if denied:
        colours = dict.fromkeys([NOTHING, *(MIXES[PIECES[piece].colour] for piece in choices)])
        cells.append((denied.question, [each for each in colours if each != denied.colour]))
    for cell, allowed in cells:
        covering = tables["covering"][cell_index(*CELLS[cell])]
        boxes = [
            (gems, narrowed)
            for gems, places in boxes
            for colour in allowed
            for narrowed in _with_cell(tables["colour"], gems, places, covering, colour)
            if narrowed[gems].any(axis=1).all()
        ]
    roots = np.zeros(len(boxes), CASE)
    roots["slot"] = ABSENT
    for at, (gems, places) in enumerate(boxes):
        roots["open"][at], roots["free"][at] = places, sum(1 << gem for gem in gems)
    return roots


def unmirrored(kit: Kit, roots: NDArray[Any]) -> NDArray[Any]:
    """One of each mine's mirror images. In each of the four, the yellow gem points another way."""
    [gem] = kit.gems_of("yellow")
    places = sum(1 << slot for slot, each in enumerate(kit.gems[gem]) if each.shape == 0)
    quarter = roots.copy()
    quarter["open"][:, gem] &= np.frombuffer(places.to_bytes(8 * WORDS, "little"), "<u8")
    return quarter


def _with_cell(
    colours: NDArray[np.uint8], gems: list[int], places: Row, covering: Row, colour: str
) -> Iterable[Row]:
    """One box for each gem that could be the one in the cell."""
    if colour == NOTHING:
        yield places & ~covering
        return
    for gem in gems:
        if colours[gem] == MIX_NAMED[colour]:
            narrowed = places & ~covering
            narrowed[gem] = places[gem] & covering[gem]
            yield narrowed


def _only(slot: int) -> Row:
    row = np.zeros(WORDS, np.uint64)
    row[slot // 64] = 1 << slot % 64
    return row
