"""Each game as a PettingZoo AEC environment."""

from __future__ import annotations

import re
import warnings
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from prismbox.engine.data import Seat
from prismbox.engine.errors import BadInput, no_such
from prismbox.engine.game import Game
from prismbox.engine.hooks.encoding import Array
from prismbox.engine.perspective import Perspective
from prismbox.engine.record import Record
from prismbox.engine.registry import load
from prismbox.interop import require
from prismbox.interop.episode import Deals, Episode, encoding_of

require("rl", "gymnasium", "pettingzoo")

from gymnasium import spaces  # noqa: E402
from pettingzoo import AECEnv  # noqa: E402

__all__ = ["env"]

RENDER_MODES = ("ansi", "human")
_VERSIONED_NAME = re.compile(r"prismbox_(.+)_v[0-9]+")


def env(game_id: str, /, *, render_mode: str | None = None, **options: object) -> Environment:
    """Makes an environment from an id (`spectrum`) or a version's name (`prismbox_spectrum_v0`)."""
    versioned = _VERSIONED_NAME.fullmatch(game_id) if isinstance(game_id, str) else None
    environment = Environment(load(versioned[1] if versioned else game_id, **options), render_mode)
    if versioned and game_id != (name := environment.metadata["name"]):
        raise BadInput(f"This release of prismbox has {name}, and not {game_id}.")
    return environment


class Environment(AECEnv):
    def __init__(self, game: Game, render_mode: str | None) -> None:
        super().__init__()
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise BadInput(no_such("render mode", render_mode, RENDER_MODES))
        self.game = game
        self.render_mode = render_mode
        self._encoding = encoding = encoding_of(game)
        self._deals = Deals(None)
        self._current: Episode | None = None
        self.metadata = {
            "name": f"prismbox_{game.id}_v{encoding.version}",
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        # Each agent has spaces of its own, since a space holds the generator that samples it.
        self.action_spaces = {
            agent: spaces.Discrete(encoding.actions) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(*encoding.bounds(), dtype=np.float32),
                action_mask=spaces.Box(0, 1, (encoding.actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    # PettingZoo's interface.

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Starts a match. The game's options fix the spaces, so they cannot change here."""
        if named := sorted(self.game.options.keys() & (options or {})):
            raise BadInput(f"Give the option {named[0]} to env(): a reset cannot change it.")
        if seed is not None:
            self._deals = Deals(seed)
        self._current = Episode(self._encoding, self.game.new(self._deals.take()))
        self.agents = self.possible_agents[:]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, int]] = {agent: {} for agent in self.agents}
        self._advance()

    def step(self, action: SupportsIndex) -> None:
        episode = self._episode
        if not self.agents:
            raise BadInput("The game is over and every agent has left. Call reset() for another.")
        if episode.is_over:
            self._was_dead_step(action)
        else:
            episode.apply(action)
            self._advance()

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        episode, seat = self._episode, self._seat_of(agent)
        mask = np.zeros(self._encoding.actions, np.int8)
        if seat == episode.seat:
            mask[list(episode.legal)] = 1
        return {"observation": episode.observe(seat), "action_mask": mask}

    def render(self) -> str | None:
        if self.render_mode is None:
            warnings.warn("To render, give env() a render_mode: ansi or human.", stacklevel=2)
        elif self.render_mode == "human":
            print(self._episode.state, end="\n\n")
        else:
            return str(self._episode.state)
        return None

    def close(self) -> None:
        """Does nothing, as there is nothing to release."""

    # Our additions to it.

    def action_name(self, number: SupportsIndex) -> str:
        """Returns the action that a number stands for, for the selected agent."""
        return self._episode.name_of(number, self._seat_of(self.agent_selection))

    def action_number(self, action: str) -> int:
        """Returns the number of one of the selected agent's legal actions."""
        return self._episode.number_of(action)

    def perspective(self, agent: str) -> Perspective:
        return self._episode.state.perspective(self._seat_of(agent))

    def split(self, observation: Array) -> dict[str, Array]:
        """Returns the named parts of an observation's array, or of a batch of them."""
        if np.shape(observation)[-1:] != (self._encoding.size,):
            raise BadInput(
                f"This takes the {self._encoding.size} numbers under the key 'observation'."
            )
        return self._encoding.split(np.asarray(observation))

    def record(self) -> Record:
        return self._episode.state.record()

    @property
    def _episode(self) -> Episode:
        if self._current is None:
            raise BadInput("No game has begun. Call reset() first.")
        return self._current

    def _seat_of(self, agent: str) -> Seat:
        if agent not in self.possible_agents:
            raise BadInput(no_such("agent", agent, self.possible_agents))
        return self.possible_agents.index(agent)

    def _advance(self) -> None:
        """Selects the next agent, or gives out the rewards if the match has ended."""
        episode = self._episode
        if episode.seat is not None:
            self.agent_selection = self.possible_agents[episode.seat]
        elif result := episode.state.result:
            self.terminations = dict.fromkeys(self.agents, True)
            self.rewards = dict(zip(self.agents, episode.returns(), strict=True))
            self._accumulate_rewards()
            for agent, score in zip(self.agents, result.scores, strict=True):
                self.infos[agent] = {"score": score}
        else:
            self.truncations = dict.fromkeys(self.agents, True)
        if self.render_mode == "human":
            self.render()
