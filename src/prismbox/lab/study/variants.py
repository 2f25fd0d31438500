"""Checks a variant's settings, and builds the tables that play it."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from prismbox.bots.custom.bot import BotLoader, CustomBot, is_custom
from prismbox.bots.levels import levels
from prismbox.engine.errors import BadInput, counted, quoted
from prismbox.engine.game import Game
from prismbox.engine.messages import listed
from prismbox.engine.options import Components, Option, Value, format_value
from prismbox.lab.study import fields
from prismbox.lab.study.measures import SKILL
from prismbox.lab.study.model import MAX_GAMES, BotSpec, StudyTable

# The settings that are not options of the game. `size` is the number of games: `games` may be
# the name of an option.
TABLE_KEYS = ("players", "bots", "skill", "size", "tactic", "one_bot")
NO_TACTIC = "plain"
DEFAULT_SIZE = 200
DEFAULT_LEVELS = ("easy", "medium")
DEFAULT_SKILL = ("medium", "easy")
EVERY_TABLE = ""  # the key of the size that applies where a level has none of its own

Settings = Mapping[str, Any]
LineUp = tuple[str | CustomBot, ...]


def read_settings(data: object, game: type[Game], loader: BotLoader) -> Settings:
    given = fields.read_section(data, [*dict.fromkeys([*game.declared(), *TABLE_KEYS])], "option")
    return {name: read_setting(given, name, game, loader) for name in given}


def read_setting(given: fields.Section, name: str, game: type[Game], loader: BotLoader) -> Any:
    with given.reading(name):
        return parse_setting(name, given[name], game, loader)


def parse_setting(name: str, value: Any, game: type[Game], loader: BotLoader) -> Any:
    folder = loader.folder
    match name:
        case "players":
            counts = (_option_value(game.players, each, folder) for each in fields.as_list(value))
            return [*dict.fromkeys(counts)]
        case "bots":
            return _line_ups(value, game, loader)
        case "skill":
            return _skill(value, game, loader)
        case "size":
            return read_sizes(value, name, game)
        case "tactic" | "one_bot":
            return fields.one_of(value, [NO_TACTIC, *game.playtest().tactics], "tactic")
    return _option_value(game.option(name), value, folder)


def _option_value(option: Option[Any], value: object, folder: Path) -> Any:
    if not isinstance(value, str):
        return option.check(int(value) if type(value) is float and value.is_integer() else value)
    if isinstance(option, Components):
        return option.parse(value.strip(), folder)
    return option.parse(value.strip())


def _levels(value: object, game: type[Game], loader: BotLoader) -> LineUp:
    names = value.split(",") if isinstance(value, str) else fields.as_list(value)
    return tuple(
        loader.resolve(name.strip(), game)
        if is_custom(name)
        else fields.one_of(name, levels(game), f"{game.title} bot")
        for name in names
    )


def _line_ups(value: object, game: type[Game], loader: BotLoader) -> list[LineUp]:
    """Reads `bots`. A line-up of one level fills a table; a longer one has a level a seat."""
    line_ups = [_levels(each, game, loader) for each in fields.as_list(value)]
    if len(set(line_ups)) < len(line_ups) and all(len(each) == 1 for each in line_ups):
        return [tuple(level for (level,) in line_ups)]
    return [*dict.fromkeys(line_ups)]


def _skill(value: object, game: type[Game], loader: BotLoader) -> LineUp:
    if isinstance(value, bool):
        return DEFAULT_SKILL if value else ()
    pair = _levels(value, game, loader)
    if len(pair) != 2 or pair[0] == pair[1]:
        raise BadInput(
            f"skill takes two levels, the one bot's and its rivals', or false; not {quoted(value)}."
        )
    return pair


def read_sizes(value: object, key: str, game: type[Game]) -> dict[str, int]:
    if not isinstance(value, dict):
        return {EVERY_TABLE: fields.whole_number(value, 1, MAX_GAMES, key)}
    given = fields.read_section(value, [*levels(game), SKILL, *filter(is_custom, value)], "level")
    return {
        name: fields.whole_number(size, 1, MAX_GAMES, f"{key} for {quoted(given.typed[name])}")
        for name, size in given.items()
    }


def variant_name(changes: Mapping[str, Value], game: type[Game]) -> str:
    declared = game.declared()
    return ", ".join(
        f"{name}={declared[name].describe(value) if name in declared else format_value(value)}"
        for name, value in changes.items()
    )


def variant_tables(
    name: str, settings: Settings, game: type[Game], seed: int, size: int | None
) -> Iterator[StudyTable]:
    """Yields a table for each player count and line-up. `size` overrides the study's own."""
    options = {key: value for key, value in settings.items() if key not in TABLE_KEYS}
    line_ups = settings.get("bots") or [(level,) for level in DEFAULT_LEVELS]
    seated = sorted({len(each) for each in line_ups if len(each) > 1})
    counts = settings.get("players") or seated or [game.players.default]
    if unseated := [count for count in seated if count not in counts]:
        raise BadInput(
            f"A line-up in bots has {counted(unseated[0], 'bot')}, but players is {listed(counts)}."
        )
    tactic, one_bot_tactic = settings.get("tactic", NO_TACTIC), settings.get("one_bot")

    def table(
        chosen: Game, played_by: str, sized_as: str, line_up: Sequence[str | CustomBot]
    ) -> StudyTable:
        tactics = [one_bot_tactic or tactic] + [tactic] * (chosen.players - 1)
        bots = tuple(
            BotSpec(level, "" if each == NO_TACTIC else each)
            for level, each in zip(line_up, tactics, strict=True)
        )
        sizes = settings.get("size", {})
        games = size or sizes.get(sized_as) or sizes.get(EVERY_TABLE, DEFAULT_SIZE)
        return StudyTable(name, chosen, played_by, games, seed, bots, sized_as == SKILL)

    for players in counts:
        chosen = game({**options, "players": players})
        fitting = [each for each in line_ups if len(each) in (1, players)]
        if not fitting:
            raise BadInput(f"No line-up in bots seats {players}.")
        for first, *others in fitting:
            is_mixed = set(others) - {first}
            played_by = f"{first} against {listed(others)}" if is_mixed else f"{first} bots"
            line_up = [first, *(others or [first] * (players - 1))]
            yield table(chosen, played_by, str(first), line_up)
        is_ordinary = {tactic, one_bot_tactic} <= {NO_TACTIC, None} and not seated
        skill = settings.get("skill", DEFAULT_SKILL if is_ordinary else ())
        if skill and len(chosen.contenders) > 1:
            one, rest = skill
            played_by = f"one {one} bot against {rest} bots"
            yield table(chosen, played_by, SKILL, [one] + [rest] * (players - 1))
