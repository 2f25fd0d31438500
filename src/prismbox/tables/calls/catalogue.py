"""The installed games as the page needs them, derived from what each declares."""

from collections.abc import Sequence
from typing import Any, TypedDict

from prismbox.bots.ladder import ladder
from prismbox.bots.levels import DEFAULT_BOT, levels
from prismbox.engine.game import Game
from prismbox.engine.hooks.wording import rules_of
from prismbox.engine.options import Choice, Components, Idle, Number, Option, Value
from prismbox.engine.registry import installed_games
from prismbox.tables.calls.client import call
from prismbox.tables.core import Core
from prismbox.tables.solo.rated import rated_options

# A form offers a longer range of numbers in steps.
LONGEST_LIST = 16
COARSE_STEP = 5


class ValueListing(TypedDict):
    value: Value
    words: str | None


class IdleListing(TypedDict):
    reason: str
    when: dict[str, list[Value]]
    unless: dict[str, list[Value]]
    lacking: dict[str, list[str]]


class OptionListing(TypedDict):
    name: str
    meaning: str
    default: Value
    values: list[ValueListing]  # empty for a switch or a list
    is_list: bool  # whether it takes a list of components
    idle: list[IdleListing]  # the cases in which it has no effect


class PlayerCount(TypedDict):
    """What the form preselects for a full match of so many players."""

    players: int
    options: dict[str, Value]
    recommended: dict[str, Value]


class RungListing(TypedDict):
    level: str
    name: str
    rating: int
    manner: str


class GameListing(TypedDict):
    id: str
    title: str
    blurb: str
    credit: str
    rules: str  # for a game that the page cannot draw
    players: int
    player_counts: list[PlayerCount]  # one for each number of players
    options: list[OptionListing]
    short: dict[str, Value]
    alone: dict[str, Value]
    bots: list[str]  # the weakest first
    custom_bots: list[str]
    default_bot: str
    ladder: list[RungListing]  # the weakest first. It is empty if the game has no ratings
    rated: dict[str, Value]  # the options of a rated game
    playtest_seats: int  # the most people at a table of its blind playtest, or 0 if none is on


@call
async def games(core: Core) -> list[GameListing]:
    listings = [listing(game, core.workers.custom_bots(game)) for game in installed_games()]
    for each in listings:
        if (study := core.blind_study) and study.game_id == each["id"]:
            each["playtest_seats"] = study.most_people
    return listings


def listing(game: type[Game], custom_bots: Sequence[str] = ()) -> GameListing:
    return {
        "id": game.id,
        "title": game.title,
        "blurb": game.blurb,
        "credit": game.credit,
        "rules": rules_of(game),
        "players": game.players.default,
        "player_counts": [
            {
                "players": players,
                "options": game.party_options(players),
                "recommended": game.recommended(players),
            }
            for players in game.players.values
        ],
        "options": [
            _option(each, game) for each in game.declared().values() if each is not game.players
        ],
        "short": dict(game.short),
        "alone": dict(game.alone),
        "bots": list(levels(game)),
        "custom_bots": list(custom_bots),
        "default_bot": DEFAULT_BOT,
        "ladder": [
            {"level": each.level, "name": each.name, "rating": each.rating, "manner": each.manner}
            for each in ladder(game)
        ],
        "rated": rated_options(game),
        "playtest_seats": 0,
    }


def _option(option: Option[Any], game: type[Game]) -> OptionListing:
    values: Sequence[Any] = option.values if isinstance(option, Number | Choice) else ()
    if len(values) > LONGEST_LIST:
        named = {option.default, *option.words}
        values = [value for value in values if value % COARSE_STEP == 0 or value in named]
    return {
        "name": option.name,
        "meaning": option.meaning,
        "default": option.default,
        "values": [{"value": value, "words": option.words.get(value)} for value in values],
        "is_list": isinstance(option, Components),
        "idle": [
            _idle(each)
            for each in game.idle_options
            if each.option == option.name and not each.bots_only
        ],
    }


def _idle(idle: Idle) -> IdleListing:
    return {
        "reason": idle.reason,
        "when": {name: list(values) for name, values in idle.when.items()},
        "unless": {name: list(values) for name, values in idle.unless.items()},
        "lacking": {name: list(pieces) for name, pieces in idle.lacking.items()},
    }
