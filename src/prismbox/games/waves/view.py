"""What a seat may know of a game of Waves (rules 9, 10, 15 and 16)."""

from collections.abc import Iterable
from typing import TypedDict

from prismbox.engine.data import Seat, View
from prismbox.games.waves.board.grid import CELL_NAMES
from prismbox.games.waves.board.mine import MineData, as_data
from prismbox.games.waves.board.questions import Answer, AnswerData, QuizMaster
from prismbox.games.waves.rules import WavesState


class AnswerView(AnswerData):
    seat: Seat
    route: list[str] | None  # of a wave, for those who can see the mine


class MineView(TypedDict):
    built: bool
    pieces: MineData | None
    answers: list[AnswerView]


class PlayerView(TypedDict):
    questions: int
    misses: int


class WavesFields(TypedDict):
    building: bool
    starter: Seat
    mines: list[MineView]
    players: list[PlayerView]
    solvers: list[Seat]
    draft: MineData | None
    solutions: list[MineData]


class WavesView(View, WavesFields):
    pass


def view_of(state: WavesState, seat: Seat | None, *, is_open: bool = False) -> WavesFields:
    is_open = is_open or state.is_over
    draft = None if seat is None else state.drafts[seat]
    askers = [asked.seat for about_one in state.asked for asked in about_one]
    return {
        "building": state.is_building,
        "starter": state.starter,
        "mines": [_mine_view(state, number, seat, is_open) for number in range(len(state.mines))],
        "players": [
            {"questions": askers.count(player), "misses": misses}
            for player, misses in enumerate(state.misses)
        ],
        "solvers": list(state.solvers),
        "draft": None if draft is None else as_data(draft),
        "solutions": [] if seat is None else [as_data(each) for each in state.solutions[seat]],
    }


def _mine_view(state: WavesState, number: int, seat: Seat | None, is_open: bool) -> MineView:
    is_open = is_open or (seat == number and seat in state.game.builders)
    mine = state.mines[number] if is_open else None
    master = QuizMaster(mine) if mine else None
    return {
        "built": state.mines[number] is not None,
        "pieces": as_data(mine) if mine else None,
        "answers": [
            {
                "seat": asker,
                # Spelt out, since a call for each answer would slow every move of a long hunt.
                "question": answer.question,
                "exit": answer.exit,
                "colour": answer.colour,
                "route": [CELL_NAMES[cell] for cell in master.trace(answer.question)[1]]
                if master and answer.is_wave
                else None,
            }
            for asker, answer in state.asked[number]
        ],
    }


def answers_in(answers: Iterable[AnswerData]) -> list[Answer]:
    return [Answer.from_data(each) for each in answers]
