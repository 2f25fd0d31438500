"""Turns answers into the search's input: constraints on the waves, and the starting boxes."""

from collections.abc import Iterable, Sequence
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from prismbox.games.waves.board.geometry import cell_index
from prismbox.games.waves.board.grid import CELLS
from prismbox.games.waves.board.mine import Mine
from prismbox.games.waves.board.questions import Answer
from prismbox.games.waves.components import ABSORBED, ABSORBS, MIX_NAMED, MIXES, NOTHING, PIECES
from prismbox.games.waves.solver.kernels.boxes import CASE
from prismbox.games.waves.solver.kernels.branching import WAVES
from prismbox.games.waves.solver.kernels.tables import ABSENT, BACK, FACES, LABEL_INDEX, RAYS
from prismbox.games.waves.solver.kernels.vectors import WORDS, Row
from prismbox.games.waves.solver.search.piece_set import PieceSet

MIRROR_IMAGES = 4


def _ends(answers: Iterable[Answer]) -> set[tuple[str, str, str]]:
    """Returns each wave's label, other end and colour, in both directions."""
    waves = [
        (each.question, each.exit or each.question, each.colour) for each in answers if each.is_wave
    ]
    return {*waves, *((other_end, label, colour) for label, other_end, colour in waves)}


def wave_constraints(answers: Iterable[Answer]) -> NDArray[Any]:
    waves = np.zeros((), WAVES)
    for label, other_end, colour in _ends(answers):
        at = LABEL_INDEX[label]
        waves["answered"] |= 1 << at
        waves["absorbed"] |= (colour == ABSORBED) << at
        waves["end"][at] = BACK if other_end == label else RAYS + LABEL_INDEX[other_end]
        waves["other_end"][at] = LABEL_INDEX[other_end]
        waves["must_meet"][at] = MIX_NAMED[colour]
        waves["may_meet"][at] = 2 * ABSORBS - 1 if colour == ABSORBED else MIX_NAMED[colour]
    return waves


def starting_boxes(
    piece_set: PieceSet,
    answers: Sequence[Answer],
    placed: Mine,
    barred: Mine,
    denied: Answer | None,
    within: Row | None,
) -> NDArray[Any]:
    """Returns disjoint boxes that together hold every mine that gives the cells' answers.

    There are none if a label has two different answers, or if more waves are absorbed than the
    blackbody has faces: a route can be run backwards, so no two waves share a face.
    """
    labels = [label for label, _, _ in _ends(answers)]
    absorbed = sum(colour == ABSORBED for _, _, colour in _ends(answers))
    if len(set(labels)) < len(labels) or absorbed > FACES:
        return np.zeros(0, CASE)
    tables = piece_set.tables[0]
    all_places = tables["all_places"].copy()
    if within is not None:
        all_places &= within
    for placement in barred:
        gem, slot = piece_set.slots[placement]
        all_places[gem] &= ~_only(slot)
    choices = {places[0].piece: piece_set.gems_of(places[0].piece) for places in piece_set.gems}
    for placement in placed:
        gem, slot = piece_set.slots[placement]
        choices[placement.piece] = [gem]
        all_places[gem] &= _only(slot)

    has_place = all_places.any(axis=1).tolist()
    boxes = [
        (list(gems), all_places)
        for gems in product(*choices.values())
        if all(has_place[gem] for gem in gems)
    ]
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
    starts = np.zeros(len(boxes), CASE)
    starts["slot"] = ABSENT
    for at, (gems, places) in enumerate(boxes):
        starts["open"][at], starts["free"][at] = places, sum(1 << gem for gem in gems)
    return starts


def one_mirror_image(piece_set: PieceSet, starts: NDArray[Any]) -> NDArray[Any]:
    """Keeps one of each mine's four mirror images, by fixing the way that the yellow gem points."""
    [gem] = piece_set.gems_of("yellow")
    places = sum(1 << slot for slot, each in enumerate(piece_set.gems[gem]) if each.shape == 0)
    quarter = starts.copy()
    quarter["open"][:, gem] &= np.frombuffer(places.to_bytes(8 * WORDS, "little"), "<u8")
    return quarter


def _with_cell(
    colours: NDArray[np.uint8], gems: list[int], places: Row, covering: Row, colour: str
) -> Iterable[Row]:
    """Yields the open places that give the cell's answer, once for each gem that could be in it."""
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
