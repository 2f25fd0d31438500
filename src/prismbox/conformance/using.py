"""The promises that people can be shown a game, and that bots can play it."""

from collections.abc import Sequence

from prismbox.bots.levels import levels
from prismbox.conformance.trial import Trial, require, viewers
from prismbox.engine.presenter import WIDTH
from prismbox.engine.state import State

ROWS = 24


def every_position_can_be_shown_in_text(trial: Trial) -> None:
    game = trial.game
    names = [f"Sixteen letters{seat}" for seat in range(game.players)]
    for state in trial.moments:
        texts = [str(state)]
        for seat in viewers(game):
            presenter, view = game.presenter(names, seat), state.view(seat)
            texts += [presenter.board(view).plain, presenter.help, presenter.rules]
            if seat in state.to_act:
                texts.append(presenter.prompt(view, state.legal_actions(seat)).plain)
                require(game.is_plain or texts[-1].count("\n") < ROWS, "A prompt fills the screen.")
            # A finished game's log holds those of all its earlier moments.
            if state.is_over:
                told = presenter.narrate(state.events(seat))
                require(all(each.plain for each in told), "An event is told as an empty line.")
        # A plain game's lines are wrapped.
        widest = max((row for text in texts for row in text.splitlines()), key=len)
        require(game.is_plain or len(widest) <= WIDTH, f"Over {WIDTH} columns: {widest}")


def each_bot_plays_a_legal_action(trials: Sequence[Trial]) -> None:
    """At one table, since a strong bot may think for seconds."""
    game, played = trials[0].game, trials[0].played
    state = max(played[: len(played) // 2 + 1], key=lambda each: len(_choices(each)))
    for name, maker in levels(game).items():
        action = maker(game, 0).choose(state.perspective(state.to_act[0]))
        require(action in _choices(state), f"The bot {name!r} plays {action!r}.")


def _choices(state: State) -> list[str]:
    return state.legal_actions(state.to_act[0]) if state.to_act else []


CHECKS = [every_position_can_be_shown_in_text]
