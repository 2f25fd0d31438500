"""Picks what to say of the facts that some answers prove, with a short reason where one exists.

A reason argues from the rules, and claims only facts that the solver has proved as well. Every gem
is convex, so a wave that can meet only one gem meets it only once.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from enum import IntEnum, auto
from functools import partial
from typing import NamedTuple

from prismbox.engine.messages import Message, sentences
from prismbox.games.waves.board.grid import CELLS, LEFT, LINES, TOP
from prismbox.games.waves.board.questions import Answer, QuizMaster
from prismbox.games.waves.components import NOTHING
from prismbox.games.waves.explanation import wording
from prismbox.games.waves.explanation.facts import (
    A_WHITE,
    WHITES,
    Empty,
    Fact,
    cells_in,
    gems_in,
    is_in,
    lines_in,
    lines_of,
    meetable,
)
from prismbox.games.waves.explanation.reports import Basis


class Idea(IntEnum):
    """The kinds of step, in the order in which a person is likely to see them."""

    CLEAR_WAVE = auto()
    EMPTY_CELL = auto()
    ONE_TURN = auto()
    KNOWN_ROUTE = auto()
    CAME_BACK = auto()
    PLACE = auto()
    FIRST_GEM = auto()
    CELLS = auto()
    LINE = auto()


class Claim(NamedTuple):
    idea: Idea
    facts: Sequence[Fact]
    text: Callable[[], Message]  # a search makes many claims, and only one is worded
    is_whole: bool = True  # otherwise the text gives only the premise, and a conclusion must follow


def claim_for(
    pieces: Sequence[str], answers: Sequence[Answer], known: Collection[Fact], new: Sequence[Fact]
) -> Claim:
    """Returns the plainest claim among the new facts, of which there must be one."""
    if len(answers) == 1:
        for claim in _reasoned(pieces, answers[0], known, new):
            if claim.facts:
                return claim
    opening = partial(wording.premise_with_colours, answers)
    if gems := gems_in(new):
        for gem in gems:
            if len(answers) > 1 and all(meetable(pieces, each) == [gem.piece] for each in answers):
                why = partial(wording.only_one_gem, answers, gem.piece)
                return Claim(Idea.PLACE, [gem], why, False)
        # A gem that the waves could meet is easier to follow than one that they only crowd out.
        met = [piece for each in answers for piece in meetable(pieces, each)]
        gem = max(gems, key=lambda each: met.count(each.piece))
        return Claim(Idea.PLACE, [gem], opening, False)
    if cells := cells_in(new):
        return Claim(Idea.CELLS, [*map(Empty, cells)], opening, False)
    return Claim(Idea.LINE, _one_gems_lines(answers, new), opening, False)


def in_words(claim: Claim, answers: Sequence[Answer], basis: tuple[Basis, ...]) -> Message:
    """Says the claim, and all that it builds on."""
    # That reason speaks only of gems, so it is not the whole truth if empty cells are needed too.
    if claim.idea is Idea.KNOWN_ROUTE and "cells" in basis:
        return sentences(wording.premise(answers), wording.conclusion(claim.facts, basis))
    if claim.is_whole:
        return claim.text()
    return sentences(claim.text(), wording.conclusion(claim.facts, basis))


def _reasoned(
    pieces: Sequence[str], answer: Answer, known: Collection[Fact], new: Sequence[Fact]
) -> Iterator[Claim]:
    """Yields the claims that have a reason. One with no facts does not apply."""
    label, exit_, colour = answer
    if colour == NOTHING:
        cell = [each for each in new if each == Empty(CELLS[label])]
        yield Claim(Idea.EMPTY_CELL, cell, partial(wording.empty_cell, label))
    if not answer.is_wave:
        return
    if QuizMaster(()).answer(label) == answer:
        yield _clear_wave(pieces, answer, new)
        return
    yield from _known_route(answer, known, new)
    met = meetable(pieces, answer)
    if len(met) == 1 and exit_ == label:
        yield _came_back(answer, met[0], new)
    elif len(met) == 1 and exit_:
        yield _one_turn(answer, exit_, met[0], new)
    if not gems_in(new):
        yield from _first_gem(answer, met, known, new)


def _clear_wave(pieces: Sequence[str], answer: Answer, new: Sequence[Fact]) -> Claim:
    cells = [each for each in map(Empty, LINES[answer.question]) if each in new]
    return Claim(Idea.CLEAR_WAVE, cells, partial(wording.clear_wave, answer, "diamond" in pieces))


def _known_route(answer: Answer, known: Collection[Fact], new: Sequence[Fact]) -> Iterator[Claim]:
    gems = gems_in(known)
    given, route = QuizMaster(gems).trace(answer.question)
    unknown = set(route) - set(cells_in(known)) - {cell for gem in gems for cell in gem.sides}
    if given == answer and unknown <= set(cells_in(new)):
        cells = [Empty(cell) for cell in cells_in(new) if cell in unknown]
        yield Claim(Idea.KNOWN_ROUTE, cells, partial(wording.known_route, answer, unknown))


def _came_back(answer: Answer, piece: str, new: Sequence[Fact]) -> Claim:
    line = lines_of(answer)[0]
    text = partial(wording.came_back, answer, piece, line)
    if placed := [each for each in gems_in(new) if each.piece == piece]:
        return Claim(Idea.CAME_BACK, placed, text, False)
    lines = [each for each in lines_in(new) if (each.gem, each.line) == (piece, line)]
    return Claim(Idea.CAME_BACK, lines, text)


def _one_turn(answer: Answer, exit_: str, piece: str, new: Sequence[Fact]) -> Claim:
    ways = LINES[answer.question], LINES[exit_]
    [turn] = set(ways[0]) & set(ways[1])
    text = partial(wording.one_turn, answer, piece, turn)
    if placed := [each for each in gems_in(new) if each.piece == piece]:
        return Claim(Idea.ONE_TURN, placed, text, False)
    cells = [cell for way in ways for cell in way[: way.index(turn)] if Empty(cell) in new]
    crossing = LEFT[turn[1]], TOP[turn[0]]
    lines = [each for each in lines_in(new) if each.gem == piece and each.line in crossing]
    return Claim(Idea.ONE_TURN, [*map(Empty, cells), *lines], partial(text, cells))


def _first_gem(
    answer: Answer, met: Sequence[str], known: Collection[Fact], new: Sequence[Fact]
) -> Iterator[Claim]:
    """A wave that is not clear meets a gem in the line of each of its ends."""
    own = [each for line in lines_of(answer) for each in lines_in(new) if each.line == line]
    if set(met) == set(WHITES) and (white := [each for each in own if each.gem == A_WHITE]):
        lines = [each.line for each in white]
        yield Claim(Idea.FIRST_GEM, white, partial(wording.only_white, answer, lines))
    for fact in own:
        elsewhere = {each.piece for each in gems_in(known) if not is_in(each, fact.line)}
        if set(met) - elsewhere <= set(fact.pieces) and set(met) & elsewhere:
            yield Claim(Idea.FIRST_GEM, [fact], partial(wording.others_elsewhere, answer, fact))


def _one_gems_lines(answers: Sequence[Answer], new: Sequence[Fact]) -> list[Fact]:
    """Returns one gem's lines. Those of these answers are the easiest to see."""
    own = {line for each in answers for line in lines_of(each)}
    first = min(lines_in(new), key=lambda each: (each.line not in own, each.gem == A_WHITE))
    # A white gem in a row and one in a column need not be the same.
    if first.gem == A_WHITE:
        return [first]
    return [each for each in lines_in(new) if each.gem == first.gem]
