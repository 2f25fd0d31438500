"""The route of a table's hints."""

from functools import partial
from typing import cast

from fastapi import APIRouter, Response

from prismbox.engine.errors import BadInput
from prismbox.games.waves.game import Waves
from prismbox.games.waves.hints import Step, check_allowed, hint
from prismbox.games.waves.mine import MineData, from_data
from prismbox.games.waves.view import WavesView
from prismbox.server.errors import Code, Refusal
from prismbox.server.requests import Body, Player, TheHall, TheTable, reply

router = APIRouter()


class Wish(Body):
    step: Step
    draft: MineData


@router.post("/hints/{table_id}")
async def give_hint(hall: TheHall, table: TheTable, seat: Player, body: Wish) -> Response:
    """The solver's process is sent the seat's view, and nothing else of the table."""
    state = table.position.state
    if not isinstance(game := state.game, Waves):
        raise Refusal(Code.NO_HINT, f"{game.title} has no hints.")
    if table.position.status == "waiting":
        raise Refusal(Code.NOT_STARTED, "Hints have to wait until every seat is filled.")
    view = cast(WavesView, state.view(seat))
    try:
        check_allowed(game, view)
    except BadInput as error:
        raise Refusal(Code.NO_HINT, str(error)) from None
    draft = from_data(body.draft)
    return reply(await hall.workers.solve(partial(hint, game, view, body.step, draft)))
