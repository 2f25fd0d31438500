"""From a variant's settings in a study file to the tables that play it."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from prismbox.bots.levels import levels
from prismbox.bots.own.bot import OwnBot, is_own
from prismbox.bots.roster import Roster
from prismbox.engine.components import Components
from prismbox.engine.errors import BadInput, counted, listed, quoted
from prismbox.engine.game import Game
from prismbox.engine.options import Option, Value, spelt
from prismbox.lab import fields
from prismbox.lab.matches import MAX_GAMES
from prismbox.lab.measures import SKILL
from prismbox.lab.study import Sitter, Table

# Beside the game's options. The count is not `games`, since a game may have that option.
TABLE_KEYS = ("players", "bots", "skill", "size", "tactic", "one_bot")
PLAIN = "plain"
DEFAULT_SIZE = 200
USUAL_LEVELS = ("easy", "medium")
USUAL_SKILL = ("medium", "easy")
EVERY_TABLE = ""

Settings = Mapping[str, Any]
LineUp = tuple[str | OwnBot, ...]


def settings_in(data: object, game: type[Game], roster: Roster) -> Settings:
    given = fields.section(data, [*dict.fromkeys([*game.declared(), *TABLE_KEYS])], "option")
    return {name: setting_in(given, name, game, roster) for name in given}


def setting_in(given: fields.Section, name: str, game: type[Game], roster: Roster) -> Any:
    with given.reading(name):
        return setting(name, given[name], game, roster)


def setting(name: str, value: Any, game: type[Game], roster: Roster) -> Any:
    folder = roster.folder
    match name:
        case "players":
            counts = (_option_value(game.players, each, folder) for each in fields.several(value))
            return [*dict.fromkeys(counts)]
        case "bots":
            return _line_ups(value, game, roster)
        case "skill":
            return _skill(value, game, roster)
        case "size":
            return sizes_in(value, name, game)
        case "tactic" | "one_bot":
            return fields.one_of(value, [PLAIN, *game.playtest().tactics], "tactic")
    return _option_value(game.option(name), value, folder)


def _option_value(option: Option[Any], value: object, folder: Path) -> Any:
    if not isinstance(value, str):
        return option.check(int(value) if type(value) is float and value.is_integer() else value)
    if isinstance(option, Components):
        return option.parse(value.strip(), folder)
    return option.parse(value.strip())


def _levels(value: object, game: type[Game], roster: Roster) -> LineUp:
    names = value.split(",") if isinstance(value, str) else fields.several(value)
    return tuple(
        roster.entrant(name.strip(), game)
        if is_own(name)
        else fields.one_of(name, levels(game), f"{game.title} bot")
        for name in names
    )


def _line_ups(value: object, game: type[Game], roster: Roster) -> list[LineUp]:
    """One level fills a table. Several are a seat each."""
    line_ups = [_levels(each, game, roster) for each in fields.several(value)]
    if len(set(line_ups)) < len(line_ups) and all(len(each) == 1 for each in line_ups):
        return [tuple(level for (level,) in line_ups)]
    return [*dict.fromkeys(line_ups)]


def _skill(value: object, game: type[Game], roster: Roster) -> LineUp:
    if isinstance(value, bool):
        return USUAL_SKILL if value else ()
    pair = _levels(value, game, roster)
    if len(pair) != 2 or pair[0] == pair[1]:
        raise BadInput(
            f"skill takes two levels, the one bot's and its rivals', or false; not {quoted(value)}."
        )
    return pair


def sizes_in(value: object, key: str, game: type[Game]) -> dict[str, int]:
    """The numbers of games, by level."""
    if not isinstance(value, dict):
        return {EVERY_TABLE: fields.whole(value, 1, MAX_GAMES, key)}
    given = fields.section(value, [*levels(game), SKILL, *filter(is_own, value)], "level")
    return {
        name: fields.whole(size, 1, MAX_GAMES, f"{key} for {quoted(given.typed[name])}")
        for name, size in given.items()
    }


def name_for(changes: Mapping[str, Value], game: type[Game]) -> str:
    declared = game.declared()
    return ", ".join(
        f"{name}={declared[name].told(value) if name in declared else spelt(value)}"
        for name, value in changes.items()
    )


def tables_for(
    name: str, settings: Settings, game: type[Game], seed: int, size: int | None
) -> Iterator[Table]:
    """`size` overrides the study's own."""
    options = {key: value for key, value in settings.items() if key not in TABLE_KEYS}
    line_ups = settings.get("bots") or [(level,) for level in USUAL_LEVELS]
    seated = sorted({len(each) for each in line_ups if len(each) > 1})
    counts = settings.get("players") or seated or [game.players.default]
    if unseated := [count for count in seated if count not in counts]:
        raise BadInput(
            f"A line-up in bots has {counted(unseated[0], 'bot')}, but players is {listed(counts)}."
        )
    tactic, odd_tactic = settings.get("tactic", PLAIN), settings.get("one_bot")

    def table(chosen: Game, who: str, sized_as: str, line_up: Sequence[str | OwnBot]) -> Table:
        tactics = [odd_tactic or tactic] + [tactic] * (chosen.players - 1)
        sitters = tuple(
            Sitter(level, "" if each == PLAIN else each)
            for level, each in zip(line_up, tactics, strict=True)
        )
        sizes = settings.get("size", {})
        games = size or sizes.get(sized_as) or sizes.get(EVERY_TABLE, DEFAULT_SIZE)
        return Table(name, chosen, who, games, seed, sitters, sized_as == SKILL)

    for players in counts:
        chosen = game({**options, "players": players})
        fitting = [each for each in line_ups if len(each) in (1, players)]
        if not fitting:
            raise BadInput(f"No line-up in bots seats {players}.")
        for first, *others in fitting:
            who = f"{first} against {listed(others)}" if set(others) - {first} else f"{first} bots"
            yield table(chosen, who, str(first), [first, *(others or [first] * (players - 1))])
        is_plain = {tactic, odd_tactic} <= {PLAIN, None} and not seated
        skill = settings.get("skill", USUAL_SKILL if is_plain else ())
        if skill and len(chosen.contenders) > 1:
            one, rest = skill
            who = f"one {one} bot against {rest} bots"
            yield table(chosen, who, SKILL, [one] + [rest] * (players - 1))
