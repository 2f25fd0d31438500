"""The routes for choosing a game's options, by a link or a file of components. All are private."""

from collections.abc import AsyncIterator
from functools import partial
from typing import Annotated, TypedDict

from fastapi import APIRouter, Depends, Query, Request, Response

from prismbox.engine.components import box_in
from prismbox.engine.errors import BadInput
from prismbox.engine.game import Game
from prismbox.engine.options import Number
from prismbox.server.errors import Code, Refusal
from prismbox.server.kits import kit_of
from prismbox.server.links import Linked, read_link
from prismbox.server.plans import game_named
from prismbox.server.requests import TheHall, reply

MAX_FILE_NAME = 255

router = APIRouter(prefix="/api/games/{game_id}", include_in_schema=False)


class OwnList(TypedDict):
    value: str
    told: str


async def _game(game_id: str) -> AsyncIterator[type[Game]]:
    """Whatever a route then finds wrong is a bad option of this game."""
    try:
        yield game_named(game_id)
    except BadInput as error:
        raise Refusal(Code.BAD_OPTION, str(error)) from None


TheGame = Annotated[type[Game], Depends(_game)]


async def _linked(request: Request, hall: TheHall, game: TheGame) -> Linked:
    work = partial(read_link, game, request.query_params.multi_items(), hall.offers.names_for(game))
    return await hall.workers.read(len(request.scope["query_string"]), work)


TheLink = Annotated[Linked, Depends(_linked)]


@router.get("/link")
async def link(linked: TheLink) -> Response:
    return reply(linked)


@router.get("/kit")
async def kit(game: TheGame, linked: TheLink) -> Response:
    game.component_list()
    return reply(kit_of(game(linked["options"])))


@router.post("/components")
async def read_list(
    request: Request,
    hall: TheHall,
    game: TheGame,
    name: Annotated[str, Query(max_length=MAX_FILE_NAME)] = "The list",
) -> Response:
    """The body is the file, as it is, or a list on one line."""
    option, raw = game.component_list(), await request.body()
    value = await hall.workers.read(len(raw), partial(option.from_file, raw, name))
    read: OwnList = {"value": value, "told": option.told(value)}
    return reply(read)


@router.get("/components")
async def write_list(game: TheGame, linked: TheLink) -> Response:
    """A list that is too short for the deal is the very one that someone wants to edit."""
    option, options = game.component_list(), linked["options"]
    if own := options[option.name]:
        box = box_in(str(own))
    else:
        sizes = {name for name, each in game.declared().items() if isinstance(each, Number)}
        box = dict(game({name: options[name] for name in options.keys() - sizes}).box)
    return Response(option.as_csv(box), media_type="text/csv")
