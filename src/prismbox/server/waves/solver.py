"""The routes of the Solver page and the puzzles."""

from functools import partial
from io import BytesIO
from typing import Annotated

from fastapi import APIRouter, Path, Response
from pydantic import Base64Bytes, Field

from prismbox.games.waves.api import analyse
from prismbox.games.waves.notes.files import text_in
from prismbox.games.waves.puzzles import MAX_NUMBER, puzzle
from prismbox.games.waves.reports import Grade
from prismbox.server.requests import Body, TheHall, reply

router = APIRouter()


class Notes(Body):
    notes: str
    diamond: bool = False
    blackbody: bool = False


class File(Body):
    base64: Base64Bytes = Field(strict=False)


@router.post("/text")
async def text_of_file(hall: TheHall, body: File) -> Response:
    """Not in the solver's worker, so that a file opens during a compile."""
    work = partial(text_in, BytesIO(body.base64))
    return reply({"text": await hall.workers.read(len(body.base64), work)})


@router.post("/analysis")
async def analysis(hall: TheHall, body: Notes) -> Response:
    work = partial(analyse, body.notes, body.diamond, body.blackbody)
    return reply(await hall.workers.solve(work))


@router.get("/puzzles/{grade}/{number}")
async def numbered_puzzle(
    hall: TheHall, grade: Grade, number: Annotated[int, Path(ge=1, le=MAX_NUMBER)]
) -> Response:
    return reply(await hall.workers.solve(partial(puzzle, grade, number)))
