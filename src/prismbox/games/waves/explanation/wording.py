"""The sentences of a step: what was answered, a reason, and what follows."""

from collections.abc import Collection, Sequence

from prismbox.engine.messages import Message, sentences
from prismbox.games.waves.board.geometry import Placement
from prismbox.games.waves.board.grid import CELL_NAMES, LEFT
from prismbox.games.waves.board.questions import Answer
from prismbox.games.waves.components import (
    ABSORBED,
    BLUE,
    MIX_NAMED,
    MIXES,
    RED,
    TRANSPARENT,
    WHITE,
    YELLOW,
    Point,
)
from prismbox.games.waves.explanation.facts import (
    A_WHITE,
    Fact,
    InLine,
    cells_in,
    gems_in,
    lines_in,
    lines_of,
)
from prismbox.games.waves.explanation.names import (
    MAX_RUNS,
    cells_under,
    empty_cells_named,
    gem_key,
    gems_named,
    line_named,
    runs_of,
)
from prismbox.games.waves.explanation.reports import Basis, Ending

# A cell that gives one of these answers can hold only one piece.
HELD = {MIXES[TRANSPARENT]: "diamond", ABSORBED: "blackbody"}
ENDINGS: dict[Ending, Message] = {
    "solved": Message("Every gem has its place, and that is the solution."),
    "open": Message("The answers so far empty no more cells, and fix no more gems."),
    "contradiction": Message("No mine gives all these answers, so at least one is wrong."),
    "unknown": Message(
        "Whether anything more follows could not be worked out. Another answer will help."
    ),
}

# What was answered


def answered(answer: Answer) -> Message:
    question, exit_, colour = answer
    if not answer.is_wave:
        return Message(
            "Cell {cell, label} answered {colour, colour}.", cell=question, colour=colour
        )
    if exit_ is None:
        return Message("Wave {entry, label} was absorbed.", entry=question)
    return Message(
        "Wave {entry, label} came out at {exit, label}, {colour, colour}.",
        entry=question,
        exit=exit_,
        colour=colour,
    )


def heard(answer: Answer) -> Message:
    """As `answered`, but says what the answer means where that is plain."""
    question, exit_, colour = answer
    if not answer.is_wave and colour in HELD:
        return Message("Cell {cell, label} holds the {gem, gem}.", cell=question, gem=HELD[colour])
    if exit_ == question:
        return Message(
            "Wave {entry, label} came back, {colour, colour}.", entry=question, colour=colour
        )
    return answered(answer)


def premise(answers: Sequence[Answer]) -> Message:
    if len(answers) == 1:
        return heard(answers[0])
    if not answers:
        return Message("[the free space on the grid] Look at the room that is left.")
    if all(each.is_wave for each in answers):
        entries = [each.question for each in answers]
        return Message("Take waves {entries, label} together.", entries=entries)
    questions = [
        Message("[one of a list, after “Take”] wave {entry, label}", entry=each.question)
        if each.is_wave
        else Message("[one of a list, after “Take”] cell {cell, label}", cell=each.question)
        for each in answers
    ]
    return Message("[consider these answers] Take {questions, list} together.", questions=questions)


def premise_with_colours(answers: Sequence[Answer]) -> Message:
    """Adds what the colour of a lone wave is made of, if it has one."""
    mix = MIX_NAMED[answers[0].colour] if len(answers) == 1 and answers[0].is_wave else TRANSPARENT
    met = [MIXES[each] for each in (RED, YELLOW, BLUE, WHITE) if each & mix]
    if not met:
        return premise(answers)
    made_of = (
        Message("[“it” is a wave] So it met all four colours.")
        if len(met) == 4
        else Message("[“it” is a wave] So it met {met, colour}, and no other colour.", met=met)
    )
    return sentences(premise(answers), made_of)


# Reasons, each after the answers that it argues from


def empty_cell(cell: str) -> Message:
    return Message("Cell {cell, label} answered nothing, so it is empty.", cell=cell)


def clear_wave(answer: Answer, has_diamond: bool) -> Message:
    entry, exit_, _ = answer
    [line] = lines_of(answer)
    axis = "row" if line in LEFT else "column"
    if has_diamond:
        return Message(
            "Wave {entry, label} came straight out at {exit, label} with no colour. Even the "
            "diamond would have turned it, so it met no gem: "
            "{axis, select, row {row} other {column}} {line, label} is empty.",
            entry=entry,
            exit=exit_,
            axis=axis,
            line=line,
        )
    return Message(
        "Wave {entry, label} came straight out at {exit, label} with no colour, so it met no gem: "
        "{axis, select, row {row} other {column}} {line, label} is empty.",
        entry=entry,
        exit=exit_,
        axis=axis,
        line=line,
    )


def known_route(answer: Answer, cells: Collection[Point]) -> Message:
    why = Message(
        "[follows a wave's answer] The gems placed so far give just that, and another on its "
        "route would spoil it. So no gem is in {cells, list, or}.",
        cells=empty_cells_named(cells),
    )
    return sentences(heard(answer), why)


