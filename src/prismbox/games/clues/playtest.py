"""What the lab measures in Colorful Clues."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean
from typing import TYPE_CHECKING, ClassVar

from prismbox.engine.data import Event, Seat
from prismbox.engine.game import Player
from prismbox.engine.playtest import Facts, Measure, Playtest, share_of
from prismbox.games.clues.components import COVERS
from prismbox.games.clues.rules import CluesState
from prismbox.games.clues.waiting import Waiter, play_round

if TYPE_CHECKING:
    from prismbox.games.clues.game import Clues  # noqa: F401


class CluesPlaytest(Playtest["Clues", CluesState]):
    study = Path(__file__).with_name("study.toml")
    measures: ClassVar = {
        "perfect_guesses": Measure("the share of guesses that name all four colours"),
        "unsolved": Measure("the share of games that nobody solves"),
        "guess_round": Measure("the round of the average guess", "rounds"),
        "stand_offs": Measure("the share of games with a stand-off"),
        "late_guesses": Measure("the share of guesses that are late"),
    }
    tactics: ClassVar = {
        "waits": Waiter,
        "waits, and is late 1 time in 10": partial(Waiter, risk=1 / 10),
        "waits, and is late 1 time in 4": partial(Waiter, risk=1 / 4),
    }
    length_unit = "turns"
    model = (
        "In a simultaneous round, the bots arrive in a random order. A prompt bot acts as it "
        "arrives. One that waits does so only if it is ready to guess. Otherwise it lets the "
        "others go first, and then decides afresh.",
        "Two or more left waiting are a stand-off, which only a timer ends. They all act at the "
        "last moment, in a random order, and each is late as often as its tactic says. Bots take "
        "no time to think, so the timer's length changes nothing.",
        "The leader is the first to guess in a single game, and in a match whoever has the most "
        "points at halfway. A win by the earlier of equal guesses has no margin.",
    )

    def play(self, state: CluesState, players: Sequence[Player], arrivals: Random) -> Facts:
        if not any(isinstance(player, Waiter) for player in players) or not self.game.simultaneous:
            return super().play(state, players, arrivals)
        with_stand_off = set()
        while not state.is_over:
            number = state.number
            if play_round(state, players, arrivals):
                with_stand_off.add(number)
        return {"stand_offs": len(with_stand_off) / state.number}

    def starter(self, state: CluesState) -> Seat:
        return (int(state.record()["chance"]["first dealer"]) + 1) % self.game.players

    def standings(self, state: CluesState) -> Sequence[float]:
        if self.game.is_for_points:
            return self.halfway(state).totals
        return [seat in [guess.seat for guess in state.guesses[:1]] for seat in state.all_seats]

    def facts(self, state: CluesState, events: Sequence[Event]) -> Facts:
        perfect: list[list[bool]] = []
        rounds, late, now = [], [], 0
        for event in events:
            match event:
                case {"type": "round"}:
                    now = event["round"]
                case {"type": "guess"}:
                    rounds.append(now)
                    late.append(event["late"])
                case {"type": "reveal", "covers": covers, "guesses": guesses}:
                    right = [set(guess["colours"]) & set(covers) for guess in guesses]
                    perfect.append([len(colours) == COVERS for colours in right])
        return {
            "perfect_guesses": share_of([guess for game in perfect for guess in game]),
            "unsolved": share_of([not any(game) for game in perfect]),
            "guess_round": fmean(rounds) if rounds else None,
            "late_guesses": share_of(late) if self.game.simultaneous else None,
        }
