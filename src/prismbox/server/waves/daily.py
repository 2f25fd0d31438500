"""The routes of the daily mine. They keep no hunt: the page asks for the mine once its own ends."""

import asyncio
import re
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Response

from prismbox.engine.errors import quoted
from prismbox.games.waves.daily import DAILY_PIECES, daily_mine, par
from prismbox.games.waves.mine import MineData, as_data, whole_mine
from prismbox.games.waves.questions import QUESTIONS, QuizMaster
from prismbox.server.errors import Code, Refusal
from prismbox.server.requests import Body, TheHall, reply

MAX_PARS = 64
# Less than the page waits for a reply.
PAR_PATIENCE = 4.0

router = APIRouter(prefix="/daily/{day}")
_pars: dict[date, asyncio.Task[int]] = {}


class Solution(Body):
    mine: MineData


async def _date(day: str) -> date:
    parsed = None
    if re.fullmatch(r"\d{4}-\d\d-\d\d", day):
        with suppress(ValueError):
            parsed = date.fromisoformat(day)
    if parsed is None:
        raise Refusal(Code.BAD_REQUEST, f"{quoted(day)} is not a date. Write it as YYYY-MM-DD.")
    # East of Greenwich, a player's today can be tomorrow.
    if parsed > datetime.now(UTC).date() + timedelta(days=1):
        message = f"The mine of {day} is not open yet. Is this device's date right?"
        raise Refusal(Code.BAD_REQUEST, message)
    return parsed


Day = Annotated[date, Depends(_date)]


@router.get("/answer")
async def answer(when: Day, question: str) -> Response:
    if question not in QUESTIONS:
        raise Refusal(Code.BAD_REQUEST, f"{quoted(question)} is neither a label nor a cell.")
    return reply(QuizMaster(daily_mine(when)).answer(question)._asdict())


@router.post("/solution")
async def judge(when: Day, body: Solution) -> Response:
    solution = whole_mine(body.mine, DAILY_PIECES)
    return reply(
        {"right": QuizMaster(solution).agrees_with(QuizMaster(daily_mine(when)).answers())}
    )


@router.get("/mine")
async def reveal(when: Day) -> Response:
    return reply({"mine": as_data(daily_mine(when))})


@router.get("/par")
async def par_of(when: Day, hall: TheHall) -> Response:
    """Null while the expert is still at work, which goes on after the reply."""
    if when not in _pars:
        if len(_pars) >= MAX_PARS:
            del _pars[next(iter(_pars))]
        _pars[when] = asyncio.create_task(hall.workers.solve(partial(par, when)))
        _pars[when].add_done_callback(partial(_forget_failure, when))
    done, _ = await asyncio.wait([_pars[when]], timeout=PAR_PATIENCE)
    return reply({"par": done.pop().result() if done else None})


def _forget_failure(when: date, task: asyncio.Task[int]) -> None:
    if task.cancelled() or task.exception():
        _pars.pop(when, None)
