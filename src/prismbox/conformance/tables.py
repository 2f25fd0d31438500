"""The options at which a game is checked."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from prismbox.engine.errors import BadInput
from prismbox.engine.game import Game
from prismbox.engine.options import Choice, Number, Option, Switch, Value

Options = Mapping[str, Value]


def tables_of(
    game: type[Game], instead: Mapping[str, Sequence[Value]] | None = None
) -> Iterator[Options]:
    """Every player count, each option changed alone, all changed at once, and the short game."""
    declared = game.declared()
    del declared["players"]
    others = {name: _alternatives(option) for name, option in declared.items()} | {
        **(instead or {})
    }
    yield from ({"players": count} for count in game.players.values)
    yield from ({name: value} for name, values in others.items() for value in values)
    yield {name: values[0] for name, values in others.items() if values}
    yield game.short


def dealable(game: type[Game], fixed: Mapping[str, object]) -> list[Game]:
    """Those tables that the game allows, once each. Raises BadInput if it refuses `fixed`."""
    games = [game(fixed)]
    for options in tables_of(game):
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
