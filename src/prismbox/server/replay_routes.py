"""The routes for learning a game and for looking back on one. All are private."""

import asyncio
import re
from collections.abc import Callable
from functools import partial

from fastapi import APIRouter, Request, Response

from prismbox.engine.errors import BadInput, quoted
from prismbox.engine.record import Record
from prismbox.engine.registry import find, game_ids
from prismbox.server import reviews
from prismbox.server.errors import Code, Refusal
from prismbox.server.lessons import course
from prismbox.server.requests import TheHall, reply

JSON = "application/json"
NO_ROWS = "This server has no study open. Its rows are served by: prismbox lab replay DIR ROW"

# The record of a row of a study. It may take a while, and raises BadInput if there is no such row.
Rows = Callable[[int], Record]

router = APIRouter(include_in_schema=False)


@router.get("/api/lessons/{game}")
async def lesson(game: str) -> Response:
    if game not in game_ids() or (found := course(game)) is None:
        raise Refusal(Code.UNKNOWN_GAME, f"There is no guided game of {quoted(game)}.")
    return reply(found)


@router.get("/api/rows/{number}")
async def row(request: Request, number: str) -> Response:
    rows: Rows | None = request.app.state.rows
    if rows is None:
        raise Refusal(Code.NOT_FOUND, NO_ROWS)
    if not re.fullmatch("[0-9]{1,18}", number):
        raise Refusal(Code.BAD_REQUEST, f"A row has a whole number, not {quoted(number)}.")
    try:
        return reply(await asyncio.to_thread(rows, int(number)))
    except BadInput as error:
        raise Refusal(Code.NOT_FOUND, str(error)) from None


@router.post("/api/reviews")
async def review(request: Request, hall: TheHall) -> Response:
    """The body is a record's file, as it is. A table's record is given out only after the game."""
    work = partial(reviews.review, await request.body())
    return Response(await hall.workers.look_back(work), media_type=JSON)


@router.post("/api/reviews/{game}/{seat}")
async def insight(request: Request, hall: TheHall, game: str, seat: int) -> Response:
    """The address names the game, so that this process need not read the file to pick a worker."""
    has_solver = game in game_ids() and find(game).has_solver
    run = hall.workers.solve if has_solver else hall.workers.look_back
    work = partial(reviews.insight, await request.body(), game, seat)
    return Response(await run(work), media_type=JSON)
