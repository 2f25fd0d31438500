"""Runs every check at every table."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple, TypeVar

from prismbox.conformance import keeping, playing, secrets, using
from prismbox.conformance.tables import dealable
from prismbox.conformance.trial import Trial, Unkept
from prismbox.engine.game import Game
from prismbox.engine.options import spelt
from prismbox.engine.registry import find
from prismbox.engine.sources import described

T = TypeVar("T")

CHECKS = [*playing.CHECKS, *keeping.CHECKS, *secrets.CHECKS, *using.CHECKS]


class Verdict(NamedTuple):
    promise: str
    complaint: str = ""
    error: Exception | None = None


class Suite:
    def __init__(self, game: type[Game], fixed: Mapping[str, object]) -> None:
        self.trials = [Trial(each) for each in dealable(game, fixed)]

    def verdicts(self) -> Iterator[Verdict]:
        """For each promise, its first breach. A game that cannot be played gets no further."""
        # Imported here, since the other process runs that module as its main one.
        from prismbox.conformance.elsewhere import another_process_plays_the_same_game

        for promise in CHECKS:
            yield (verdict := self._at_each_table(promise))
            if verdict.error and promise is CHECKS[0]:
                return
        yield _tried(using.each_bot_plays_a_legal_action, self.trials)
        yield _tried(another_process_plays_the_same_game, self.trials)

    def _at_each_table(self, promise: Callable[[Trial], None]) -> Verdict:
        for trial in self.trials:
            if (verdict := _tried(promise, trial)).error:
                return verdict._replace(complaint=f"{_table(trial.game)}: {verdict.complaint}")
        return verdict


def check(game_id: str, /, **options: object) -> None:
    """Raises AssertionError if the game breaks a promise. The options given are held fixed."""
    if breaches := [each for each in Suite(find(game_id), options).verdicts() if each.error]:
        rows = [f"Not kept: {each.promise}. {each.complaint}" for each in breaches]
        raise AssertionError("\n".join(rows)) from breaches[0].error


def _tried(promise: Callable[[T], None], subject: T) -> Verdict:
    words = promise.__name__.replace("_", " ").replace("seats", "seat's").replace("json", "JSON")
    try:
        promise(subject)
    except Exception as error:
        return Verdict(words, str(error) if isinstance(error, Unkept) else described(error), error)
    return Verdict(words)


def _table(game: Game) -> str:
    changed = [
        f"{name}={spelt(value)}"
        for name, value in game.options.items()
        if name == "players" or value != game.option(name).default
    ]
    return f"With {', '.join(changed)}"
