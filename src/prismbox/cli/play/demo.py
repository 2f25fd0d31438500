"""`prismbox demo`: bots play a short game, which is then narrated."""

from random import Random

from prismbox.bots.levels import DEFAULT_BOT
from prismbox.cli.play.seating import bot_participants, make_bots
from prismbox.cli.rules_text import changed_options, title_text
from prismbox.cli.terminal import Terminal
from prismbox.engine.errors import BadInput
from prismbox.engine.game import Game
from prismbox.engine.registry import installed_games, is_built_in, load_errors
from prismbox.text.presenter import presenter_for

# On a terminal, each game's narration is spread over this time.
SECONDS_PER_GAME = 2.5


def demonstrate_all(terminal: Terminal, seed: int) -> None:
    """Shows every installed game. If one from another package fails, the rest are still shown."""
    problems = load_errors()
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
    participants = bot_participants([DEFAULT_BOT] * game.players)
    bots = make_bots(game, participants, seed)
    terminal.show(title_text(game), game.blurb, *changed_options(game), "")

    state, rng = game.new(seed), Random(seed)
    while not state.is_over:
        seat = rng.choice(state.to_act)
        state.apply(seat, bots[seat].choose(state.perspective(seat)))

    presenter = presenter_for(game, [participant.name for participant in participants], None)
    *story, verdict = presenter.narrate(state.events(None))
    for paragraph in story:
        terminal.show(paragraph)
        terminal.pause(SECONDS_PER_GAME / len(story))
    terminal.show("", presenter.board(state.view(None)), "", verdict, "")
