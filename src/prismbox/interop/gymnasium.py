"""One seat of a game as a Gymnasium environment. Bots play the other seats."""

from __future__ import annotations

import logging
from collections.abc import Sequence
from functools import partial
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from prismbox.bots.custom.bot import BotLoader
from prismbox.bots.levels import DEFAULT_BOT, BotFactory
from prismbox.engine.data import Seat
from prismbox.engine.errors import BadInput, counted, quoted
from prismbox.engine.game import Game, Player
from prismbox.engine.hooks.encoding import Array, Encoding
from prismbox.engine.messages import listed
from prismbox.engine.perspective import Perspective
from prismbox.interop.episode import Episode, action_number, not_legal
from prismbox.interop.farama import Actions, EnvironmentBase
from prismbox.interop.lookup import encoding_named, require

require("rl", "gymnasium")

import gymnasium  # noqa: E402
from gymnasium.envs.registration import EnvSpec  # noqa: E402

__all__ = ["env"]

MAX_DEALS = 1000  # in one reset, to find a match in which the agent gets a move
SEEDS = 2**63

Rival = str | BotFactory
Info = dict[str, Any]
log = logging.getLogger(__name__)


def env(
    game_id: str,
    /,
    rivals: Sequence[Rival] | None = None,
    *,
    seat: Seat | None = None,
    render_mode: str | None = None,
    **options: object,
) -> Environment:
    """Each rival is a level, `file.py:Class`, or a bot's class. They sit in the order given."""
    if isinstance(rivals, str) or not isinstance(rivals, Sequence | None):
        raise BadInput(f"Give the rivals as a list, such as ['easy'], not {quoted(rivals)}.")
    seated = options if rivals is None else {"players": len(rivals) + 1, **options}
    encoding = encoding_named(game_id, seated)
    environment = Environment(encoding, _factories(encoding.game, rivals), seat, render_mode)
    # Gymnasium's checker and its vector environments make more of them from this.
    again = {"rivals": rivals, "seat": seat, "render_mode": render_mode, **options}
    name = f"prismbox/{encoding.game.id}-v{encoding.version}"
    environment.spec = EnvSpec(name, partial(env, game_id), kwargs=again)
    return environment


def _factories(game: Game, rivals: Sequence[Rival] | None) -> list[BotFactory]:
    rivals = [DEFAULT_BOT] * (game.players - 1) if rivals is None else rivals
    if len(rivals) != game.players - 1:
        needed = counted(game.players - 1, "rival")
        raise BadInput(f"With players={game.players}, give {needed}, not {len(rivals)}.")
    if wrong := [each for each in rivals if not (isinstance(each, str) or callable(each))]:
        raise BadInput(f"A rival is a bot's name or its class, not {quoted(wrong[0])}.")
    loader = BotLoader()
    return [loader.factory(each, game) if isinstance(each, str) else each for each in rivals]


class Environment(EnvironmentBase, gymnasium.Env[Array, Any]):
    def __init__(
        self,
        encoding: Encoding[Any, Any],
        rivals: Sequence[BotFactory],
        seat: Seat | None,
        render_mode: str | None,
    ) -> None:
        super().__init__(encoding, render_mode)
        if seat is not None and seat not in self.game.contenders:
            seats = listed(self.game.contenders, "or")
            raise BadInput(f"The agent can take seat {seats}, not {quoted(seat)}.")
        self.metadata["render_fps"] = 1
        self.observation_space = self._box()
        self.action_space = Actions(encoding.actions)
        self._seats = self.game.contenders if seat is None else [int(seat)]
        self.seat = self._seats[0]
        self._rivals = rivals
        self._bots: dict[Seat, Player] = {}
        self._has_warned = False

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Array, Info]:
        self._check_reset(options)
        super().reset(seed=seed)
        for _ in range(MAX_DEALS):
            self._begin(seed)
            if self._episode.seat is not None:
                return self._report()
            seed = None
        raise BadInput(f"{MAX_DEALS:,} matches in a row ended before the agent's first move.")

    def step(self, action: SupportsIndex) -> tuple[Array, float, bool, bool, Info]:
        episode = self._episode
        if episode.seat != self.seat:
            raise BadInput("The game is over. Call reset() for another.")
        number = action_number(self._encoding, action)
        if number not in episode.legal.numbers:
            return self._forfeit(str(not_legal(self._encoding, self.seat, number)))
        episode.apply(number)
        self._play_rivals()
        observation, info = self._report()
        if result := episode.state.result:
            info["score"] = result.scores[self.seat]
            return observation, result.share(self.seat), True, False, info
        return observation, 0.0, False, episode.seat is None, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Returns whether each action is legal now. sb3-contrib looks for this name."""
        return self._mask().view(np.bool_)

    def perspective(self) -> Perspective:
        return self._episode.state.perspective(self.seat)

    def _selected_seat(self) -> Seat:
        return self.seat

    def _begin(self, seed: int | None) -> None:
        game = self.game
        drawn, place, *bot_seeds = self.np_random.integers(SEEDS, size=game.players + 1).tolist()
        self.seat = self._seats[place % len(self._seats)]
        seated = zip(self._encoding.clockwise[self.seat][1:], self._rivals, bot_seeds, strict=True)
        self._bots = {seat: make(game, bot_seed) for seat, make, bot_seed in seated}
        self._current = Episode(self._encoding, game.new(drawn if seed is None else seed))
        self._play_rivals()

    def _play_rivals(self) -> None:
        episode = self._episode
        while (seat := episode.seat) is not None and seat != self.seat:
            action = self._bots[seat].choose(episode.state.perspective(seat))
            episode.apply(episode.number_of(action))

    def _forfeit(self, reason: str) -> tuple[Array, float, bool, bool, Info]:
        """Resigns, as a bot does in a match. Gymnasium's own tools step with any action."""
        if not self._has_warned:
            log.warning("%s The agent resigns such a game. Choose by action_masks().", reason)
            self._has_warned = True
        self._episode.resign(self.seat)
        observation, info = self._report()
        return observation, 0.0, True, False, info | {"illegal": reason}

    def _mask(self) -> NDArray[np.int8]:
        episode, size = self._episode, self._encoding.actions
        return episode.legal.mask(size) if episode.seat == self.seat else np.zeros(size, np.int8)

    def _report(self) -> tuple[Array, Info]:
        if self.render_mode == "human":
            self.render()
        return self._encoding.observe(self._episode.state, self.seat), {"action_mask": self._mask()}
