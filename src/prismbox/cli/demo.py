"""Bots play a short game while it is narrated."""

import time
from random import Random

from prismbox.bots.levels import DEFAULT_BOT
from prismbox.cli.rulebook import changes_in, title_of
from prismbox.cli.seating import bot_sitters, seated_bots
from prismbox.cli.terminal import Terminal
from prismbox.engine.errors import BadInput
from prismbox.engine.game import Game
from prismbox.engine.registry import faults, installed_games, is_built_in

# For someone watching, the telling of each game is spread over this long.
SECONDS_A_GAME = 2.5


def demonstrate_all(terminal: Terminal, seed: int) -> None:
    """A game from another package may fail, and the rest are still shown."""
    problems = faults()
    for declared in installed_games():
        try:
            demonstrate(terminal, declared, seed)
        except Exception as error:
            if is_built_in(declared.id):
                raise
            cause = str(error) if isinstance(error, BadInput) else repr(error)
            problems.append(f"{declared.title} could not be shown. {cause}")
    for problem in problems:
        terminal.warn(problem)


def demonstrate(terminal: Terminal, declared: type[Game], seed: int) -> None:
    game = declared(declared.short)
    sitters = bot_sitters([DEFAULT_BOT] * game.players)
    bots = seated_bots(game, sitters, seed)
    terminal.show(title_of(game), game.blurb, *changes_in(game), "")

    state, rng = game.new(seed), Random(seed)
    while not state.is_over:
        seat = rng.choice(state.to_act)
        state.apply(seat, bots[seat].choose(state.perspective(seat)))

    presenter = game.presenter([sitter.name for sitter in sitters], None)
    *story, verdict = presenter.narrate(state.events(None))
    for paragraph in story:
        terminal.show(paragraph)
        if terminal.is_watched:
            time.sleep(SECONDS_A_GAME / len(story))
    terminal.show("", presenter.board(state.view(None)), "", verdict, "")
