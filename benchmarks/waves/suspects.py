"""One answer of each solved game is falsified. Is it noticed, and is its line the first suspect?"""

from collections.abc import Callable
from random import Random

from benchmarks.waves.games import as_notes, masters, most_bits
from prismbox.games import waves
from prismbox.games.waves.board.grid import ENTRIES
from prismbox.games.waves.board.mine import random_mine
from prismbox.games.waves.board.questions import Answer, QuizMaster
from prismbox.games.waves.components import ABSORBED, MIX_NAMED, pieces_in_play

GAMES = 200
COLOURS = [colour for colour in MIX_NAMED if colour != ABSORBED]


def another_mines(truth: Answer, rng: Random) -> Answer:
    return QuizMaster(random_mine(pieces_in_play(False, False), rng)).answer(truth.question)


def any_colour(truth: Answer, rng: Random) -> Answer:
    return (
        truth._replace(colour=rng.choice(COLOURS)) if truth.is_wave else another_mines(truth, rng)
    )


def any_exit(truth: Answer, rng: Random) -> Answer:
    return (
        truth._replace(exit=rng.choice(list(ENTRIES)))
        if truth.is_wave
        else another_mines(truth, rng)
    )


def trial(games: list[list[Answer]], falsify: Callable[[Answer, Random], Answer]) -> str:
    rng = Random(0)
    noticed = first = among_three = mended = named = 0
    for game in games:
        at = rng.randrange(len(game))
        while (wrong := falsify(game[at], rng)) == game[at]:
            pass
        analysis = waves.analyse(as_notes([*game[:at], wrong, *game[at + 1 :]]))
        if analysis["count"] == 0:
            noticed += 1
            rank = analysis["suspects"].index(at + 1)
            named += len(analysis["suspects"])
            first += rank == 0
            among_three += rank < 3
            mended += rank == 0 and analysis["corrections"][0] == str(game[at])
    return (
        f"noticed {noticed} of {len(games)}; first suspect {first}, with the right correction "
        f"{mended}; among the first three {among_three}; {named / noticed:.1f} suspects each"
    )


if __name__ == "__main__":
    solved = [(master, most_bits(master)) for master in masters(GAMES)]
    for more in (0, 3):
        rng = Random(1)
        games = []
        for master, game in solved:
            untested = [label for label in ENTRIES if all(label not in each[:2] for each in game)]
            games.append(game + [master.answer(label) for label in rng.sample(untested, more)])
        print(f"With {more} more waves than the solution needs")
        for falsify in (another_mines, any_colour, any_exit):
            print(f"  {falsify.__name__.replace('_', ' ')}: {trial(games, falsify)}")
