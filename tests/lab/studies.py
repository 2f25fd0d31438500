"""Studies played in this process, and a made-up game whose truth is known."""

import sqlite3
from concurrent.futures import Executor, Future
from contextlib import closing, contextmanager
from typing import ClassVar

from prismbox.engine.game import Game
from prismbox.engine.options import Number
from prismbox.engine.state import State
from prismbox.lab.analysis.estimates import estimate_difference, estimate_mean
from prismbox.lab.analysis.findings import answer_questions
from prismbox.lab.analysis.results import Results
from prismbox.lab.run.journal import SCHEMA, Journal
from prismbox.lab.run.playing import play
from prismbox.lab.study.reader import study_from


class AtOnce(Executor):
    def submit(self, work, *arguments):
        future = Future()
        future.set_result(work(*arguments))
        return future


@contextmanager
def results_of(study):
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(SCHEMA)
        journal = Journal(database)
        for _ in play(study.tables, journal, AtOnce()):
            pass
        yield Results(study, journal)


class TossState(State):
    def set_up(self):
        self.acting = (self._pick("starter", self.all_seats, numbered=False),)
        self.dealt = self._pick("dealt", range(200), numbered=False)

    def _unshare(self):
        pass

    def _legal(self, seat):
        return [str(number) for number in range(100)]

    def _play(self, seat, action):
        # Half of the games turn on the deal alone, so the games of a deal tend to end alike.
        chosen = (int(action) + self.game.twist) % 100
        roll = self.dealt if self.dealt < 100 else chosen
        winner = seat if roll < self.game.bias else 1 - seat
        self._finish([winner], [int(each == winner) for each in self.all_seats])


class Twin:
    """Plays as the random bot does, under another name."""

    def __init__(self, game, seed):
        self._number = seed % 100

    def choose(self, perspective):
        return str(self._number)


class Toss(Game):
    """The starter wins `bias` games in 100."""

    id = title = "toss"
    bots: ClassVar = {"twin": Twin}

    players = Number(2, 2, 2, "Two play")
    bias = Number(60, 0, 100, "The starter's wins in 100")
    twist = Number(0, 0, 99, "Changes who wins each game, and not how often")

    def blank(self):
        return TossState(self)

    def view(self, state, seat):
        return {}

    def sampler(self, perspective):
        raise NotImplementedError

    def with_default_checks(self, state):
        return state


def toss_study(variants, games, seed, bots="twin"):
    data = {"bots": [bots], "skill": False, "variants": variants}
    return study_from(data, Toss, size=games, seed=seed)


def covers(games, seed, bots):
    """Whether the 95% intervals hold the known bias, and the known change in it."""
    study = toss_study({"More": {"bias": 75, "twist": 30}}, games, seed, bots)
    with results_of(study) as results:
        share = estimate_mean(results.tally(study.tables[0], "starter_wins"), is_share=True)
        change = estimate_difference(results.pair(*study.tables, "starter_wins"), is_share=True)
    return not share.excludes(0.6), not change.excludes(0.15)


def finds_a_difference(variants, games, seed):
    """In any sentence of a report that compares these variants with the baseline."""
    with results_of(toss_study(variants, games, seed)) as results:
        answers, _ = answer_questions(results)
    changes = [answer for answer in answers if answer.question.against]
    return any(finding.is_difference for answer in changes for finding in answer.findings)
