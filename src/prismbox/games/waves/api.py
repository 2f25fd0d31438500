"""The public functions of Waves. A mine maps piece names to their corners, in any order."""

from collections.abc import Mapping, Sequence
from typing import Any

from prismbox.engine.errors import BadInput
from prismbox.games.waves.board.mine import broken_rules, from_data, read_pieces, whole_mine
from prismbox.games.waves.board.questions import QuizMaster
from prismbox.games.waves.components import NOTHING, pieces_in_play
from prismbox.games.waves.notes import read_notes
from prismbox.games.waves.solver.reports import Analysis

GivenMine = Mapping[str, Sequence[Sequence[int]]]
# This takes some minutes on a laptop, and hours on a phone.
MAX_STEPS = 100_000_000_000


def answers(mine: GivenMine) -> dict[str, dict[str, Any]]:
    """Returns each wave's exit and colour, and each occupied cell's colour, for any pieces."""
    pieces = from_data(mine)
    cells = [cell for placement in pieces for cell in placement.sides]
    if len(set(cells)) < len(cells):
        raise BadInput(f"Two pieces in one cell give no answer: {broken_rules(pieces)[0]}.")
    every = QuizMaster(pieces).answers()
    return {
        "waves": {each.question: [each.exit, each.colour] for each in every if each.is_wave},
        "cells": {
            each.question: each.colour
            for each in every
            if not each.is_wave and each.colour != NOTHING
        },
    }


def problems(mine: GivenMine) -> list[str]:
    """Returns the placement rules that these pieces break, in words."""
    pieces, faults = read_pieces(mine)
    return [*faults, *broken_rules(pieces)]


def actions(mine: GivenMine) -> list[str]:
    """Returns the actions that build a whole mine. After `solve`, the same ones submit it."""
    from_data(mine)
    pieces = pieces_in_play("diamond" in mine, "blackbody" in mine)
    return [placement.action for placement in whole_mine(mine, pieces)]


def count_mines(
    notes: str,
    diamond: bool = False,
    blackbody: bool = False,
    *,
    max_steps: float | None = MAX_STEPS,
) -> int:
    """Returns exactly how many legal mines fit the notes.

    A count that is not over in about a second, and is expected to take more than `max_steps` of
    work, raises ValueError with an estimate. None allows any.
    """
    pieces = pieces_in_play(diamond, blackbody)
    heard = [note.answer for note in read_notes(notes, pieces)]
    from prismbox.games.waves.solver.solver import exact_count

    return exact_count(pieces, heard, max_steps)


def analyse(notes: str, diamond: bool = False, blackbody: bool = False) -> Analysis:
    """Returns the count, mines, odds and best question; or the suspect lines, if no mine fits."""
    pieces = pieces_in_play(diamond, blackbody)
    noted = read_notes(notes, pieces)
    from prismbox.games.waves.solver.analysis import analysis_of

    return analysis_of(pieces, noted)
