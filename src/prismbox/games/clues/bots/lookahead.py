"""The expert's lookahead: should it guess now, or lift and risk that a rival guesses first?

It samples deals that fit what it knows. In each deal it tries every lift, and works out what each
seat would believe at its next turn, from the new swatch and the covers that the seat has seen. All
the deals are handled at once: an array has one row for each.
"""

from __future__ import annotations

from random import Random
from typing import TYPE_CHECKING, NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from prismbox.engine.data import Seat
from prismbox.engine.perspective import Perspective
from prismbox.games.clues.components import COVERS, guesses, smalls, tints, true_colour
from prismbox.games.clues.rules import BONUSES, LAST_ROUND, CluesState
from prismbox.games.clues.sampler import Posterior, Weights
from prismbox.games.clues.view import CluesView

if TYPE_CHECKING:
    from prismbox.games.clues.game import Clues

# A rival is expected to guess once its best guess is this likely to be right.
RIVAL_THRESHOLD = 0.5
# The chance that a rival really finds that guess, since few players read colours exactly.
RIVAL_ACCURACY = 0.5
# The share of the expert's chance of being wrong that remains after a rival's lift.
DOUBT_AFTER_LIFT = 0.85
# In a points match, about how many more right colours a perfect guess has than a wrong one.
NEAR_MISS_GAP = 1.2


class FutureTurn(NamedTuple):
    seat: Seat
    covers: list[int]  # those that the seat will have seen
    must_guess: bool


