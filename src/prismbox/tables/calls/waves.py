"""The calls of Waves' own pages: hints, the Solver page, puzzles and the daily mine."""

import asyncio
import binascii
import re
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from functools import partial
from io import BytesIO
from typing import Annotated, Literal, cast

from prismbox.engine.errors import BadInput, quoted
from prismbox.games.waves.api import analyse
from prismbox.games.waves.board.mine import MineData, as_data, from_data, whole_mine
from prismbox.games.waves.board.questions import QUESTIONS, AnswerData, QuizMaster
from prismbox.games.waves.game import Waves
from prismbox.games.waves.hints import Hint, Step, check_allowed, hint
from prismbox.games.waves.notes.files import text_in
from prismbox.games.waves.puzzles import daily
from prismbox.games.waves.puzzles.numbered import MAX_NUMBER, puzzle
from prismbox.games.waves.solver.reports import Analysis, Grade, Puzzle
from prismbox.games.waves.view import WavesView
from prismbox.tables.calls.client import Bounds, Client, call
from prismbox.tables.core import Core
from prismbox.tables.refusals import Code, Refusal

MAX_PARS = 64
# Less than the page waits for a reply.
PAR_WAIT = 4.0

_pars: dict[date, asyncio.Task[int]] = {}


@call
async def waves_hint(client: Client, table_id: str, step: Step, draft: MineData) -> Hint:
    """The solver is given the seat's view, and nothing else of the table."""
    table, _, seat = await client.as_player(table_id)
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
    return await client.core.workers.solve(partial(hint, game, view, step, from_data(draft)))


@call
async def waves_notes_text(core: Core, base64: str) -> dict[Literal["text"], str]:
    """Returns the text of a file of notes. It needs no solver, so it works during a compile."""
    try:
        raw = binascii.a2b_base64(base64)
    except ValueError:
        raise BadInput("The field 'base64' is wrong. It should be a file in Base64.") from None
    return {"text": await core.workers.read(partial(text_in, BytesIO(raw)), len(raw))}


@call
async def waves_analysis(
    core: Core, notes: str, diamond: bool = False, blackbody: bool = False
) -> Analysis:
    return await core.workers.solve(partial(analyse, notes, diamond, blackbody))


@call
async def waves_puzzle(
    core: Core, grade: Grade, number: Annotated[int, Bounds(ge=1, le=MAX_NUMBER)]
) -> Puzzle:
    return await core.workers.solve(partial(puzzle, grade, number))


@call
async def waves_daily_answer(core: Core, day: str, question: str) -> AnswerData:
    mine = daily.daily_mine(_open_day(core, day))
    if question not in QUESTIONS:
        raise BadInput(f"{quoted(question)} is neither a label nor a cell.")
    return QuizMaster(mine).answer(question).as_data()


@call
async def waves_daily_check(core: Core, day: str, mine: MineData) -> dict[Literal["right"], bool]:
    """Returns whether this is the day's mine, or one that answers alike."""
    answers = QuizMaster(daily.daily_mine(_open_day(core, day))).answers()
    return {"right": QuizMaster(whole_mine(mine, daily.DAILY_PIECES)).agrees_with(answers)}


@call
async def waves_daily_mine(core: Core, day: str) -> dict[Literal["mine"], MineData]:
    """No hunt is kept here, so this rests on honour: the page asks once its own hunt has ended."""
    return {"mine": as_data(daily.daily_mine(_open_day(core, day)))}


@call
async def waves_daily_par(core: Core, day: str) -> dict[Literal["par"], int | None]:
    """Par is None while the expert is still playing, which goes on after the reply."""
    when = _open_day(core, day)
    if when not in _pars:
        if len(_pars) >= MAX_PARS:
            del _pars[next(iter(_pars))]
        _pars[when] = asyncio.create_task(core.workers.solve(partial(daily.par, when)))
        _pars[when].add_done_callback(partial(_forget_failure, when))
    done, _ = await asyncio.wait([_pars[when]], timeout=PAR_WAIT)
    return {"par": done.pop().result() if done else None}


def _forget_failure(when: date, task: asyncio.Task[int]) -> None:
    if task.cancelled() or task.exception():
        _pars.pop(when, None)


def _open_day(core: Core, day: str) -> date:
    parsed = None
    if re.fullmatch(r"\d{4}-\d\d-\d\d", day):
        with suppress(ValueError):
            parsed = date.fromisoformat(day)
    if parsed is None:
        raise BadInput(f"{quoted(day)} is not a date. Write it as YYYY-MM-DD.")
    # East of Greenwich, a player's today can be tomorrow.
    if parsed > datetime.fromtimestamp(core.clock(), UTC).date() + timedelta(days=1):
        raise BadInput(f"The mine of {day} is not open yet. Is this device's date right?")
    return parsed
