"""The rules of Waves and Deduction: turns, solutions and endings."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

from prismbox.engine.data import Seat
from prismbox.engine.errors import BadInput
from prismbox.engine.state import State
from prismbox.games.waves.board.geometry import corners_in, placements
from prismbox.games.waves.board.mine import (
    Mine,
    as_data,
    from_data,
    next_places,
    random_mine,
    whole_mine,
)
from prismbox.games.waves.board.questions import QUESTIONS, Answer, QuizMaster, action_for

if TYPE_CHECKING:
    from prismbox.games.waves.game import Waves

QUESTION_ACTIONS = {question: action_for(question) for question in QUESTIONS}


class Asked(NamedTuple):
    seat: Seat
    answer: Answer


class WavesState(State):
    """A game of Waves. Mines are numbered by their builders' seats, and the computer's is 0."""

    game: Waves

    def __init__(self, game: Waves) -> None:
        super().__init__(game)
        mines = 2 if game.is_duel else 1
        self.mines: list[Mine | None] = [None] * mines
        self.asked: list[tuple[Asked, ...]] = [()] * mines
        self.starter: Seat = 0
        self.drafts: list[Mine | None] = [None] * game.players  # None unless placing pieces
        self.solutions: list[tuple[Mine, ...]] = [()] * game.players
        self.misses = [0] * game.players
        self.solvers: tuple[Seat, ...] = ()

    def _unshare(self) -> None:
        self.mines = self.mines[:]
        self.asked = self.asked[:]
        self.drafts = self.drafts[:]
        self.solutions = self.solutions[:]
        self.misses = self.misses[:]

    # Setup (11–14)

    def set_up(self) -> None:
        self.starter = self._pick("starter", self.game.hunters, numbered=False)
        for builder in self.game.builders:
            self.drafts[builder] = ()
        self.acting = self.game.builders
        if not self.game.builders:
            self.mines[0] = self._draw_mine()
            self._begin_hunt()

    def _draw_mine(self) -> Mine:
        pieces = self.game.pieces
        return from_data(
            self._draw(
                "mine", lambda rng: as_data(random_mine(pieces, rng)), self._is_mine, numbered=False
            )
        )

    def _is_mine(self, data: Any) -> bool:
        try:
            whole_mine(data, self.game.pieces)
        except BadInput:
            return False
        return True

    @property
    def is_building(self) -> bool:
        return None in self.mines

    def _built(self, builder: Seat, mine: Mine) -> None:
        self.mines[builder] = mine
        self._announce("built", seat=builder)
        self.acting = tuple(seat for seat in self.acting if seat != builder)
        if not self.acting:
            self._begin_hunt()

    def _begin_hunt(self) -> None:
        self.acting = (self._next_in(self.starter),)
        self._announce("hunt", starter=self.acting[0])

    # A turn (8, 9, 14, 16)

    def _legal(self, seat: Seat) -> list[str]:
        draft = self.drafts[seat]
        if draft is not None:
            places = next_places(draft, self.game.pieces[len(draft)])
            return [placement.action for placement in places] or ["restart"]
        if self.solvers:
            return ["solve"]
        untested: dict[Any, str] = QUESTION_ACTIONS.copy()
        for _, answer in self.asked[self.game.hunted_by(seat)]:
            untested.pop(answer.question, None)
            untested.pop(answer.exit, None)
        return [*untested.values(), "solve"]

    def is_private_step(self, seat: Seat, action: str) -> bool:
        if action.startswith("place"):
            return len(self.drafts[seat] or ()) + 1 < len(self.game.pieces)
        return action in ("solve", "restart")

    def tested(self, hunter: Seat) -> dict[str, Answer]:
        """Returns the answers about the hunter's mine, by each question that they settle."""
        answers = [answer for _, answer in self.asked[self.game.hunted_by(hunter)]]
        by_exit = {answer.exit: answer for answer in answers if answer.exit}
        return by_exit | {answer.question: answer for answer in answers}

    def _play(self, seat: Seat, action: str) -> None:
        match action.split():
            case ["wave" | "cell", question]:
                self._ask(seat, question)
            case ["solve" | "restart"]:
                self.drafts[seat] = ()
            case ["place", piece, *_]:
                placement = placements(piece)[corners_in(action)]
                self._placed(seat, (*(self.drafts[seat] or ()), placement))

    def _ask(self, seat: Seat, question: str) -> None:
        answer = self._quiz_master(seat).answer(question)
        self.asked[self.game.hunted_by(seat)] += (Asked(seat, answer),)
        self._announce("answer", seat=seat, **answer._asdict())
        self._pass_turn(seat)

    def _quiz_master(self, hunter: Seat) -> QuizMaster:
        return QuizMaster(self.mines[self.game.hunted_by(hunter)] or ())

    def _placed(self, seat: Seat, draft: Mine) -> None:
        if len(draft) < len(self.game.pieces):
            self.drafts[seat] = draft
            return
        self.drafts[seat] = None
        if self.is_building:
            self._built(seat, draft)
        else:
            self._submit(seat, draft)

    def is_in(self, seat: Seat) -> bool:
        has_tries = self.misses[seat] < self.game.tries_each
        return seat in self.game.hunters and has_tries and seat not in self.resigned

    def has_turns_to_come(self, seat: Seat) -> bool:
        return self.is_in(seat) or seat in self.to_act

    def _next_in(self, first: Seat) -> Seat:
        order = ((first + step) % self.game.players for step in range(self.game.players))
        return next(seat for seat in order if self.is_in(seat))

    def _pass_turn(self, seat: Seat) -> None:
        self.acting = (self._next_in(seat + 1),)

    # Solutions and endings (10–12, 15)

    def _submit(self, seat: Seat, solution: Mine) -> None:
        is_right = QuizMaster(solution).agrees_with(self._quiz_master(seat).answers())
        is_last_turn = bool(self.solvers)
        self.solutions[seat] += (solution,)
        if is_right:
            self.solvers += (seat,)
        else:
            self.misses[seat] += 1
        self._announce("solution", seat=seat, right=is_right, out=not self.is_in(seat))

        if is_right and self.game.is_duel and seat == self.starter:
            self._pass_turn(seat)
            self._announce("last turn", seat=self.acting[0])
        elif is_right or is_last_turn:
            self._end(self.solvers)
        elif not self._end_if_decided():
            self._pass_turn(seat)

    def _end_if_decided(self) -> bool:
        """Ends a duel with one hunter left in, or any other game with none, and says if it did."""
        still_in = [seat for seat in self.game.hunters if self.is_in(seat)]
        if len(still_in) < (2 if self.game.is_duel else 1):
            self._end(tuple(still_in))
        return self.is_over

    def _resign(self, seat: Seat) -> None:
        self.drafts[seat] = None
        if self._end_if_decided() or seat not in self.acting:
            return
        if self.is_building:
            self._built(seat, self._draw_mine())
        else:
            self._pass_turn(seat)

    def _end(self, winners: tuple[Seat, ...]) -> None:
        self.drafts = [None] * self.game.players
        self._finish(winners, [int(seat in winners) for seat in self.all_seats])
