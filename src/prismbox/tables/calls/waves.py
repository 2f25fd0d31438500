"""The calls of Waves' own pages: hints, the Solver page, puzzles and the daily mine."""

import binascii
from functools import partial
from io import BytesIO
from typing import Annotated, Literal, cast

from prismbox.engine.errors import BadInput, quoted
from prismbox.engine.messages import Message
from prismbox.games.waves.api import analyse
from prismbox.games.waves.board.mine import MineData, as_data, from_data, whole_mine
from prismbox.games.waves.board.questions import QUESTIONS, AnswerData, QuizMaster
from prismbox.games.waves.explanation.facts import from_findings
from prismbox.games.waves.explanation.notes import explain, explain_next
from prismbox.games.waves.explanation.reports import Explanation, Findings
from prismbox.games.waves.game import Waves
from prismbox.games.waves.hints import Hint, Step, check_allowed, hint, next_deduction
from prismbox.games.waves.notes.files import text_in
from prismbox.games.waves.puzzles.daily import DAILY_PIECES, daily_mine
from prismbox.games.waves.puzzles.numbered import MAX_NUMBER, puzzle
from prismbox.games.waves.solver.reports import Analysis, Grade, Puzzle
from prismbox.games.waves.view import WavesView
from prismbox.tables.calls.client import Bounds, Client, call
from prismbox.tables.calls.dailies import open_day
from prismbox.tables.core import Core
from prismbox.tables.refusals import Code, Refusal

Lines = dict[str, list[str]]


@call
async def waves_hint(client: Client, table_id: str, step: Step, draft: MineData) -> Hint:
    game, view = await _hunt_of(client, table_id)
    return await client.core.workers.solve(partial(hint, game, view, step, from_data(draft)))


@call
async def waves_deduction(
    client: Client, table_id: str, empty: list[str], gems: MineData, lines: Lines
) -> Explanation:
    """Returns the next step from what the hunter has on their sheet, or has been shown."""
    game, view = await _hunt_of(client, table_id)
    claimed = from_findings({"empty": empty, "gems": gems, "lines": lines}, game.pieces)
    return await client.core.workers.solve(partial(next_deduction, game, view, claimed))


async def _hunt_of(client: Client, table_id: str) -> tuple[Waves, WavesView]:
    """The solver is given the seat's view, and nothing else of the table."""
    table, _, seat = await client.as_player(table_id)
    state = table.position.state
    if not isinstance(game := state.game, Waves):
        raise Refusal(Code.NO_HINT, Message("{game} has no hints.", game=game.title))
    if table.position.status == "waiting":
        raise Refusal(Code.NOT_STARTED, Message("Hints have to wait until every seat is filled."))
    view = cast(WavesView, state.view(seat))
    try:
        check_allowed(game, view)
    except BadInput as error:
        raise Refusal(Code.NO_HINT, str(error)) from None
    return game, view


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
async def waves_steps(
    core: Core, notes: str, diamond: bool = False, blackbody: bool = False
) -> Explanation:
    return await core.workers.solve(partial(explain, notes, diamond, blackbody))


@call
async def waves_next_step(
    core: Core, notes: str, empty: list[str], gems: MineData, lines: Lines
) -> Explanation:
    sheet: Findings = {"empty": empty, "gems": gems, "lines": lines}
    return await core.workers.solve(partial(explain_next, notes, sheet))


@call
async def waves_puzzle(
    core: Core, grade: Grade, number: Annotated[int, Bounds(ge=1, le=MAX_NUMBER)]
) -> Puzzle:
    return await core.workers.solve(partial(puzzle, grade, number))


@call
async def waves_daily_answer(core: Core, day: str, question: str) -> AnswerData:
    mine = daily_mine(open_day(core, day))
    if question not in QUESTIONS:
        raise BadInput(
            Message("{given, label} is neither a label nor a cell.", given=quoted(question))
        )
    return QuizMaster(mine).answer(question).as_data()


@call
async def waves_daily_check(core: Core, day: str, mine: MineData) -> dict[Literal["right"], bool]:
    """Returns whether this is the day's mine, or one that answers alike."""
    answers = QuizMaster(daily_mine(open_day(core, day))).answers()
    return {"right": QuizMaster(whole_mine(mine, DAILY_PIECES)).agrees_with(answers)}


@call
async def waves_daily_mine(core: Core, day: str) -> dict[Literal["mine"], MineData]:
    """No hunt is kept here, so this rests on honour: the page asks once its own hunt has ended."""
    return {"mine": as_data(daily_mine(open_day(core, day)))}
