from concurrent.futures import ThreadPoolExecutor

import pytest

import prismbox
from prismbox.bots.base import RandomBot
from prismbox.engine.state import Result
from prismbox.lab.analysis.statistics import win_rates
from prismbox.lab.run import runner
from prismbox.lab.run.local import local_executor
from prismbox.lab.run.matches import Match, Outcome


def match_of(game_id, bots, games, seed=1, **options):
    return Match(prismbox.load(game_id, players=len(bots), **options), bots, games, seed)


def test_each_bot_takes_each_seat_on_the_same_deal():
    match = match_of("elements", ["random"] * 3, 12)
    decks = [tuple(match.played(number).state.record()["chance"]["deck"]) for number in range(12)]
    assert [decks.index(deck) for deck in decks] == [0, 0, 0, 3, 3, 3, 6, 6, 6, 9, 9, 9]
    for first in range(0, 12, 3):
        by_seat = zip(*map(match.seating, range(first, first + 3)), strict=True)
        assert all(sorted(sitters) == [0, 1, 2] for sitters in by_seat)


def test_no_bot_always_follows_the_same_one():
    seatings = map(match_of("elements", ["random"] * 4, 80).seating, range(80))
    assert {seating[seating.index(0) - 1] for seating in seatings} == {1, 2, 3}


def test_the_outcomes_are_the_same_on_any_executor_and_differ_by_seed():
    match = match_of("elements", ["medium", "easy", RandomBot], 9)
    with local_executor() as processes, ThreadPoolExecutor(3) as threads:
        outcomes = list(match.play(processes))
        assert outcomes == list(match.play(threads)) == [match.outcome(n) for n in range(9)]
        assert outcomes != list(match_of("elements", match.entrants, 9, seed=2).play(threads))


def test_a_long_match_is_handed_out_a_little_at_a_time(monkeypatch):
    monkeypatch.setattr(runner, "MAX_BATCH", 1)
    futures = []

    class Counting(ThreadPoolExecutor):
        def submit(self, *work):
            futures.append(super().submit(*work))
            return futures[-1]

    with Counting(1) as executor:
        outcomes = match_of("clues", ["random"] * 2, 1_000_000).play(executor)
        assert [next(outcomes).deal for _ in range(6)] == [0, 0, 1, 1, 2, 2]
        outcomes.close()
    assert len(futures) == runner.MIN_PENDING + 5


def test_a_shared_win_is_split_and_goes_to_the_bot_not_the_seat():
    outcomes = [
        Outcome(0, [2, 0, 1], Result([0, 1], [1, 1, 0])),
        Outcome(0, [0, 1, 2], Result([0], [1, 0, 0])),
    ]
    rates = win_rates(match_of("elements", ["random"] * 3, 2), outcomes)
    assert [rate.mean for rate in rates] == [0.75, 0, 0.25]


def test_games_as_quiz_master_are_left_out():
    match = match_of("waves", ["random"] * 3, 3)
    outcomes = [Outcome(0, match.seating(n), Result([1], [0, 1, 0])) for n in range(3)]
    assert [rate[:2] for rate in win_rates(match, outcomes)] == [(2, 0.5)] * 3


def test_in_a_simultaneous_round_any_seat_may_be_first():
    match = match_of("clues", ["random"] * 4, 24, simultaneous=True)
    assert {match.played(n).state.record()["actions"][0]["seat"] for n in range(24)} == {0, 1, 2, 3}


def test_the_bots_must_fill_the_seats():
    with pytest.raises(ValueError, match="seats 4, not 2"):
        Match(prismbox.load("clues"), ["easy", "easy"], 8, 1)
