"""Each game as a PettingZoo AEC environment."""

from __future__ import annotations

from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from prismbox.engine.data import Seat
from prismbox.engine.errors import BadInput, no_such
from prismbox.engine.hooks.encoding import BYTE, Array, Encoding
from prismbox.engine.perspective import Perspective
from prismbox.interop.episode import Deals, Episode
from prismbox.interop.farama import Actions, EnvironmentBase
from prismbox.interop.lookup import encoding_named, require

require("rl", "pettingzoo")

from gymnasium import spaces  # noqa: E402
from pettingzoo import AECEnv  # noqa: E402

__all__ = ["env"]


def env(game_id: str, /, *, render_mode: str | None = None, **options: object) -> Environment:
    """Takes an id (`spectrum`), a version's name (`prismbox_spectrum_v0`) or `file.py:Class`."""
    return Environment(encoding_named(game_id, options), render_mode)


class Environment(EnvironmentBase, AECEnv):
    def __init__(self, encoding: Encoding[Any, Any], render_mode: str | None) -> None:
        AECEnv.__init__(self)
        super().__init__(encoding, render_mode)
        self.metadata["is_parallelizable"] = False
        self._deals = Deals(None)
        self.possible_agents = [f"player_{seat}" for seat in range(self.game.players)]
        # Each agent has spaces of its own, since a space holds the generator that samples it.
        self.action_spaces = {agent: Actions(encoding.actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=self._box(), action_mask=spaces.Box(0, 1, (encoding.actions,), np.int8)
            )
            for agent in self.possible_agents
        }
        self.state_space = self._box(self.game.players)

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._check_reset(options)
        if seed is not None:
            self._deals.restart(seed)
        self._current = Episode(self._encoding, self.game.new(self._deals.take()))
        self.agents = self.possible_agents[:]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, int]] = {agent: {} for agent in self.agents}
        self._advance(self._current)

    def step(self, action: SupportsIndex) -> None:
        episode = self._current or self._episode
        if episode.seat is not None:
            episode.apply(action)
            self._advance(episode)
        elif self.agents:
            self._was_dead_step(action)
        else:
            raise BadInput("The game is over and every agent has left. Call reset() for another.")

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        episode, encoding = self._current or self._episode, self._encoding
        if (seat := episode.seat) is not None and agent == self.possible_agents[seat]:
            mask = episode.legal.mask(encoding.actions)
        else:
            seat, mask = self._seat_of(agent), np.zeros(encoding.actions, BYTE)
        return {"observation": encoding.observe(episode.state, seat), "action_mask": mask}

    def state(self) -> Array:
        """Returns every agent's observation, in seat order, as a centralised critic takes it."""
        state = self._episode.state
        return np.concatenate([self._encoding.observe(state, seat) for seat in state.all_seats])

    def perspective(self, agent: str) -> Perspective:
        return self._episode.state.perspective(self._seat_of(agent))

    def _selected_seat(self) -> Seat:
        return self._seat_of(self.agent_selection)

    def _seat_of(self, agent: str) -> Seat:
        if agent not in self.possible_agents:
            raise BadInput(no_such("agent", agent, self.possible_agents))
        return self.possible_agents.index(agent)

    def _advance(self, episode: Episode) -> None:
        """Selects the next agent, or gives out the rewards if the match has ended."""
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
