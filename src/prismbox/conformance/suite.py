"""Runs every check with every set of options."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

from prismbox.conformance import promises
from prismbox.conformance.playthrough import BrokenPromise, Playthrough
from prismbox.engine.checks.sources import describe_error
from prismbox.engine.errors import BadInput
from prismbox.engine.game import Game
from prismbox.engine.options import Choice, Number, Option, Switch, Value, format_value
from prismbox.engine.registry import find_named

T = TypeVar("T")


class Verdict(NamedTuple):
    """The outcome of one check. It passed if `error` is None."""

    promise: str
    complaint: str = ""
    error: Exception | None = None


class Suite:
    def __init__(self, game: type[Game], fixed: Mapping[str, object]) -> None:
        self.playthroughs = [Playthrough(each) for each in dealable(game, fixed)]

    def verdicts(self) -> Iterator[Verdict]:
        """Yields each check's first failure, or its pass. Stops if random play itself fails."""
        for promise in promises.CHECKS:
            yield (verdict := self._run_on_each(promise))
            if verdict.error and promise is promises.random_games_end_with_a_result:
                return
        yield _run(promises.each_bot_plays_a_legal_action, self.playthroughs)
        yield _run(promises.another_process_plays_the_same_game, self.playthroughs)

    def _run_on_each(self, promise: Callable[[Playthrough], None]) -> Verdict:
        for playthrough in self.playthroughs:
            if (verdict := _run(promise, playthrough)).error:
                options = _changed_options(playthrough.game)
                return verdict._replace(complaint=f"With {options}: {verdict.complaint}")
        return verdict


def check(name: str, /, **options: object) -> None:
    """Raises AssertionError if the game breaks a promise. The options given are held fixed.

    The name is an id, or `file.py:Class`.
    """
    if failures := [each for each in Suite(find_named(name), options).verdicts() if each.error]:
        rows = [f"Not kept: {each.promise}. {each.complaint}" for each in failures]
        raise AssertionError("\n".join(rows)) from failures[0].error


def _run(promise: Callable[[T], None], subject: T) -> Verdict:
    words = promise.__name__.replace("_", " ").replace("seats", "seat's").replace("json", "JSON")
    try:
        promise(subject)
    except Exception as error:
        complaint = str(error) if isinstance(error, BrokenPromise) else describe_error(error)
        return Verdict(words, complaint, error)
    return Verdict(words)


def _changed_options(game: Game) -> str:
    return ", ".join(
        f"{name}={format_value(value)}"
        for name, value in game.options.items()
        if name == "players" or value != game.option(name).default
    )


def option_sets(
    game: type[Game], instead: Mapping[str, Sequence[Value]] | None = None
) -> Iterator[Mapping[str, Value]]:
    """Yields every player count, each option changed alone, all changed, and the short game.

    `instead` gives an option other values to try than the ends of its range.
    """
    declared = game.declared()
    del declared["players"]
    others = {name: _alternatives(option) for name, option in declared.items()}
    others.update(instead or {})
    yield from ({"players": count} for count in game.players.values)
    yield from ({name: value} for name, values in others.items() for value in values)
    yield {name: values[0] for name, values in others.items() if values}
    yield game.short


def dealable(game: type[Game], fixed: Mapping[str, object]) -> list[Game]:
    """Returns a game for each distinct option set that can be dealt, with `fixed` on top."""
    games = [game(fixed)]  # It raises BadInput if the game refuses `fixed` itself.
    for options in option_sets(game):
        with suppress(BadInput):
            games.append(game({**options, **fixed}))
    return list({repr(each): each for each in games}.values())


def _alternatives(option: Option[Any]) -> Sequence[Value]:
    if isinstance(option, Switch):
        return [not option.default]
    if isinstance(option, Choice):
        return option.values[1:]
    if isinstance(option, Number):
        return [value for value in (option.low, option.high) if value != option.default]
    return []