class Lookahead:
    """Values the moves of the seat to act: as a chance of winning, or in a match as points."""

    def __init__(self, game: Clues, perspective: Perspective, rng: Random, deals: int) -> None:
        self._game = game
        self._view = view = cast(CluesView, perspective.view)
        colours, sets = smalls(game.dark_blue), guesses(game.dark_blue)
        # By colour and possible guess, whether the guess names that colour.
        self._in_guess = np.array([[colour in each for each in sets] for colour in colours])
        self._joints = [self._joint(index) for index in range(len(view["nests"]))]
        self._public_odds = self._joints[0].sum(axis=(0, 1))

        seen = [colours.index(colour) for colour in view["covers"] if colour]
        odds = self._public_odds * self._in_guess[seen].all(axis=0)
        # Each deal's right guess. Evenly spaced draws vary less than independent ones.
        cumulative = odds.cumsum()
        self._answers = cumulative.searchsorted((np.arange(deals) + 0.5) / deals * cumulative[-1])
        self._covers = np.array(
            [self._arrange_covers(sets[answer], rng) for answer in self._answers]
        )
        # Every lift is tried with the same random numbers, so that their values compare fairly.
        self._quantiles = np.array([1 - rng.random() for _ in range(deals)])
        self._noise = np.array([[rng.gauss(0, 1) for _ in "rgb"] for _ in range(deals)])

        state = cast(CluesState, perspective.sample(rng))
        before = np.broadcast_to(self._public_odds, (deals, len(sets)))
        self._earlier_threats = [
            self._threat(before, FutureTurn(guess.seat, state.covers_seen(guess.seat), True))
            for guess in state.guesses
            if not guess.late and guess.seat in state.staying
        ]
        seat = cast(Seat, perspective.seat)
        *self._rival_turns, self._own_turn = _turns_to_come(state, seat, rng)

    def value_of_guess(self, colours: tuple[str, ...]) -> float:
        is_right = self._answers == guesses(self._game.dark_blue).index(colours)
        return self._reward(is_right, self._earlier_threats)

    def value_of_lift(self, index: int) -> float:
        """Returns the value of lifting from this nest, and guessing on the next turn."""
        beliefs = self._beliefs_after_lift(index)
        is_right, _ = self._best_guess_at(beliefs, self._own_turn)
        doubt = DOUBT_AFTER_LIFT ** sum(not turn.must_guess for turn in self._rival_turns)
        threats = [self._threat(beliefs, turn) for turn in self._rival_turns]
        return self._reward(1 - doubt * ~is_right, self._earlier_threats + threats)

    def _reward(self, right: NDArray[np.float64 | np.bool_], threats: list[Weights]) -> float:
        """Averages the prize over the deals. Each threat is a rival's earlier guess."""
        if self._game.is_for_points:
            # A perfect earlier guess lowers the expert's bonus by one, and raises that rival's.
            cost = 1 + 1 / (self._game.players - 1)
            prize = BONUSES[0] + NEAR_MISS_GAP - cost * np.sum(threats, axis=0)
        else:
            prize = np.prod([1 - threat for threat in threats], axis=0)
        return round(float(np.mean(right * prize)), 9)

    def _threat(self, beliefs: Weights, turn: FutureTurn) -> Weights:
        """Returns, by deal, the chance that a rival makes a perfect guess on this turn."""
        is_right, confidence = self._best_guess_at(beliefs, turn)
        guesses_now = turn.must_guess | (confidence >= RIVAL_THRESHOLD)
        return np.where(is_right & guesses_now, RIVAL_ACCURACY, 0)

    def _best_guess_at(
        self, beliefs: Weights, turn: FutureTurn
    ) -> tuple[NDArray[np.bool_], Weights]:
        """Returns, by deal, whether the seat's best guess is right, and how sure the seat is."""
        beliefs = beliefs * self._in_guess[self._covers[:, turn.covers]].all(axis=1)
        confidence = beliefs.max(axis=1) / np.maximum(beliefs.sum(axis=1), 1e-300)
        return _likeliest(beliefs) == self._answers, confidence.round(9)

    def _beliefs_after_lift(self, index: int) -> Weights:
        """Returns, by deal, the weight that a spectator would then give each guess."""
        joint, game = self._joints[index], self._game
        cumulative = joint[:, :, self._answers].reshape(-1, len(self._answers)).cumsum(axis=0)
        pairs = (cumulative < self._quantiles * cumulative[-1]).sum(axis=0)
        medium, small = np.divmod(pairs, joint.shape[1])
        if self._view["nests"][index]["lifted"]:
            # Lifting the medium shows the small. Lifting the large gives only a new swatch.
            return cast(Weights, joint.sum(axis=0)[small])
        true_colours = np.array(
            [
                [true_colour((tint, colour)) for colour in smalls(game.dark_blue)]
                for tint in tints(game.dark_blue)
            ]
        ) / max(game.noise, 1)
        swatches = true_colours[medium, small] + self._noise
        fit = np.exp(-((true_colours[medium] - swatches[:, None]) ** 2).sum(axis=2) / 2)
        return cast(Weights, np.einsum("ds,dsc->dc", fit, joint[medium]))

    def _joint(self, index: int) -> Weights:
        """Returns the public probabilities of this nest's medium, its small and the right guess."""
        nests = self._view["nests"]
        with_it_last = [*nests[:index], *nests[index + 1 :], nests[index]]
        return Posterior(with_it_last, (), self._game.noise, self._game.dark_blue).last_nest()

    def _arrange_covers(self, covered: tuple[str, ...], rng: Random) -> list[int]:
        """Returns the colour under each cover, with the unseen ones in a random order."""
        known = self._view["covers"]
        unseen = [colour for colour in rng.sample(covered, COVERS) if colour not in known]
        return [smalls(self._game.dark_blue).index(colour or unseen.pop()) for colour in known]


def _likeliest(beliefs: Weights) -> NDArray[np.intp]:
    """Returns each deal's likeliest guess, rounding so that ties fall alike on every machine."""
    scaled = beliefs / np.maximum(beliefs.max(axis=1, keepdims=True), 1e-300)
    return cast(NDArray[np.intp], scaled.round(9).argmax(axis=1))


def _turns_to_come(state: CluesState, own: Seat, rng: Random) -> list[FutureTurn]:
    """Lists the turns after this one, up to the seat's next, if everyone lifts while they may."""
    turns: list[FutureTurn] = []
    seat = own
    while not turns or seat != own:
        state.apply(seat, state.legal_actions(seat)[0])
        seat = rng.choice(state.to_act)
        turns.append(FutureTurn(seat, state.covers_seen(seat), state.round == LAST_ROUND))
    return turns
