"""How well a watcher can read a bot's modifiers, and the table by which the expert reads others'.

A modifier is noted when it is put, and again if it is still there after its placer's next turn. The
watcher sees which of those it is, the tile's size, how late in the round the modifier went in, and
whether it could be collected then. From half of the rounds it learns what each case mostly holds.
In the other half it says whether an x5, x-5, double or half will help or harm its collector.
"""

import sys
from collections import Counter
from functools import partial
from math import sqrt
from typing import NamedTuple

import prismbox
from prismbox.games.spectrum.bots.modifier_odds import ModifierOdds, PutModifier
from prismbox.games.spectrum.bots.rating import collectable_groups
from prismbox.games.spectrum.components import MODIFIERS, TILE_FACTORS
from prismbox.games.spectrum.scoring import PASSES
from prismbox.lab.run.local import local_executor


class Note(NamedTuple):
    put: PutModifier
    name: str
    was_open: bool
    is_passed_over: bool = False

    @property
    def sign(self) -> tuple[str, bool]:
        """All that the watcher goes by."""
        return self.put.case(self.is_passed_over), self.was_open

    @property
    def helps(self) -> bool:
        factor = TILE_FACTORS.get(self.name)
        return factor * self.put.tile.value > 0 if factor else self.name == "double-total"


def notes_of(level: str, seed: int) -> list[Note]:
    """From the first round of a match."""
    game = prismbox.load("spectrum")
    state, notes, fresh = game.new(seed), [], {}
    bots = [prismbox.bot(level, game, game.players * seed + seat) for seat in state.all_seats]
    while state.round == 1:
        seat, before = state.to_act[0], set(state.board_modifiers)
        action = bots[seat].choose(state.perspective(seat))
        state.apply(seat, action)
        for cell in state.board_modifiers.keys() - before:
            put = ModifierOdds(state.perspective(None).events_from_last("round"), game).latest[cell]
            is_open = any(cell in group for group in collectable_groups(state.board, game.matcher))
            fresh[cell] = Note(put, state.board_modifiers[cell].name, is_open)
            notes.append(fresh[cell])
        for cell, modifier in state.board_modifiers.items() if action.startswith("place") else ():
            if modifier.placer == seat and (note := fresh.pop(cell, None)):
                notes.append(note._replace(is_passed_over=True))
    return notes


def readability(rounds: list[list[Note]], is_passed_over: bool) -> str:
    learning, testing = (
        [
            note
            for notes in half
            for note in notes
            if note.name not in PASSES and note.is_passed_over == is_passed_over
        ]
        for half in (rounds[::2], rounds[1::2])
    )
    seen = Counter((note.sign, note.helps) for note in learning)
    right = sum(note.helps == (seen[note.sign, True] > seen[note.sign, False]) for note in testing)
    rate = right / len(testing)
    return f"{rate:.0%} ± {1.96 * sqrt(rate * (1 - rate) / len(testing)):.0%}"


def print_table(rounds: list[list[Note]]) -> None:
    counts = Counter(
        (note.put.case(note.is_passed_over or not note.was_open), note.name)
        for notes in rounds
        for note in notes
    )
    for case in sorted({case for case, _ in counts}):
        row = [counts[case, name] for name in MODIFIERS]
        print(f'    "{case}": {tuple(max(round(100 * n / sum(row)), 1) for n in row)},')


if __name__ == "__main__":
    seeds = range(int(sys.argv[1]) if len(sys.argv) > 1 else 600)
    with local_executor() as executor:
        for level in ("medium", "expert"):
            rounds = list(executor.map(partial(notes_of, level), seeds))
            print(f"{level}: read rightly when put, {readability(rounds, False)};", end=" ")
            print(f"once passed over, {readability(rounds, True)}")
            if level == "medium":
                print_table(rounds)
