"""How well a watcher can read a bot's modifiers, and the table by which the expert reads others'.

A modifier is noted when it is put, and again if it is still there after its placer's next turn. The
watcher sees which of those it is, the tile's size, and whether the tile could be collected when the
modifier went in. From half of the rounds it learns what each such case mostly holds. In the other
half it says whether an x5, x-5, double or half will help or harm the tile's collector.
"""

import sys
from collections import Counter
from functools import partial
from math import sqrt
from typing import NamedTuple

import prismbox
from prismbox.games.spectrum.components import MODIFIERS, Tile
from prismbox.games.spectrum.openings import openings
from prismbox.games.spectrum.reading import PLAINLY, size_of
from prismbox.games.spectrum.scoring import PASSES, TILE_FACTORS
from prismbox.lab.cores import all_cores


class Case(NamedTuple):
    size: str
    was_open: bool
    is_passed_over: bool


class Note(NamedTuple):
    case: Case
    name: str
    helps: bool


def helps(name: str, tile: Tile) -> bool:
    return TILE_FACTORS[name] * tile.value > 0 if name in TILE_FACTORS else name == "double-total"


def notes_of(level: str, seed: int) -> list[Note]:
    game = prismbox.load("spectrum", rounds=1)
    state, notes, fresh = game.new(seed), [], {}
    bots = [prismbox.bot(level, game, game.players * seed + seat) for seat in state.all_seats]
    while not state.is_over and state.round == 1:
        seat, before = state.to_act[0], set(state.inside)
        action = bots[seat].choose(state.perspective(seat))
        state.apply(seat, action)
        for cell in state.inside.keys() - before:
            tile, name = state.board[cell], state.inside[cell].name
            is_open = any(cell in group for group in openings(state.board, game.fit))
            fresh[cell] = Note(Case(size_of(tile), is_open, False), name, helps(name, tile))
            notes.append(fresh[cell])
        if action.startswith("place"):
            for cell, modifier in state.inside.items():
                if modifier.placer == seat and (note := fresh.pop(cell, None)):
                    notes.append(note._replace(case=note.case._replace(is_passed_over=True)))
    return notes


def readability(rounds: list[list[Note]], is_passed_over: bool) -> str:
    learning, testing = (
        [
            note
            for notes in half
            for note in notes
            if note.name not in PASSES and note.case.is_passed_over == is_passed_over
        ]
        for half in (rounds[::2], rounds[1::2])
    )
    seen = Counter((note.case, note.helps) for note in learning)
    right = sum(note.helps == (seen[note.case, True] > seen[note.case, False]) for note in testing)
    rate = right / len(testing)
    return f"{rate:.0%} ± {1.96 * sqrt(rate * (1 - rate) / len(testing)):.0%}"


def print_table(rounds: list[list[Note]]) -> None:
    counts = Counter(
        (case.size, case.is_passed_over or not case.was_open, name)
        for notes in rounds
        for case, name, _ in notes
    )
    for size, is_left in PLAINLY:
        row = [counts[size, is_left, name] for name in MODIFIERS]
        print(f"    {size, is_left}: {tuple(max(round(100 * n / sum(row)), 1) for n in row)},")


if __name__ == "__main__":
    seeds = range(int(sys.argv[1]) if len(sys.argv) > 1 else 600)
    with all_cores() as executor:
        for level in ("medium", "expert"):
            rounds = list(executor.map(partial(notes_of, level), seeds))
            print(f"{level}: read rightly when put, {readability(rounds, False)};", end=" ")
            print(f"once passed over, {readability(rounds, True)}")
            if level == "medium":
                print_table(rounds)
