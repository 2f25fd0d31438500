"""Reads one line as an answer, or says why it is not one."""

import re
from collections.abc import Collection, Sequence
from itertools import groupby

from prismbox.engine.errors import BadInput, quoted
from prismbox.engine.messages import Message, sentences
from prismbox.games.waves.board.grid import CELLS, ENTRIES
from prismbox.games.waves.board.questions import Answer
from prismbox.games.waves.components import ABSORBED, MIX_NAMED, MIXES, NOTHING, PIECES, TRANSPARENT
from prismbox.games.waves.notes.colours import (
    DIAMOND,
    JOINERS,
    NONE,
    PALE,
    colour_advice,
    colour_named,
    is_colour,
    languages_of,
    meaning_of,
    refuse_ambiguous,
)
from prismbox.games.waves.notes.phrases import (
    CELL_WORDS,
    RETURNS,
    WAVE_WORDS,
    significant_words,
    words_said,
)
from prismbox.games.waves.notes.vocabulary import ENGLISH, key_of
from prismbox.games.waves.notes.words import (
    label_advice,
    labels_apart,
    looks_like_question,
    question_named,
)

NO_EXIT = "∅"
# What spreadsheets and databases put in an empty column.
BLANKS = [[NO_EXIT], ["n", "a"], ["na"], ["nan"], ["null"], ["nil"], *([word] for word in NONE)]
WAVE_COLOURS = [name for name in MIX_NAMED if name != ABSORBED]
COLOURLESS = MIXES[TRANSPARENT]
PIECE_ANSWERS = {DIAMOND: COLOURLESS, "black": ABSORBED}

REMARK = re.compile(r"[(\[]([^()\[\]]*)[)\]][\s.,;|\"]*$")
UNFINISHED = re.compile(r"\+[\s?.,;|\"]{0,20}$")


def is_answer(line: str) -> bool:
    try:
        read_answer(line, PIECES)
    except BadInput:
        return False
    return True


def read_answer(line: str, pieces: Collection[str]) -> Answer:
    if re.search(r"~~[^\s~>-]", line):
        raise BadInput(Message("This answer is struck out. Delete it, or put # before it."))
    if UNFINISHED.search(line):
        raise BadInput(Message("Its colour ends in '+'. An ingredient is missing."))
    if not (remark := REMARK.search(line)):
        return _answer_in(line, pieces)
    before = line[: remark.start()]
    try:
        answer = _answer_in(before, pieces)
    except BadInput:
        if any(map(is_colour, significant_words(before))):
            raise
        return _answer_in(line, pieces)
    words = words_said(remark[1])
    colours = [word for word in words if is_colour(word) or key_of(word) in PALE]
    if _are_meant(colours, before) and colour_named(words) != answer.colour:
        raise BadInput(
            Message(
                "It has two colours: {colour, colour}, and {other, label}.",
                colour=answer.colour,
                other=quoted(remark[1]),
            )
        )
    return answer


def _are_meant(colours: Sequence[str], answer: str) -> bool:
    """A remark's colours count unless they are in a third language, as in `red (Rosa)`."""
    spoken = {ENGLISH, *languages_of(words_said(answer))}
    return any(spoken & (languages_of([word]) or spoken) for word in colours)


def _answer_in(line: str, pieces: Collection[str]) -> Answer:
    said = set(map(key_of, words_said(line)))
    first, *rest = _questions_first(significant_words(line)) or [line.strip()]
    if said & CELL_WORDS and rest and question_named(first + rest[0]) in CELLS:
        first += rest.pop(0)
    question = question_named(first)
    if question is None:
        refuse_ambiguous([first])
        problem = Message("There is no label or cell {word, label}.", word=quoted(first))
        raise BadInput(sentences(problem, label_advice(first)))
    if question in ENTRIES:
        if said & CELL_WORDS:
            problem = Message("There is no cell {word, label}.", word=quoted(first))
            raise BadInput(sentences(problem, label_advice(first)))
        return _wave(question, _with_exit(question, rest), pieces)
    if said & WAVE_WORDS:
        raise BadInput(
            Message(
                "{cell, label} is a cell. For a wave, write its two labels apart.", cell=question
            )
        )
    return _cell(question, _without_blank(rest), pieces)


def _questions_first(words: Sequence[str]) -> Sequence[str]:
    """Moves a colour that comes before or between the labels to the end."""
    match [(is_one, list(run)) for is_one, run in groupby(words, is_place)]:
        case [(False, colour), (True, labels)] if colour_named(colour):
            return [*labels, *colour]
        case [(True, [entry]), (False, colour), (True, [exit_])] if colour_named(colour):
            return [entry, exit_, *colour]
    return words


