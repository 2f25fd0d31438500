"""Information-set Monte Carlo tree search, for any game.

A simulation plays on from a world: a state that fits what the seat knows. Each seat has a tree of
its own, keyed by what it has heard since, so the searcher never plans on what it will not be told.
The first move is chosen by sequential halving, with all the candidates tried in the same worlds.

The searcher's own secrets are the same in every world, so rivals' trees come to play as if they
knew them. It therefore errs toward caution, and does not bluff.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil, fsum, log2, sqrt
from random import Random
from typing import Generic, TypeVar, cast

from prismbox.bots.base import Bot, G
from prismbox.engine.data import Seat
from prismbox.engine.perspective import Perspective
from prismbox.engine.state import State

S = TypeVar("S", bound=State)


class SearchBot(Bot[G], Generic[G, S]):
    """As it stands, it plays games out at random and counts the wins. A game overrides the hooks.

    Its effort is a count and never a time, so a seed gives the same game on any machine.
    """

    simulations = 200
    # A point of decision follows `rollout` for this many visits, and only then tries other moves.
    patience = 8
    exploration = 0.7
    # So that a game with no forced end cannot hold a simulation for ever.
    longest = 2000

    def budget(self, perspective: Perspective) -> int:
        """The most simulations for this decision."""
        return self.simulations

    def imagine(self, perspective: Perspective) -> S:
        return cast(S, perspective.sample(self.rng))

    def candidates(self, state: S, seat: Seat) -> Sequence[str]:
        """The moves worth trying. Like `rollout`, it must use only what that seat knows."""
        return state.legal_actions(seat)

    def rollout(self, state: S, seat: Seat, rng: Random) -> str:
        """A quick move, for play beyond the tree."""
        return rng.choice(state.legal_actions(seat))

    def is_horizon(self, state: S, start: S) -> bool:
        """Whether a simulation should stop here, short of the end."""
        return False

    def evaluate(self, state: S) -> Sequence[float]:
        """By seat, how good it is to stop here, on a scale where a win is 1 and a loss 0."""
        result = state.result
        return [result.share(seat) if result else 0.0 for seat in state.all_seats]

    def _decide(self, perspective: Perspective) -> str:
        legal = perspective.legal_actions
        return legal[0] if len(legal) == 1 else Search(self, perspective).best()


class _Arm:
    """One action at one point of decision."""

    def __init__(self) -> None:
        self.offered = self.tried = 0
        self.reward = 0.0

    def promise(self, exploration: float) -> float:
        """It counts only the visits on which the action was legal. With no logarithm, whose last
        digit varies between machines."""
        if not self.tried:
            return float("inf")
        return self.reward / self.tried + exploration * sqrt(sqrt(self.offered) / self.tried)


class _Node:
    def __init__(self) -> None:
        self.visits = 0
        self.arms: dict[str, _Arm] = {}
        self.children: dict[tuple[str, str], _Node] = {}  # by the action, and what was heard next


class Search(Generic[S]):
    """One decision."""

    def __init__(self, bot: SearchBot[G, S], perspective: Perspective) -> None:
        assert perspective.seat is not None
        self._bot = bot
        self._perspective = perspective
        self._seat = perspective.seat
        self._roots = [_Node() for _ in range(bot.game.players)]

    def best(self) -> str:
        bot, left = self._bot, self._bot.budget(self._perspective)
        world: S | None = bot.imagine(self._perspective)
        assert world
        running = list(bot.candidates(world, self._seat))
        if len(running) > (most := max(left // 4, 2)):
            running = bot.rng.sample(running, most)
        rewards: dict[str, list[float]] = {action: [] for action in running}
        while len(running) > 1:
            rounds = ceil(log2(len(running)))
            for _ in range(max(left // (rounds * len(running)), 1)):
                start, world = world or bot.imagine(self._perspective), None
                luck = bot.rng.getrandbits(64)
                for action in running:
                    rewards[action].append(self._simulate(start, action, Random(luck)))
                left -= len(running)
            # The sort is stable, so a tie goes to the earlier candidate.
            running.sort(key=lambda action: -round(fsum(rewards[action]), 9))
            del running[ceil(len(running) / 2) :]
        return running[0]

    def _simulate(self, start: S, first: str, rng: Random) -> float:
        bot, state = self._bot, start.copy()
        walks = {seat: _Walk(root, start, seat) for seat, root in enumerate(self._roots)}
        walks[self._seat].action = first
        state.apply(self._seat, first)
        path: list[tuple[Seat, _Arm]] = []
        for _ in range(bot.longest):
            if state.is_over or bot.is_horizon(state, start):
                break
            acting = state.acting
            seat = acting[0] if len(acting) == 1 else rng.choice(acting)
            if walk := walks.get(seat):
                node = walk.step(state)
                action = walk.action = self._select(node, state, seat, rng)
                path.append((seat, node.arms[action]))
                if node.visits <= bot.patience:
                    del walks[seat]
            else:
                action = bot.rollout(state, seat, rng)
            state.apply(seat, action)
        values = bot.evaluate(state)
        for seat, arm in path:
            arm.tried += 1
            arm.reward += values[seat]
        return values[self._seat]

    def _select(self, node: _Node, state: S, seat: Seat, rng: Random) -> str:
        bot, arms = self._bot, node.arms
        node.visits += 1
        is_young = node.visits <= bot.patience
        actions = [bot.rollout(state, seat, rng)] if is_young else [*bot.candidates(state, seat)]
        for action in actions:
            arms.setdefault(action, _Arm()).offered += 1
        rng.shuffle(actions)
        return max(actions, key=lambda action: arms[action].promise(bot.exploration))


class _Walk:
    """One seat's way down its tree."""

    def __init__(self, root: _Node, start: State, seat: Seat) -> None:
        self._node, self._seat = root, seat
        self._heard = start.events_heard(seat)
        self.action = ""

    def step(self, state: State) -> _Node:
        news = state.events(self._seat, self._heard)
        self._heard += len(news)
        self._node = self._node.children.setdefault((self.action, repr(news)), _Node())
        return self._node
