"""A game's review: each question's bits beside the best one's, and when the mine became certain."""

from collections.abc import Sequence
from typing import cast

from prismbox.engine.data import Seat
from prismbox.engine.errors import counted
from prismbox.engine.hooks.insight import Insight, Remark, Turn, remark
from prismbox.games.waves.board.questions import QUESTIONS, Answer, action_for
from prismbox.games.waves.rules import WavesState
from prismbox.games.waves.solver.deduction import Deduction

# The bits that fill a bar. Every game has the same scale, so that reviews can be compared.
FULL_BAR = 8


def insight(turns: Sequence[Turn], seat: Seat, name: str) -> Insight:
    remarks: list[Remark] = []
    answers: list[Answer] = []
    deduction, certain_after, needless, was_open = None, None, 0, True
    for turn in turns:
        state = cast(WavesState, turn.after)
        asked, pieces = state.asked[state.game.hunted_by(seat)], state.game.pieces
        if len(asked) == len(answers):
            continue
        before = deduction or Deduction(pieces, [])
        answers = [each.answer for each in asked]
        deduction = before if before.is_solved else Deduction(pieces, answers)
        if turn.seat == seat:
            remarks.append(_question(turn, before, deduction))
            needless += before.is_solved
        if deduction.is_solved and certain_after is None:
            certain_after, was_open = len(answers), before.is_open
            text = f"After {counted(len(answers), 'answer')}, only this mine fitted, or a twin."
            remarks.append(remark(turn, "The mine was certain", text, "★"))

    if deduction is None:
        summary = "No question was asked."
    elif certain_after is None and deduction.is_open:
        summary = f"The mine was never certain: {_mines(deduction)} still fitted."
    elif certain_after is None:
        summary = "Whether the mine was ever certain could not be worked out."
    else:
        more = f"{name} asked {needless} more." if needless else f"{name} asked no more."
        summary = f"The mine was certain after {counted(certain_after, 'answer')}. {more}"
        summary += "" if was_open else " Whether it was so sooner could not be worked out."
    return {
        "title": "Each question beside the best",
        "summary": summary,
        "caption": "The bits that each promised, and the best. A bit halves the mines that fit.",
        "remarks": remarks,
    }


def _question(turn: Turn, before: Deduction, after: Deduction) -> Remark:
    label = turn.action[0].upper() + turn.action[1:]
    if not (before.is_open or before.is_solved):
        text = f"What {turn.action} promised could not be worked out. {_left(after)}"
        return {**remark(turn, label, text, "?"), "played": turn.action}
    bits = float(before.bits[QUESTIONS.index(turn.action.split()[1])])
    most = float(before.bits.max())
    best = None if f"{bits:.1f}" == f"{most:.1f}" else before.best_question
    if before.is_solved:
        text = f"{label} could tell nothing: the mine was certain."
    else:
        beside = f"The best, {action_for(best)}, had {most:.1f}." if best else "None was better."
        text = f"{label} promised {bits:.1f} bits. {beside} {_left(after)}"
    made = remark(turn, label, text, f"{bits:.1f} of {most:.1f}", min(bits / FULL_BAR, 1))
    made["best"], made["played"] = min(most / FULL_BAR, 1), turn.action
    made["better"] = action_for(best) if best else None
    return made


def _left(deduction: Deduction) -> str:
    if deduction.survey.is_unknown:
        return "How many mines it left could not be worked out."
    return f"It left {_mines(deduction)}."


def _mines(deduction: Deduction) -> str:
    count = deduction.survey.count
    if deduction.survey.exact:
        return f"{count:,} {'mine' if count == 1 else 'mines'}"
    return f"about {float(f'{count:.2g}'):,.0f} mines"
