"""The expert's question: guess now, or lift and risk that a rival guesses first?

It imagines deals that fit what it knows. In each it makes every lift, and works out what each seat
would then believe at its next turn, from the new swatch and the covers which that seat has seen.
"""

from __future__ import annotations

from random import Random
from typing import TYPE_CHECKING, NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from prismbox.engine.data import Seat
from prismbox.engine.perspective import Perspective
from prismbox.games.clues.components import COVERS, guesses, smalls, tints
from prismbox.games.clues.inference import Posterior, Weights
from prismbox.games.clues.optics import true_colour
from prismbox.games.clues.rules import BONUSES, LAST_ROUND, CluesState
from prismbox.games.clues.view import CluesView

if TYPE_CHECKING:
    from prismbox.games.clues.game import Clues

# A rival who could name the colours with this much confidence is taken to guess them...
DARING = 0.5
# ...this often, since few eyes are exact.
SHARPNESS = 0.5
# The part of a seat's doubt that outlasts another's lift.
DOUBT_LEFT = 0.85
# In a points match, how many more colours a perfect guess has than a near miss.
NEAR_MISS = 1.2


class Turn(NamedTuple):
    seat: Seat
    covers: list[int]  # those that the seat will have seen
    must_guess: bool


class Foresight:
    def __init__(self, game: Clues, perspective: Perspective, rng: Random, deals: int) -> None:
        self._game = game
        self._view = view = cast(CluesView, perspective.view)
        colours, sets = smalls(game.dark_blue), guesses(game.dark_blue)
        self._holds = np.array([[colour in each for each in sets] for colour in colours])
        self._joints = [self._joint(index) for index in range(len(view["nests"]))]
        self._public = self._joints[0].sum(axis=(0, 1))

        seen = [colours.index(colour) for colour in view["covers"] if colour]
        odds = self._public * self._holds[seen].all(axis=0)
        # Evenly spaced draws vary less than free ones.
        running = odds.cumsum()
        self._truths = running.searchsorted((np.arange(deals) + 0.5) / deals * running[-1])
        self._covers = np.array([self._arranged(sets[truth], rng) for truth in self._truths])
        self._picks = np.array([1 - rng.random() for _ in range(deals)])
        self._strays = np.array([[rng.gauss(0, 1) for _ in "rgb"] for _ in range(deals)])

        state = cast(CluesState, perspective.sample(rng))
        before = np.broadcast_to(self._public, (deals, len(sets)))
        self._ahead = [
            self._threat(before, Turn(guess.seat, state.covers_seen(guess.seat), True))
            for guess in state.guesses
            if not guess.late and guess.seat in state.staying
        ]
        *self._between, self._own = _turns_to_come(state, cast(Seat, perspective.seat), rng)

    def guessing(self, colours: tuple[str, ...]) -> float:
        is_right = self._truths == guesses(self._game.dark_blue).index(colours)
        return self._reward(is_right, self._ahead)

    def lifting(self, index: int) -> float:
        """The worth of lifting from this nest, and guessing on the next turn."""
        beliefs = self._after_lifting(index)
        is_right, _ = self._judging(beliefs, self._own)
        doubt = DOUBT_LEFT ** sum(not turn.must_guess for turn in self._between)
        threats = [self._threat(beliefs, turn) for turn in self._between]
        return self._reward(1 - doubt * ~is_right, self._ahead + threats)

    def _reward(self, right: NDArray[np.float64 | np.bool_], threats: list[Weights]) -> float:
        """`threats` are, by deal, the chances of each guess that may be perfect and earlier."""
        if self._game.is_for_points:
            # Each costs a place among the bonuses, and gives that rival one.
            place = 1 + 1 / (self._game.players - 1)
            prize = BONUSES[0] + NEAR_MISS - place * np.sum(threats, axis=0)
        else:
            prize = np.prod([1 - threat for threat in threats], axis=0)
        return round(float(np.mean(right * prize)), 9)

    def _threat(self, beliefs: Weights, turn: Turn) -> Weights:
        is_right, confidence = self._judging(beliefs, turn)
        return np.where(is_right & (turn.must_guess | (confidence >= DARING)), SHARPNESS, 0)

    def _judging(self, beliefs: Weights, turn: Turn) -> tuple[NDArray[np.bool_], Weights]:
        """By deal, whether the seat's best guess is right, and how sure it is."""
        beliefs = beliefs * self._holds[self._covers[:, turn.covers]].all(axis=1)
        confidence = beliefs.max(axis=1) / np.maximum(beliefs.sum(axis=1), 1e-300)
        return _best(beliefs) == self._truths, confidence.round(9)

    def _after_lifting(self, index: int) -> Weights:
        """By deal, the weight that a spectator would give each set of colours."""
        joint, game = self._joints[index], self._game
        running = joint[:, :, self._truths].reshape(-1, len(self._truths)).cumsum(axis=0)
        pairs = (running < self._picks * running[-1]).sum(axis=0)
        medium, small = np.divmod(pairs, joint.shape[1])
        if self._view["nests"][index]["lifted"]:
            return cast(Weights, joint.sum(axis=0)[small])
        looks = np.array(
            [
                [true_colour((tint, colour)) for colour in smalls(game.dark_blue)]
                for tint in tints(game.dark_blue)
            ]
        ) / max(game.noise, 1)
        swatches = looks[medium, small] + self._strays
        fit = np.exp(-((looks[medium] - swatches[:, None]) ** 2).sum(axis=2) / 2)
        return cast(Weights, np.einsum("ds,dsc->dc", fit, joint[medium]))

    def _joint(self, index: int) -> Weights:
        nests = self._view["nests"]
        with_it_last = [*nests[:index], *nests[index + 1 :], nests[index]]
        return Posterior(with_it_last, (), self._game.noise, self._game.dark_blue).last_nest()

    def _arranged(self, covered: tuple[str, ...], rng: Random) -> list[int]:
        known = self._view["covers"]
        unseen = [colour for colour in rng.sample(covered, COVERS) if colour not in known]
        return [smalls(self._game.dark_blue).index(colour or unseen.pop()) for colour in known]


def _best(beliefs: Weights) -> NDArray[np.intp]:
    """Rounded, so that a tie falls the same way on every machine."""
    scaled = beliefs / np.maximum(beliefs.max(axis=1, keepdims=True), 1e-300)
    return cast(NDArray[np.intp], scaled.round(9).argmax(axis=1))


def _turns_to_come(state: CluesState, own: Seat, rng: Random) -> list[Turn]:
    """If everyone lifts while they may, the turns after this one, up to the seat's next."""
    turns: list[Turn] = []
    seat = own
    while not turns or seat != own:
        state.apply(seat, state.legal_actions(seat)[0])
        seat = rng.choice(state.to_act)
        turns.append(Turn(seat, state.covers_seen(seat), state.round == LAST_ROUND))
    return turns
