"""Hints. They are worked out from one seat's view, and never from the mine."""

from __future__ import annotations

from collections.abc import Callable, Collection
from typing import TYPE_CHECKING, Literal, TypedDict, get_args

from prismbox.engine.errors import BadInput
from prismbox.engine.messages import Message, sentences
from prismbox.games.waves.board.grid import CELLS
from prismbox.games.waves.board.mine import (
    Mine,
    MineData,
    as_data,
    broken_rules,
    from_data,
    is_legal,
)
from prismbox.games.waves.board.questions import Answer, QuizMaster, kind_of
from prismbox.games.waves.components import NOTHING
from prismbox.games.waves.explanation.facts import Empty, Fact
from prismbox.games.waves.explanation.names import cells_under, gem_key, gems_named
from prismbox.games.waves.explanation.reports import Explanation
from prismbox.games.waves.explanation.wording import answered
from prismbox.games.waves.view import WavesView, hunted_answers

if TYPE_CHECKING:
    from prismbox.games.waves.game import Waves

Step = Literal["conflict", "question", "piece"]
STEPS: tuple[Step, ...] = get_args(Step)


class Hint(TypedDict):
    text: str
    question: str | None  # the one whose answer the draft conflicts with, or the one to ask
    gems: MineData  # the drafted ones at fault, or the one that is certain


def check_allowed(game: Waves, view: WavesView) -> None:
    seat = view["seat"]
    if not game.hints:
        raise BadInput(Message("Hints are off at this table."))
    if seat is None or seat not in game.hunters:
        raise BadInput(Message("Hints are for those who hunt."))
    if view["building"] or view["result"]:
        raise BadInput(Message("Hints are for the hunt, and it is not on."))
    if seat in (*view["solvers"], *view["resigned"]) or (
        view["players"][seat]["misses"] >= game.tries_each
    ):
        raise BadInput(Message("Hints are for the hunt, and yours is over."))


def hint(game: Waves, view: WavesView, step: Step, draft: Mine) -> Hint:
    """Returns the hint for one step. It may load the solver, and so take long."""
    check_allowed(game, view)
    if unknown := [gem.piece for gem in draft if gem.piece not in game.pieces]:
        raise BadInput(Message("This game has no {gem, gem}.", gem=gem_key(unknown[0])))
    answers = hunted_answers(game, view)
    if step == "conflict":
        return _fault_of_draft(draft, view) or _conflict(game.pieces, answers, draft)
    if step == "piece":
        return _certain_piece(game.pieces, answers, draft)
    if view["solvers"]:
        return _hint(Message("You have no question left: your last turn is a solution."))
    return _good_question(game.pieces, answers)


def next_deduction(game: Waves, view: WavesView, claimed: Collection[Fact]) -> Explanation:
    """Returns the simplest step beyond what the hunter has right. It loads the solver."""
    check_allowed(game, view)
    from prismbox.games.waves.explanation.steps import next_step

    answers = hunted_answers(game, view)
    # The sheet marks these by itself.
    empty = [Empty(CELLS[each.question]) for each in answers if each.colour == NOTHING]
    return next_step(game.pieces, answers, [*claimed, *empty])


def _hint(text: Message, question: str | None = None, gems: Mine = ()) -> Hint:
    return {"text": text, "question": question, "gems": as_data(gems)}


def _fault_of_draft(draft: Mine, view: WavesView) -> Hint | None:
    """Returns a hint that needs no answers: the draft is empty, illegal or already tried."""
    if not draft:
        return _hint(Message("Your sheet has no gem on it yet, so nothing conflicts."))
    if not is_legal(draft):
        gems = _minimal_fault(draft, lambda some: not is_legal(some))
        fault = broken_rules(gems)[0]
        text = Message("[the fault may follow a colon] In your draft, {fault}.", fault=fault)
        return _hint(text, gems=gems)
    for tried in map(from_data, view["solutions"]):
        if len(tried) == len(draft) and QuizMaster(draft).agrees_with(QuizMaster(tried).answers()):
            return _hint(Message("You have handed in this mine, or its twin, and it was wrong."))
    return None


def _conflict(pieces: tuple[str, ...], answers: list[Answer], draft: Mine) -> Hint:
    from prismbox.games.waves.solver.deduction import can_complete

    def is_ruled_out(given: list[Answer], gems: Mine) -> bool:
        return can_complete(pieces, given, gems) is False

    is_possible = can_complete(pieces, answers, draft)
    if is_possible and len(draft) == len(pieces):
        return _hint(Message("There is no conflict: your draft fits every answer so far."))
    if is_possible:
        return _hint(
            Message("As far as your draft goes, no conflict shows. It may still be wrong.")
        )
    master = QuizMaster(draft)
    # A misfit alone proves nothing, since a gem that is not yet placed could change the answer.
    misfits = (each for each in reversed(answers) if not master.agrees_with([each]))
    answer = next((each for each in misfits if is_ruled_out([each], draft)), None)
    if answer is None and is_possible is None:
        return _hint(
            Message("Whether your draft conflicts could not be worked out. Place another gem.")
        )
    gems = _minimal_fault(draft, lambda some: is_ruled_out([answer] if answer else answers, some))
    if answer is None:
        text = Message(
            "No mine that fits all the answers has {gems, list} where you have "
            "{count, plural, one {it} other {them}}.",
            gems=gems_named(gems),
            count=len(gems),
        )
        return _hint(text, gems=gems)
    text = Message(
        "[follows an answer] That cannot happen with {gems, list} where you have "
        "{count, plural, one {it} other {them}}.",
        gems=gems_named(gems),
        count=len(gems),
    )
    return _hint(sentences(answered(answer), text), answer.question, gems)


def _minimal_fault(draft: Mine, is_at_fault: Callable[[Mine], bool]) -> Mine:
    """Returns gems that are at fault together, and are not if any one of them is taken away."""
    for gem in draft:
        if is_at_fault((gem,)):
            return (gem,)
    for gem in draft:
        others = tuple(each for each in draft if each != gem)
        if len(others) > 1 and is_at_fault(others):
            draft = others
    return draft


def _good_question(pieces: tuple[str, ...], answers: list[Answer]) -> Hint:
    from prismbox.games.waves.solver.deduction import Deduction

    deduction = Deduction(pieces, answers)
    if deduction.is_solved:
        return _hint(Message("No question would tell you more: the answers settle the mine."))
    if (question := deduction.best_question) is None:
        return _hint(
            Message("A good question could not be worked out. Try a wave that you have not sent.")
        )
    text = Message(
        "{kind, select, wave {Send wave} other {Ask about cell}} {question, label}. "
        "Its answer is likely to tell you a lot.",
        kind=kind_of(question),
        question=question,
    )
    return _hint(text, question)


def _certain_piece(pieces: tuple[str, ...], answers: list[Answer], draft: Mine) -> Hint:
    from prismbox.games.waves.solver.deduction import Deduction

    certain, is_complete = Deduction(pieces, answers, wanted=200).certain_pieces()
    for gem in certain:
        if gem not in draft:
            text = Message(
                "The place of the {gem, gem} is certain: it is in {cells, label}.",
                gem=gem_key(gem.piece),
                cells=cells_under(gem),
            )
            return _hint(text, gems=(gem,))
    if certain and not is_complete:
        return _hint(Message("Whether another gem's place is certain could not be worked out."))
    if not is_complete:
        return _hint(Message("Whether any gem's place is certain could not be worked out."))
    if not certain:
        return _hint(Message("No gem's place is certain yet."))
    text = Message(
        "You already have every gem whose place is certain: {gems, list}.", gems=gems_named(certain)
    )
    return _hint(text)
