"""What a seat may know of a game of Waves (rules 9, 10, 15 and 16)."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, TypedDict

from prismbox.engine.data import Seat, View
from prismbox.games.waves.board.grid import CELL_NAMES
from prismbox.games.waves.board.mine import MineData, as_data, from_data
from prismbox.games.waves.board.questions import Answer, AnswerData, QuizMaster
from prismbox.games.waves.rules import Asked, WavesState

if TYPE_CHECKING:
    from prismbox.games.waves.game import Waves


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


def hunted_answers(game: "Waves", view: WavesView) -> list[Answer]:
    """Returns the answers about the mine that the view's seat hunts."""
    return answers_in(view["mines"][game.hunted_by(view["seat"] or 0)]["answers"])


def known_state(game: "Waves", view: WavesView) -> WavesState:
    """Returns the position in the view, with no pieces in a mine that the seat cannot see."""
    state = WavesState(game)
    state.starter = view["starter"]
    state.misses = [player["misses"] for player in view["players"]]
    state.solvers = tuple(view["solvers"])
    for number, mine in enumerate(view["mines"]):
        askers = (each["seat"] for each in mine["answers"])
        state.asked[number] = tuple(map(Asked, askers, answers_in(mine["answers"])))
        if mine["built"]:
            state.mines[number] = from_data(mine["pieces"]) if mine["pieces"] else ()
        elif not view["result"]:
            state.drafts[number] = ()
    if (seat := view["seat"]) is not None:
        state.drafts[seat] = None if view["draft"] is None else from_data(view["draft"])
        state.solutions[seat] = tuple(from_data(each) for each in view["solutions"])
    return state
