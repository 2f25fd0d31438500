"""Information-set Monte Carlo tree search, for any game.

A simulation plays on from a sample: a state that fits what the seat knows. Each seat has its own
tree, keyed by the events that it has seen since, so the bot never plans on what it will not be
told. The first move is chosen by sequential halving, with all candidates tried in the same samples.

The bot's own secrets are the same in every sample, so the rivals' trees learn to play as if they
knew them. The bot therefore errs toward caution, and does not bluff.
"""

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
    """By default it plays games out at random and counts the wins. A game overrides the hooks.

    Its effort is a count and never a time, so a seed gives the same game on any machine.
    """

    simulations = 200
    # A node follows `rollout` for this many visits, and only then tries other moves.
    patience = 8
    exploration = 0.7
    # The most moves in a simulation, since a game may have no forced end.
    longest = 2000

    def budget(self, perspective: Perspective) -> int:
        """Returns the most simulations to run for this decision."""
        return self.simulations

    def imagine(self, perspective: Perspective) -> S:
        return cast(S, perspective.sample(self.rng))

    def candidates(self, state: S, seat: Seat) -> Sequence[str]:
        """Returns the moves worth trying. Like `rollout`, it must use only what the seat knows."""
        return state.legal_actions(seat)

    def rollout(self, state: S, seat: Seat, rng: Random) -> str:
        """Chooses a move quickly, for play beyond the tree."""
        return rng.choice(state.legal_actions(seat))

    def is_horizon(self, state: S, start: S) -> bool:
        """Says whether a simulation should stop here, before the game ends."""
        return False

    def evaluate(self, state: S) -> Sequence[float]:
        """Returns each seat's value for this position, where a win is 1 and a loss is 0."""
        result = state.result
        return [result.share(seat) if result else 0.0 for seat in state.all_seats]

    def _decide(self, perspective: Perspective) -> str:
        legal = perspective.legal_actions
        return legal[0] if len(legal) == 1 else Search(self, perspective).best()


class _Arm:
    """The statistics of one action at one node."""

    def __init__(self) -> None:
        self.offered = self.tried = 0
        self.reward = 0.0

    def upper_bound(self, exploration: float) -> float:
        """Returns an upper confidence bound, counting only visits on which the action was legal.

        It avoids the usual logarithm, whose last digit varies between machines.
        """
        if not self.tried:
            return float("inf")
        return self.reward / self.tried + exploration * sqrt(sqrt(self.offered) / self.tried)


class _Node:
    def __init__(self) -> None:
        self.visits = 0
        self.arms: dict[str, _Arm] = {}
        self.children: dict[tuple[str, str], _Node] = {}  # by the action and the events after it


class Search(Generic[S]):
    def __init__(self, bot: SearchBot[G, S], perspective: Perspective) -> None:
        assert perspective.seat is not None
        self._bot = bot
        self._perspective = perspective
        self._seat = perspective.seat
        self._roots = [_Node() for _ in range(bot.game.players)]

    def best(self) -> str:
        bot, left = self._bot, self._bot.budget(self._perspective)
        sample: S | None = bot.imagine(self._perspective)
        assert sample
        remaining = list(bot.candidates(sample, self._seat))
        if len(remaining) > (most := max(left // 4, 2)):
            remaining = bot.rng.sample(remaining, most)
        rewards: dict[str, list[float]] = {action: [] for action in remaining}
        while len(remaining) > 1:
            rounds = ceil(log2(len(remaining)))
            for _ in range(max(left // (rounds * len(remaining)), 1)):
                start, sample = sample or bot.imagine(self._perspective), None
                seed = bot.rng.getrandbits(64)
                for action in remaining:
                    rewards[action].append(self._simulate(start, action, Random(seed)))
                left -= len(remaining)
            # The sort is stable, so a tie goes to the earlier candidate.
            remaining.sort(key=lambda action: -round(fsum(rewards[action]), 9))
            del remaining[ceil(len(remaining) / 2) :]
        return remaining[0]

    def _simulate(self, start: S, first: str, rng: Random) -> float:
        """Plays one game on from `first`, updates the trees, and returns the bot's value."""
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
        is_new = node.visits <= bot.patience
        actions = [bot.rollout(state, seat, rng)] if is_new else [*bot.candidates(state, seat)]
        for action in actions:
            arms.setdefault(action, _Arm()).offered += 1
        rng.shuffle(actions)
        return max(actions, key=lambda action: arms[action].upper_bound(bot.exploration))


class _Walk:
    """Follows one seat's path down its own tree during a simulation."""

    def __init__(self, root: _Node, start: State, seat: Seat) -> None:
        self._node, self._seat = root, seat
        self._events_seen = start.count_events_seen(seat)
        self.action = ""

    def step(self, state: State) -> _Node:
        events = state.events(self._seat, self._events_seen)
        self._events_seen += len(events)
        self._node = self._node.children.setdefault((self.action, repr(events)), _Node())
        return self._node
