"""A game's review: each question's bits beside the best one's, and when the mine became certain."""

from collections.abc import Sequence
from typing import cast

from prismbox.engine.data import Seat
from prismbox.engine.hooks.insight import Insight, Remark, Turn, remark
from prismbox.engine.messages import Message, sentences
from prismbox.games.waves.board.questions import QUESTIONS, Answer, action_for, kind_of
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
            remarks.append(_certainty(turn, len(answers)))

    if deduction is None:
        summary = Message("No question was asked.")
    elif certain_after is None:
        summary = _never_certain(deduction)
    else:
        summary = _certain_after(certain_after, was_open, name, needless)
    return {
        "title": Message("Each question beside the best"),
        "summary": summary,
        "caption": Message(
            "[“each” is a question] The bits that each promised, and the best. "
            "A bit halves the mines that fit."
        ),
        "remarks": remarks,
    }


def _certainty(turn: Turn, answers: int) -> Remark:
    text = Message(
        "After {count, plural, one {# answer} other {# answers}}, only this mine fitted, or a "
        "twin.",
        count=answers,
    )
    return remark(turn, Message("The mine was certain"), text, "★")


def _certain_after(answers: int, was_open: bool, name: str, needless: int) -> Message:
    when = Message(
        "The mine was certain after {count, plural, one {# answer} other {# answers}}.",
        count=answers,
    )
    more = Message(
        "[more questions] "
        "{count, plural, =0 {{who, player} asked no more.} other {{who, player} asked # more.}}",
        who=name,
        count=needless,
    )
    doubt = Message(
        "[whether the mine was certain] Whether it was so sooner could not be worked out."
    )
    return sentences(when, more, None if was_open else doubt)


def _never_certain(deduction: Deduction) -> Message:
    if not deduction.is_open:
        return Message("Whether the mine was ever certain could not be worked out.")
    return Message(
        "The mine was never certain: {exact, select, "
        "true {{count, plural, one {# mine} other {# mines}} still fitted.} "
        "other {about {count, plural, one {# mine} other {# mines}} still fitted.}}",
        exact=deduction.survey.exact,
        count=_shown_count(deduction),
    )


def _question(turn: Turn, before: Deduction, after: Deduction) -> Remark:
    kind, question = turn.action.split()
    label = Message(
        "{kind, select, wave {Wave} other {Cell}} {question, label}", kind=kind, question=question
    )
    if not (before.is_open or before.is_solved):
        text = Message(
            "What {kind, select, wave {wave} other {cell}} {question, label} promised could not be "
            "worked out.",
            kind=kind,
            question=question,
        )
        return {**remark(turn, label, sentences(text, _left(after)), "?"), "played": turn.action}
    bits, most = float(before.bits[QUESTIONS.index(question)]), float(before.bits.max())
    shown_bits, shown_most = round(bits, 1), round(most, 1)
    best = None if shown_bits == shown_most else before.best_question
    if before.is_solved:
        text = Message(
            "{kind, select, wave {Wave} other {Cell}} {question, label} could tell nothing: the "
            "mine was certain.",
            kind=kind,
            question=question,
        )
    else:
        promised = Message(
            "{kind, select, wave {Wave} other {Cell}} {question, label} promised "
            "{bits, number, ::.0} bits.",
            kind=kind,
            question=question,
            bits=shown_bits,
        )
        text = sentences(promised, _beside(best, shown_most), _left(after))
    figure = Message(
        "[a question's bits, and the best one's] {bits, number, ::.0} of {most, number, ::.0}",
        bits=shown_bits,
        most=shown_most,
    )
    made = remark(turn, label, text, figure, min(bits / FULL_BAR, 1))
    made["best"], made["played"] = min(most / FULL_BAR, 1), turn.action
    made["better"] = action_for(best) if best else None
    return made


def _beside(best: str | None, bits: float) -> Message:
    if best is None:
        return Message("[no other question] None was better.")
    return Message(
        "[the best question] The best, {kind, select, wave {wave} other {cell}} {question, label}, "
        "had {bits, number, ::.0}.",
        kind=kind_of(best),
        question=best,
        bits=bits,
    )


def _left(deduction: Deduction) -> Message:
    if deduction.survey.is_unknown:
        return Message("[“it” is a question] How many mines it left could not be worked out.")
    return Message(
        "[“it” is a question] {exact, select, "
        "true {It left {count, plural, one {# mine} other {# mines}}.} "
        "other {It left about {count, plural, one {# mine} other {# mines}}.}}",
        exact=deduction.survey.exact,
        count=_shown_count(deduction),
    )


def _shown_count(deduction: Deduction) -> int:
    """Returns how many mines fit. An estimate is rounded to two significant figures."""
    count = deduction.survey.count
    return count if deduction.survey.exact else round(count, 2 - len(str(count)))
