"""Rewrites a record with a fresh deal for its latest game. The earlier ones were all revealed."""

from random import Random
from typing import cast

from prismbox.engine.perspective import Perspective
from prismbox.engine.record import Record, draws_in, steps_after_draw
from prismbox.engine.replay import states_of
from prismbox.games.clues.components import smalls
from prismbox.games.clues.rules import CluesState


def with_fresh_secrets(record: Record, perspective: Perspective, rng: Random) -> Record:
    """The swatches stay, since everyone saw them, and the new deal is drawn to fit them."""
    sample = cast(CluesState, perspective.sample(rng))
    deal = f"deal {sample.number}"
    nests = [list(nest.colours) for nest in sample.nests]
    draws_in(record)[deal][deal] = {"covers": list(sample.covers), "nests": nests}

    first = len(record["actions"]) - len(steps_after_draw(record, deal))
    for at, (state, step) in enumerate(zip(states_of(record), record["actions"], strict=False)):
        if at >= first and step["seat"] != perspective.seat and step["action"].startswith("guess"):
            # A guess at random would all but put the rival out of the game.
            pictured = cast(CluesState, state.perspective(step["seat"]).sample(rng))
            colours = sorted(pictured.covers, key=smalls(sample.game.dark_blue).index)
            step["action"] = f"guess {' '.join(colours)}"
    return record
