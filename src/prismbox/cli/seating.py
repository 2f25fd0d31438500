"""From a command's flags to a game and who sits at it."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random
from string import ascii_uppercase
from typing import NamedTuple

from rich.cells import cell_len

from prismbox.bots.levels import DEFAULT_BOT, maker_of
from prismbox.bots.own.bot import is_own
from prismbox.bots.roster import Roster
from prismbox.engine.errors import BadInput, counted, quoted
from prismbox.engine.game import Game, Player
from prismbox.engine.names import tidied
from prismbox.engine.options import Value

# So that the boards fit in 80 columns.
MAX_TYPED_NAME = 16


class Sitter(NamedTuple):
    name: str
    bot: str | None = None  # None for a person


def chosen_options(declared: type[Game], settings: Sequence[str]) -> dict[str, Value]:
    options = {}
    for setting in settings:
        name, equals, text = setting.partition("=")
        option = declared.option(name.strip().lower().replace("-", "_"))
        if not equals:
            raise BadInput(f"Write --set {option.name}=VALUE, with {option.allowed}.")
        options[option.name] = option.parse(text.strip())
    return options


def bots_named(bots: str) -> list[str]:
    names = filter(None, map(str.strip, bots.split(",")))
    return [name if is_own(name) else name.lower() for name in names]


def seat_table(
    declared: type[Game], settings: Sequence[str], people: str, bots: str | None
) -> tuple[Game, list[Sitter]]:
    """People sit first. Unless bots are named, the gentlest sensible ones fill the empty seats."""
    options = chosen_options(declared, settings)
    names = _people(people)
    named_bots = bots_named(bots or "")
    asked = options.get("players")
    players = asked if isinstance(asked, int) else None
    if bots is not None or (players is None and len(names) > 1):
        players = len(names) + len(named_bots)
        who = (
            f"{counted(len(names), 'player')} at the keyboard and {counted(len(named_bots), 'bot')}"
        )
        if asked not in (None, players):
            raise BadInput(f"You set players={asked}, but {who} make {players}.")
        if not declared.players.low <= players <= declared.players.high:
            raise BadInput(f"{declared.title} is for {declared.players.allowed}, not {who}.")
        options["players"] = players

    alone = declared.alone if len(names) == 1 else {}
    game = declared({**declared.table_options(players), **alone, **options})
    if game.players < len(names):
        raise BadInput(f"You set players={game.players}, but {len(names)} people are to play.")
    fillers = named_bots or [DEFAULT_BOT] * (game.players - len(names))
    return game, [*map(Sitter, names), *bot_sitters(fillers, first_seat=len(names))]


def bot_sitters(bots: Sequence[str], first_seat: int = 0) -> list[Sitter]:
    # Seats go by letter, so that a typed number never has to mean one.
    return [Sitter(f"Bot {ascii_uppercase[at]}", name) for at, name in enumerate(bots, first_seat)]


def seated_bots(
    game: Game, sitters: Sequence[Sitter], seed: int, roster: Roster | None = None
) -> dict[int, Player]:
    """With no roster, no code is loaded."""
    find_maker = roster.maker if roster else maker_of
    return {
        seat: find_maker(sitter.bot, game)(game, Random(f"{seed} bot {seat}").getrandbits(64))
        for seat, sitter in enumerate(sitters)
        if sitter.bot is not None
    }


def _people(people: str) -> list[str]:
    people = people.strip()
    if people.isdecimal():
        if len(people) > 2 or not 1 <= int(people) <= len(ascii_uppercase):
            raise BadInput(f"--people takes names or a small number above 0, not {quoted(people)}.")
        return [f"Player {letter}" for letter in ascii_uppercase[: int(people)]]
    names = [_typed_name(name) for name in people.split(",")]
    if len({name.lower() for name in names}) < len(names):
        raise BadInput("Give each person a different name.")
    return names


def _typed_name(typed: str) -> str:
    name = checked_name(typed)
    # A joined emoji is many characters in two columns.
    if min(len(name), cell_len(name)) > MAX_TYPED_NAME:
        raise BadInput(f"A name is 1 to {MAX_TYPED_NAME} characters, and {quoted(name)} is not.")
    return name


def checked_name(name: object) -> str:
    with suppress(BadInput):
        if isinstance(name, str) and (tidy := tidied(name)):
            return tidy
    raise BadInput(f"A name is short and printable, and {quoted(name)} is not.")