def came_back(answer: Answer, piece: str, line: str) -> Message:
    why = Message(
        "[“it” is a wave] So it met only the {gem, gem}, on a flat side, in {line, list}.",
        gem=gem_key(piece),
        line=line_named(line),
    )
    return sentences(heard(answer), why)


def one_turn(answer: Answer, piece: str, turn: Point, crossed: Collection[Point] = ()) -> Message:
    why = Message(
        "[“it” is a wave] So it met only the {gem, gem}, and turned once, in {cell, label}.",
        gem=gem_key(piece),
        cell=CELL_NAMES[turn],
    )
    if not crossed:
        return sentences(heard(answer), why)
    empty = Message(
        "[a wave's way] On its way, no gem is in {cells, list, or}.",
        cells=empty_cells_named(crossed),
    )
    return sentences(heard(answer), why, empty)


def only_white(answer: Answer, lines: Sequence[str]) -> Message:
    first, *others = map(line_named, lines)
    if others:
        why = Message(
            "[“it” is a wave] So it met only white: there is a white gem in {first, list}, and "
            "also in {second, list}.",
            first=first,
            second=others[0],
        )
    else:
        why = Message(
            "[“it” is a wave] So it met only white: there is a white gem in {line, list}.",
            line=first,
        )
    return sentences(heard(answer), why)


def others_elsewhere(answer: Answer, fact: InLine) -> Message:
    why = Message(
        "[“it” is a wave] It met a gem in {line, list}. The others that its colour allows are "
        "placed elsewhere, so that is {either, select, true {a white gem} other {the {gem, gem}}}.",
        line=line_named(fact.line),
        either=fact.gem == A_WHITE,
        gem=gem_key(fact.gem),
    )
    return sentences(heard(answer), why)


def only_one_gem(answers: Sequence[Answer], piece: str) -> Message:
    why = Message(
        "[“they” are waves] By their colour, they can have met only the {gem, gem}.",
        gem=gem_key(piece),
    )
    return sentences(premise(answers), why)


# What follows


def conclusion(facts: Sequence[Fact], basis: Sequence[Basis]) -> Message:
    """Says what follows: one gem's place, or else some empty cells, or else one gem's lines."""
    known = "both" if len(basis) > 1 else next(iter(basis), "nothing")
    if gems := gems_in(facts):
        return _one_place(gems[0], known)
    if cells := cells_in(facts):
        return _no_room(cells, known)
    return _part_in(lines_in(facts), known)


def _one_place(gem: Placement, known: str) -> Message:
    return Message(
        "{known, select, "
        "cells {With the cells known to be empty, that leaves one place for the {gem, gem}: "
        "{cells, label}.} "
        "gems {With the gems placed so far, that leaves one place for the {gem, gem}: "
        "{cells, label}.} "
        "both {With all that is known so far, that leaves one place for the {gem, gem}: "
        "{cells, label}.} "
        "other {That leaves one place for the {gem, gem}: {cells, label}.}}",
        known=known,
        gem=gem_key(gem.piece),
        cells=cells_under(gem),
    )


def _no_room(cells: Collection[Point], known: str) -> Message:
    return Message(
        "{known, select, "
        "cells {With the cells known to be empty, that leaves no room for a gem in "
        "{cells, list, or}.} "
        "gems {With the gems placed so far, that leaves no room for another in {cells, list, or}.} "
        "both {With all that is known so far, that leaves no room for a gem in {cells, list, or}.} "
        "other {That leaves no room for a gem in {cells, list, or}.}}",
        known=known,
        cells=empty_cells_named(cells),
    )


def _part_in(facts: Sequence[InLine], known: str) -> Message:
    gem, lines = facts[0].gem, [line_named(each.line) for each in facts]
    if gem == A_WHITE:
        return Message(
            "{known, select, "
            "cells {With the cells known to be empty, that puts part of a white gem in "
            "{lines, list}.} "
            "gems {With the gems placed so far, that puts part of a white gem in {lines, list}.} "
            "both {With all that is known so far, that puts part of a white gem in {lines, list}.} "
            "other {That puts part of a white gem in {lines, list}.}}",
            known=known,
            lines=lines,
        )
    return Message(
        "{known, select, "
        "cells {With the cells known to be empty, that puts part of the {gem, gem} in "
        "{lines, list}.} "
        "gems {With the gems placed so far, that puts part of the {gem, gem} in {lines, list}.} "
        "both {With all that is known so far, that puts part of the {gem, gem} in {lines, list}.} "
        "other {That puts part of the {gem, gem} in {lines, list}.}}",
        known=known,
        gem=gem_key(gem),
        lines=lines,
    )


def then_empty(cells: Collection[Point]) -> Message:
    runs = runs_of(cells)
    if len(runs) <= MAX_RUNS:
        return Message("Now no gem can be in {cells, list, or}.", cells=runs)
    return Message(
        "Now {count, plural, one {# more cell} other {# more cells}} must be empty.",
        count=len(cells),
    )


def choice(gems: Collection[Placement]) -> Message:
    return Message(
        "There is more than one way to place {gems, list}, but no question could tell them apart. "
        "Each is right, and this is one.",
        gems=gems_named(gems),
    )