def is_place(word: str) -> bool:
    """Returns whether the word is meant as a label or a cell. The `y` of Spanish is not."""
    return looks_like_question(word) and key_of(word) not in JOINERS


def _with_exit(entry: str, words: list[str]) -> list[str]:
    """Puts the entry in place of the words for coming back, before the colour or after it."""
    rest = [word for word in words if key_of(word) not in RETURNS]
    if rest == words or not (
        key_of(words[0]) in RETURNS or (key_of(words[-1]) in RETURNS and colour_named(rest))
    ):
        return words
    # The label may be said as well, as in `3 came back to 3`.
    return rest if rest and question_named(rest[0]) == entry else [entry, *rest]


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
        raise BadInput(
            Message(
                "Wave {entry, label} has no exit. Write its entry, exit and colour; if it came "
                "back, as in ''{entry, label} {entry, label} {colour, colour}''.",
                entry=entry,
                colour=(colour_named(words) or "red").replace(NOTHING, COLOURLESS),
            )
        )
    exit_ = question_named(words[0])
    if exit_ not in ENTRIES:
        problem = Message("There is no label {word, label}.", word=quoted(words[0]))
        raise BadInput(sentences(problem, label_advice(words[0])))
    return Answer(entry, exit_, _wave_colour(entry, exit_, words[1:], pieces))


def _wave_colour(entry: str, exit_: str, words: Sequence[str], pieces: Collection[str]) -> str:
    if not words:
        raise BadInput(
            Message(
                "Wave {entry, label} to {exit, label} has no colour. "
                "If it met none, write {colour, colour}.",
                entry=entry,
                exit=exit_,
                colour=COLOURLESS,
            )
        )
    colour = colour_named(words)
    if colour == ABSORBED:
        _need_blackbody(pieces)
        raise BadInput(
            Message(
                "An absorbed wave has no exit. Write ''{entry, label} {absorbed, colour}''.",
                entry=entry,
                absorbed=ABSORBED,
            )
        )
    cell = question_named(entry + exit_)
    if colour == NOTHING and key_of(words[0]) not in NONE and cell in CELLS:
        raise BadInput(
            Message(
                "Apart, {entry, label} and {exit, label} are a wave. For the cell, write "
                "''{cell, label} {nothing, colour}''; for the wave, "
                "''{entry, label} {exit, label} {transparent, colour}''.",
                entry=entry,
                exit=exit_,
                cell=cell,
                nothing=NOTHING,
                transparent=COLOURLESS,
            )
        )
    if colour is None:
        _refuse_unclear(words)
        problem = Message("There is no colour {words, label}.", words=quoted(" ".join(words)))
        raise BadInput(sentences(problem, colour_advice(words, WAVE_COLOURS)))
    return COLOURLESS if colour == NOTHING else colour


def _cell(cell: str, words: Sequence[str], pieces: Collection[str]) -> Answer:
    known = list(dict.fromkeys([NOTHING, *(MIXES[PIECES[piece].colour] for piece in pieces)]))
    if not words:
        raise BadInput(
            Message(
                "Cell {cell, label} has no answer. Write its colour, or {nothing, colour}.",
                cell=cell,
                nothing=NOTHING,
            )
        )
    colour = PIECE_ANSWERS.get(meaning_of(words) or "") or colour_named(words)
    if colour in known:
        return Answer(cell, None, colour)
    typed = quoted(" ".join(words))
    if colour == ABSORBED and colour_named(words) == ABSORBED:
        _need_blackbody(pieces)
    if colour == COLOURLESS:
        raise BadInput(
            Message(
                "There is no cell answer {words, label} without the diamond option. "
                "For an empty cell, write {nothing, colour}.",
                words=typed,
                nothing=NOTHING,
            )
        )
    if colour:
        problem = Message(
            "There is no cell answer {words, label}: no gem has that colour.", words=typed
        )
        raise BadInput(sentences(problem, labels_apart(cell[0], cell[1:])))
    _refuse_unclear(words)
    problem = Message("There is no cell answer {words, label}.", words=typed)
    raise BadInput(sentences(problem, colour_advice(words, known)))


def _need_blackbody(pieces: Collection[str]) -> None:
    if "blackbody" not in pieces:
        raise BadInput(Message("Nothing is absorbed without the blackbody option."))


def _refuse_unclear(words: Sequence[str]) -> None:
    """Refuses a colour that has two meanings, or a label among its words."""
    refuse_ambiguous(words)
    if any(map(is_colour, words)) and (extra := next(filter(question_named, words), None)):
        raise BadInput(
            Message(
                "{word, label} is one label too many. Write one answer a line: "
                "a wave's entry, exit and colour, or a cell and its colour.",
                word=quoted(extra),
            )
        )
