"""What the lab measures in Colorful Clues, and the tactic of waiting in a simultaneous round."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean
from typing import TYPE_CHECKING, ClassVar

from prismbox.engine.data import Event, Seat
from prismbox.engine.game import Player
from prismbox.engine.hooks.playtest import Facts, Measure, Playtest, share_of
from prismbox.engine.perspective import Perspective
from prismbox.games.clues.components import COVERS
from prismbox.games.clues.rules import CluesState

if TYPE_CHECKING:
    from prismbox.games.clues.game import Clues  # noqa: F401


class WaitsForOthers:
    """Marks a bot that, unless it is ready to guess, waits to see the others' lifts first."""

    def __init__(self, bot: Player, risk: float = 0) -> None:
        self._bot = bot
        self.risk = risk  # its chance of missing the timer in a stand-off

    def choose(self, perspective: Perspective) -> str:
        return self._bot.choose(perspective)


def play_round(state: CluesState, players: Sequence[Player], arrivals: Random) -> bool:
    """Plays one round. Returns whether it had a stand-off: two or more waiting for each other."""

    def choice(seat: Seat) -> str:
        return players[seat].choose(state.perspective(seat))

    order = arrivals.sample(state.to_act, len(state.to_act))
    waiting: dict[Seat, float] = {}
    for seat in order:
        action, player = choice(seat), players[seat]
        if (
            isinstance(player, WaitsForOthers)
            and action.startswith("lift")
            and len(state.to_act) > 1
        ):
            waiting[seat] = player.risk
        else:
            state.apply(seat, action)

    is_stand_off = len(waiting) > 1
    late = [seat for seat, risk in waiting.items() if is_stand_off and arrivals.random() < risk]
    for seat in arrivals.sample(list(waiting), len(waiting)):
        if seat not in late:
            state.apply(seat, choice(seat))
    if late:
        state.expire()
        for seat in late:
            state.apply(seat, choice(seat))
    return is_stand_off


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
        "waits": WaitsForOthers,
        "waits, and is late 1 time in 10": partial(WaitsForOthers, risk=1 / 10),
        "waits, and is late 1 time in 4": partial(WaitsForOthers, risk=1 / 4),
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
        anyone_waits = any(isinstance(player, WaitsForOthers) for player in players)
        if not (anyone_waits and self.game.simultaneous):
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
        rounds, late, round_number = [], [], 0
        for event in events:
            match event:
                case {"type": "round"}:
                    round_number = event["round"]
                case {"type": "guess"}:
                    rounds.append(round_number)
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
