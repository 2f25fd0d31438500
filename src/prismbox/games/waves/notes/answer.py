"""Reads one line as an answer, or says why it is not one."""

import re
from collections.abc import Collection, Sequence
from itertools import dropwhile, groupby

from prismbox.engine.errors import BadInput, quoted
from prismbox.games.waves.board.grid import CELLS, ENTRIES
from prismbox.games.waves.board.questions import Answer
from prismbox.games.waves.components import ABSORBED, MIX_NAMED, MIXES, NOTHING, PIECES, TRANSPARENT
from prismbox.games.waves.notes.colours import PALE, colour_named, is_colour, no_such_colour
from prismbox.games.waves.notes.words import (
    looks_like_question,
    no_such_question,
    question_named,
    words_in,
)

WAVE_WORDS = {"wave", "ray", "beam", "laser"}
CELL_WORDS = {"cell", "square"}
FILLERS = {
    *("send", "sent", "ask", "asked", "about", "entry", "enters", "in", "from", "at", "it", "was"),
    *("to", "exit", "exits", "goes", "went", "comes", "came", "out", "holds", "the", "gem"),
    *("is", "bounced", "bounces", "colour", "color", "result", "answer"),
    *WAVE_WORDS,
    *CELL_WORDS,
}
RETURNS = {"back", "returned", "returns", "reflected", "same", "itself"}
NO_EXIT = "∅"
# What spreadsheets and databases put in an empty column.
BLANKS = [[NO_EXIT], ["n", "a"], ["na"], ["nan"], ["null"], ["nil"], ["none"]]
WAVE_COLOURS = [name for name in MIX_NAMED if name != ABSORBED]
COLOURLESS = MIXES[TRANSPARENT]
PIECE_ANSWERS = {"diamond": COLOURLESS, "black": ABSORBED}

# Text may be copied from the page: a log line starts with a name, and a listed answer ends with
# whether the draft fits it.
LOGGED = re.compile(r"^.{1,50} (?=sent wave |asked about )")
TICKED = re.compile(r"✓ fits\s*$|× draft:.*")
REMARK = re.compile(r"[(\[]([^()\[\]]*)[)\]][\s.,;|\"]*$")
UNFINISHED = re.compile(r"\+[\s?.,;|\"]{0,20}$")


def significant_words(line: str) -> list[str]:
    """Returns a line's words, without a leading bullet and without filler words."""
    words = words_in(TICKED.sub("", LOGGED.sub("", line)))
    words = list(dropwhile(lambda word: not word[0].isalnum(), words))
    return [
        word
        for before, word in zip(["", *words], words, strict=False)
        if word.lower() not in FILLERS or before.lower() == "no"
    ]


def is_answer(line: str) -> bool:
    try:
        read_answer(line, PIECES)
    except BadInput:
        return False
    return True


def read_answer(line: str, pieces: Collection[str]) -> Answer:
    if re.search(r"~~[^\s~>-]", line):
        raise BadInput("This answer is struck out. Delete it, or put # before it.")
    if UNFINISHED.search(line):
        raise BadInput("Its colour ends in '+'. An ingredient is missing.")
    if remark := REMARK.search(line):
        try:
            answer = _answer_in(line[: remark.start()], pieces)
        except BadInput:
            if any(map(is_colour, significant_words(line[: remark.start()]))):
                raise
            return _answer_in(line, pieces)
        words = words_in(remark[1])
        names_colour = any(is_colour(word) or word.lower() in PALE for word in words)
        if names_colour and colour_named(words) != answer.colour:
            raise BadInput(f"It has two colours: {answer.colour}, and {quoted(remark[1])}.")
        return answer
    return _answer_in(line, pieces)


def _answer_in(line: str, pieces: Collection[str]) -> Answer:
    said = {word.lower() for word in words_in(LOGGED.sub("", line))}
    first, *rest = _questions_first(significant_words(line)) or [line.strip()]
    if said & CELL_WORDS and rest and question_named(first + rest[0]) in CELLS:
        first += rest.pop(0)
    question = question_named(first)
    if question is None:
        raise no_such_question("label or cell", first)
    if question in ENTRIES:
        if said & CELL_WORDS:
            raise no_such_question("cell", first)
        return _wave(question, rest, pieces)
    if said & WAVE_WORDS:
        raise BadInput(f"{question} is a cell. For a wave, write its two labels apart.")
    return _cell(question, _without_blank(rest), pieces)


