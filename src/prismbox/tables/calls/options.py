"""The calls that choose a game's options: from a form, a link or a file of components."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Annotated, Any, Literal, TypedDict
from urllib.parse import parse_qsl

from prismbox.bots.levels import levels, no_such_bot
from prismbox.engine.errors import BadInput, quoted
from prismbox.engine.game import Game
from prismbox.engine.messages import Message
from prismbox.engine.options import Components, Number, Option, Value, box_in
from prismbox.engine.registry import find
from prismbox.tables.calls.catalogue import GameListing, listing
from prismbox.tables.calls.client import Bounds, call
from prismbox.tables.core import Core
from prismbox.tables.refusals import Code, Refusal

Options = Annotated[dict[str, Any] | None, Bounds(max_length=64)]
FileName = Annotated[str, Bounds(max_length=255)]


class LinkedOptions(TypedDict):
    options: dict[str, Value]  # every option, with its default where the link gives none
    bots: str | None


class ComponentList(TypedDict):
    value: str
    description: str


class PrintData(TypedDict):
    """What the print-and-play sheets are drawn from."""

    game: GameListing
    options: dict[str, Value]
    box: dict[str, int]
    summary: str


@call
async def caution(
    core: Core, game: str, seats: list[str], options: Options = None
) -> dict[Literal["caution"], str | None]:
    return {"caution": (await chosen_game(core, game, options, seats)).caution}


@call
async def read_link(core: Core, game_id: str, query: str) -> LinkedOptions:
    """Reads a link's query, such as `players=4&closing_turns=on&bots=medium`."""
    with _declared(game_id) as game:
        job = partial(linked_options, game, query, core.workers.custom_bots(game))
        return await core.workers.read(job, len(query))


@call
async def print_data(core: Core, game_id: str, query: str) -> PrintData:
    options = (await read_link(core, game_id, query))["options"]
    with _declared(game_id) as game:
        # A game that has nothing to print is refused for that, whatever its options.
        game.component_list()
        return print_data_of(game(options))


@call
async def read_components(
    core: Core, game_id: str, file: bytes, name: FileName = "The list"
) -> ComponentList:
    """Reads a designer's CSV file, or a list on one line."""
    with _declared(game_id) as game:
        option = game.component_list()
        value = await core.workers.read(partial(option.from_file, file, name), len(file))
        return {"value": value, "description": option.describe(value)}


@call
async def write_components(core: Core, game_id: str, query: str) -> str:
    """Returns the list as CSV, even if it is too short for the deal: someone wants to mend it."""
    options = (await read_link(core, game_id, query))["options"]
    with _declared(game_id) as game:
        option = game.component_list()
        if own := options[option.name]:
            return option.as_csv(box_in(str(own)))
        sizes = {name for name, each in game.declared().items() if isinstance(each, Number)}
        return option.as_csv(game({name: options[name] for name in options.keys() - sizes}).box)


async def chosen_game(core: Core, game_id: str, options: Options, seats: Sequence[str]) -> Game:
    size = sum(len(value) for value in (options or {}).values() if isinstance(value, str))
    return await core.workers.read(partial(_game_for, game_id, options or {}, len(seats)), size)


def linked_options(game: type[Game], query: str, custom_bots: Sequence[str] = ()) -> LinkedOptions:
    """Each value is checked alone, so that a form can show a deal that fails and mend it."""
    given: dict[str, str] = {}
    for name, text in parse_qsl(query, keep_blank_values=True):
        if given.setdefault(name, text.strip()) != text.strip():
            raise BadInput(Message("The link gives {name, label} two values.", name=quoted(name)))
    bots = given.pop("bots", "").lower()
    if bots and bots not in (known := [*levels(game), *custom_bots]):
        raise BadInput(no_such_bot(bots, game, known))
    defaults = {name: option.default for name, option in game.declared().items()}
    chosen = {name: _value(game.option(name), text) for name, text in given.items()}
    return {"options": defaults | chosen, "bots": bots or None}


def print_data_of(game: Game) -> PrintData:
    return {
        "game": listing(type(game)),
        "options": game.options,
        "box": dict(game.box),
        "summary": game.component_list().summary(game.box),
    }


@contextmanager
def _declared(game_id: str) -> Iterator[type[Game]]:
    """Yields the game's class. Bad input inside the block is refused as a bad option."""
    try:
        game = find(game_id)
    except BadInput as error:
        raise Refusal(Code.UNKNOWN_GAME, str(error)) from None
    try:
        yield game
    except BadInput as error:
        raise Refusal(Code.BAD_OPTION, str(error)) from None


def _game_for(game_id: str, options: Mapping[str, object], players: int) -> Game:
    with _declared(game_id) as declared:
        low, high = declared.players.low, declared.players.high
        if not low <= players <= high:
            message = Message(
                "{game} has {low} to {high, plural, other {# seats}}, not {players}.",
                game=declared.title,
                low=low,
                high=high,
                players=players,
            )
            raise Refusal(Code.BAD_SEATS, message)
        game = declared({"players": players, **options})
        if game.players != players:
            raise BadInput(f"Option players is {game.players}, but there are {players} seats.")
        return game


def _value(option: Option[Any], text: str) -> Any:
    if not isinstance(option, Components):
        return option.parse(text)
    # Its `parse` would take the text for the name of a file on this computer.
    return option.from_text(text) if text else ""
