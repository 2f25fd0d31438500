"""Turns the flags of `prismbox play` into a game and its participants."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random
from string import ascii_uppercase
from typing import NamedTuple

from rich.cells import cell_len

from prismbox.bots.custom.bot import BotLoader, is_custom
from prismbox.bots.levels import DEFAULT_BOT, bot_factory
from prismbox.cli.flags import parse_settings
from prismbox.engine.errors import BadInput, counted, quoted
from prismbox.engine.game import Game, Player
from prismbox.text.names import clean_name

# Longer names would not let the boards fit in 80 columns.
MAX_TYPED_NAME = 16


class Participant(NamedTuple):
    """The person or bot in one seat. Its field names are keys in saved games."""

    name: str
    bot: str | None = None  # None for a person


def parse_bots(bots: str) -> list[str]:
    names = filter(None, map(str.strip, bots.split(",")))
    return [name if is_custom(name) else name.lower() for name in names]


def set_up_table(
    declared: type[Game], settings: Sequence[str], people: str, bots: str | None
) -> tuple[Game, list[Participant]]:
    """Seats the people first, and then the named bots, or default bots in the empty seats."""
    options = parse_settings(declared, settings)
    names = _people(people)
    named_bots = parse_bots(bots or "")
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
    return game, [*map(Participant, names), *bot_participants(fillers, first_seat=len(names))]


def bot_participants(bots: Sequence[str], first_seat: int = 0) -> list[Participant]:
    # Seats are lettered, so that a number in a typed move never means a seat.
    return [
        Participant(f"Bot {ascii_uppercase[at]}", name) for at, name in enumerate(bots, first_seat)
    ]


def make_bots(
    game: Game, participants: Sequence[Participant], seed: int, loader: BotLoader | None = None
) -> dict[int, Player]:
    """Returns the bot of each bot's seat. Without a loader, only built-in bots are allowed."""
    find_factory = loader.factory if loader else bot_factory
    return {
        seat: find_factory(bot, game)(game, Random(f"{seed} bot {seat}").getrandbits(64))
        for seat, (_, bot) in enumerate(participants)
        if bot is not None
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
    # A joined emoji has many characters, but takes only two columns.
    if min(len(name), cell_len(name)) > MAX_TYPED_NAME:
        raise BadInput(f"A name is 1 to {MAX_TYPED_NAME} characters, and {quoted(name)} is not.")
    return name


def checked_name(name: object) -> str:
    with suppress(BadInput):
        if isinstance(name, str) and (tidy := clean_name(name)):
            return tidy
    raise BadInput(f"A name is short and printable, and {quoted(name)} is not.")