def _questions_first(words: list[str]) -> list[str]:
    """Moves a colour that comes before or between the labels to the end."""
    match [(is_one, list(run)) for is_one, run in groupby(words, looks_like_question)]:
        case [(False, colour), (True, labels)] if colour_named(colour):
            return [*labels, *colour]
        case [(True, [entry]), (False, colour), (True, [exit_])] if colour_named(colour):
            return [entry, exit_, *colour]
    return words


def _without_blank(words: Sequence[str]) -> Sequence[str]:
    for blank in BLANKS:
        if len(words) > len(blank) and [word.lower() for word in words[: len(blank)]] == blank:
            return words[len(blank) :]
    return words


def _wave(entry: str, words: Sequence[str], pieces: Collection[str]) -> Answer:
    if words == [NO_EXIT] or colour_named(_without_blank(words)) == ABSORBED:
        _need_blackbody(pieces)
        return Answer(entry, None, ABSORBED)
    if not words or colour_named(_without_blank(words)) or is_colour(words[0]):
        example = f"{entry} {entry} {colour_named(words) or 'red'}".replace(NOTHING, COLOURLESS)
        raise BadInput(
            f"Wave {entry} has no exit. Write its entry, exit and colour; "
            f"if it came back, as in {example!r}."
        )
    exit_ = entry if words[0].lower() in RETURNS else question_named(words[0])
    if exit_ not in ENTRIES:
        raise no_such_question("label", words[0])
    if not words[1:]:
        raise BadInput(f"Wave {entry} to {exit_} has no colour. If it met none, write transparent.")
    colour = colour_named(words[1:])
    if colour == ABSORBED:
        _need_blackbody(pieces)
        raise BadInput(f"An absorbed wave has no exit. Write '{entry} absorbed'.")
    cell = question_named(entry + exit_)
    if colour == NOTHING and words[1].lower() != "none" and cell in CELLS:
        raise BadInput(
            f"Apart, {entry} and {exit_} are a wave. For the cell, write '{cell} nothing'; "
            f"for the wave, '{entry} {exit_} transparent'."
        )
    if colour is None:
        _refuse_extra_labels(words[1:])
        raise no_such_colour("colour", words[1:], WAVE_COLOURS)
    return Answer(entry, exit_, COLOURLESS if colour == NOTHING else colour)


def _cell(cell: str, words: Sequence[str], pieces: Collection[str]) -> Answer:
    known = list(dict.fromkeys([NOTHING, *(MIXES[PIECES[piece].colour] for piece in pieces)]))
    if not words:
        raise BadInput(f"Cell {cell} has no answer. Write its colour, or nothing.")
    colour = PIECE_ANSWERS.get(" ".join(words).lower()) or colour_named(words)
    if colour in known:
        return Answer(cell, None, colour)
    typed = quoted(" ".join(words))
    if colour == ABSORBED and colour_named(words) == ABSORBED:
        _need_blackbody(pieces)
    if colour == COLOURLESS:
        raise BadInput(
            f"There is no cell answer {typed} without the diamond option. "
            "For an empty cell, write nothing."
        )
    if colour:
        raise BadInput(
            f"There is no cell answer {typed}: no gem has that colour. "
            f"For a wave, write its labels apart: {cell[0]} {cell[1:]}."
        )
    _refuse_extra_labels(words)
    raise no_such_colour("cell answer", words, known)


def _need_blackbody(pieces: Collection[str]) -> None:
    if "blackbody" not in pieces:
        raise BadInput("Nothing is absorbed without the blackbody option.")


def _refuse_extra_labels(words: Sequence[str]) -> None:
    if any(map(is_colour, words)) and (extra := next(filter(question_named, words), None)):
        raise BadInput(
            f"{quoted(extra)} is one label too many. Write one answer a line: "
            "a wave's entry, exit and colour, or a cell and its colour."
        )
