"""The promises about turns, actions and endings."""

from itertools import pairwise
from random import Random

from prismbox.conformance.trial import (
    Trial,
    all_seen_by,
    finished,
    positions,
    require,
    require_same,
    seen_by_all,
)
from prismbox.engine.record import EXPIRE, RESIGN
from prismbox.engine.replay import replay


def random_games_end_with_a_result(trial: Trial) -> None:
    game = trial.game
    for seed in range(3):
        for state in positions(game.new(seed), seed):
            require(state.is_over != bool(state.to_act), "Someone is to act until it is over.")
            for seat in state.all_seats:
                legal = state.legal_actions(seat)
                require(bool(legal) == (seat in state.to_act), f"Seat {seat} has no action.")
                require(len({*legal}) == len(legal), "An action is offered twice.")
                require(not {EXPIRE, RESIGN} & {*legal}, "It offers one of the engine's actions.")
        assert state.result
        require(len(state.result.scores) == game.players, "A result has a score for each seat.")
        require({*state.result.winners} <= {*state.all_seats}, "A winner is not a seat.")


def the_same_seed_gives_the_same_game(trial: Trial) -> None:
    again = finished(trial.game.new(trial.seed), trial.seed)
    advice = "Take all luck from `_shuffle` and `_pick`, and keep nothing on a class or a module."
    require_same(again.record(), trial.played[-1].record(), advice)
    require_same(seen_by_all(again), seen_by_all(trial.played[-1]), advice)


def apply_takes_the_legal_actions_and_no_others(trial: Trial) -> None:
    rng, known = Random(0), trial.actions
    for state in trial.moments:
        before = seen_by_all(state), state.record()
        for seat in state.all_seats:
            legal = state.legal_actions(seat)
            for action in rng.sample(legal, min(len(legal), 10)):
                state.copy().apply(seat, action)
            tried = rng.sample(known, min(len(known), 30)) + [each + " " for each in legal[:2]]
            for action in sorted({*tried, "", RESIGN, EXPIRE} - {*legal}):
                reason = "It was played."
                try:
                    state.apply(seat, action)
                except ValueError as refusal:
                    reason = "" if str(refusal).strip() else "Its refusal gives no reason."
                require(not reason, f"{action!r} is not legal for seat {seat}. {reason}")
        now = seen_by_all(state), state.record()
        require_same(now, before, "A refusal, or a move in a copy, changed the state.")


def a_seat_may_resign_at_any_moment_and_then_cannot_win(trial: Trial) -> None:
    rng, players = Random(0), trial.game.players
    for state in (state.copy() for state in trial.moments[::2] if not state.is_over):
        for seat in rng.sample(range(players), rng.choice([1, 1, players])):
            if not state.is_over:
                state.resign(seat)
        sample = state.perspective(None).sample(rng)
        require_same(sample.view(None), state.view(None), "A sample differs after a resignation.")
        gone = {*state.resigned}
        for _ in positions(state):
            require(not gone & {*state.to_act}, "A seat that has resigned is to act.")
        require(state.result and not gone & {*state.result.winners}, "A seat resigned, and won.")
        again = seen_by_all(replay(state.record()))
        require_same(again, seen_by_all(state), "A game with a resignation replays differently.")


def a_private_step_keeps_the_turn_and_shows_nothing(trial: Trial) -> None:
    for before, after in pairwise(trial.played):
        (step,) = after.steps_since(before)
        seat, action = step["seat"], step["action"]
        if seat is not None and before.is_private_step(seat, action):
            require("chance" not in step, f"{action!r} draws.")
            require(after.to_act == before.to_act, f"{action!r} passes the turn.")
            require(after.events(seat) == before.events(seat), f"{action!r} tells the seat more.")
            require_same(all_seen_by(after, None), all_seen_by(before, None), f"{action!r} shows.")


CHECKS = [
    random_games_end_with_a_result,
    the_same_seed_gives_the_same_game,
    apply_takes_the_legal_actions_and_no_others,
    a_seat_may_resign_at_any_moment_and_then_cannot_win,
    a_private_step_keeps_the_turn_and_shows_nothing,
]
