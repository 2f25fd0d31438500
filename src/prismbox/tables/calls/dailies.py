"""The calls of the dailies. None takes a seed: a game and a date decide all."""

import asyncio
import re
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from functools import partial
from typing import Literal

from prismbox.engine.errors import BadInput, quoted
from prismbox.engine.messages import Message
from prismbox.engine.registry import built_in_ids, find
from prismbox.tables.calls.client import NewToken, call
from prismbox.tables.calls.rooms import Created
from prismbox.tables.core import Core
from prismbox.tables.refusals import Code, Refusal
from prismbox.tables.rooms.people import hashed, new_token
from prismbox.tables.rooms.plans import Plan
from prismbox.tables.solo.dailies import SEAT, SEATS, TABLE_GAMES, Par, daily_game, par

MAX_PARS = 1024
# Less than the page waits for a reply.
PAR_WAIT = 4.0

_pars: dict[tuple[str, date], asyncio.Task[Par]] = {}


@call
async def open_daily(
    core: Core, game_id: str, day: str, name: str | None = None, token: NewToken = None
) -> Created:
    """The page has one token for each daily, so its first table is the one that it gets again."""
    if game_id not in TABLE_GAMES:
        message = Message("There is no daily table of {game, label}.", game=quoted(game_id))
        raise Refusal(Code.UNKNOWN_GAME, message)
    day, token = str(open_day(core, day)), token or new_token()
    plan = Plan(daily_game(game_id), SEATS, origin={"kind": "daily", "day": day})
    table = await core.open_room(plan, name or "", hashed(token))
    return {"id": table.info.id, "seat": SEAT, "token": token}


@call
async def daily_par(core: Core, game_id: str, day: str) -> dict[Literal["par"], Par | None]:
    """Par is None while the expert is still playing, which goes on after the reply."""
    if game_id not in built_in_ids():
        raise Refusal(Code.UNKNOWN_GAME, f"There is no daily of {quoted(game_id)}.")
    key = game_id, open_day(core, day)
    if key not in _pars:
        if len(_pars) >= MAX_PARS:
            del _pars[next(iter(_pars))]
        run = core.workers.solve if find(game_id).has_solver else core.workers.review
        _pars[key] = asyncio.create_task(run(partial(par, *key)))
        _pars[key].add_done_callback(partial(_forget_failure, key))
    done, _ = await asyncio.wait([_pars[key]], timeout=PAR_WAIT)
    return {"par": done.pop().result() if done else None}


def _forget_failure(key: tuple[str, date], task: asyncio.Task[Par]) -> None:
    if task.cancelled() or task.exception():
        _pars.pop(key, None)


def open_day(core: Core, day: str) -> date:
    parsed = None
    if re.fullmatch(r"\d{4}-\d\d-\d\d", day):
        with suppress(ValueError):
            parsed = date.fromisoformat(day)
    if parsed is None:
        raise BadInput(
            Message("{day, label} is not a date. Write it as YYYY-MM-DD.", day=quoted(day))
        )
    # East of Greenwich, a player's today can be tomorrow.
    if parsed > datetime.fromtimestamp(core.clock(), UTC).date() + timedelta(days=1):
        raise BadInput(
            Message("The daily of {day} is not open yet. Is this device's date right?", day=day)
        )
    return parsed
