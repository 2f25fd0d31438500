"""Rewrites a record with a fresh hidden mine, and fresh solutions for the rivals."""

from random import Random
from typing import Any, cast

from prismbox.engine.data import Seat
from prismbox.engine.perspective import Perspective
from prismbox.engine.record import Record, draws_in
from prismbox.engine.replay import states_of
from prismbox.games.waves.board.mine import Mine, as_data, random_mine
from prismbox.games.waves.board.questions import QuizMaster
from prismbox.games.waves.rules import WavesState


def with_fresh_secrets(record: Record, perspective: Perspective, rng: Random) -> Record:
    sample = cast(WavesState, perspective.sample(rng))
    game, mines = sample.game, [mine or () for mine in sample.mines]
    verdicts = (
        event["right"]
        for event in perspective.events
        if event["type"] == "solution" and event["seat"] != perspective.seat
    )
    steps: list[dict[str, Any]] = []
    for before, step in zip(states_of(record), record["actions"], strict=False):
        seat, action = step["seat"], step["action"]
        if seat == perspective.seat or not action.startswith(("place", "solve", "restart")):
            steps.append(step)
        elif before.is_private_step(seat, action):
            continue  # a rival's mine is written whole at its last piece, or was never begun
        elif cast(WavesState, before).is_building:
            steps += _placing(seat, mines[seat])
        else:
            hunted = mines[game.hunted_by(seat)]
            solution = hunted if next(verdicts) else _wrong_solution(hunted, game.pieces, rng)
            steps += [{"seat": seat, "action": "solve"}, *_placing(seat, solution)]
    record["actions"] = steps
    if chance := draws_in(record).get("mine"):
        chance["mine"] = as_data(mines[0])
    return record


def _placing(seat: Seat, mine: Mine) -> list[dict[str, Any]]:
    return [{"seat": seat, "action": placement.action} for placement in mine]


def _wrong_solution(hunted: Mine, pieces: tuple[str, ...], rng: Random) -> Mine:
    answers = QuizMaster(hunted).answers()
    while QuizMaster(solution := random_mine(pieces, rng)).agrees_with(answers):
        pass
    return solution
