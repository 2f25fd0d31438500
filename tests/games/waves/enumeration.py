"""Small cases, and their mines as plain Python finds them, with none of the solver's code."""

from prismbox.games.waves.board.geometry import cell_bits, placement_list
from prismbox.games.waves.board.grid import CELLS, ENTRIES
from prismbox.games.waves.board.mine import from_data, is_legal
from prismbox.games.waves.board.questions import QuizMaster
from prismbox.games.waves.components import NOTHING, pieces_in_play
from prismbox.games.waves.notes import read_notes

BASE = pieces_in_play(False, False)
SEVEN = pieces_in_play(True, True)


def answers_in(notes, pieces=BASE):
    return [note.answer for note in read_notes(notes, pieces)]


def answers_of(mine, questions):
    return [QuizMaster(from_data(mine)).answer(each) for each in questions]


def notes_of(answers):
    return "\n".join(map(str, answers))


def small_case(mine, rng, cells=66, waves=1):
    """So many cells are known that every way to place the pieces can be tried."""
    master = QuizMaster(mine)
    questions = rng.sample(list(CELLS), cells) + rng.sample(list(ENTRIES), waves)
    return [master.answer(question) for question in questions]


def enumerated(pieces, answers):
    cells = {CELLS[each.question]: each.colour for each in answers if not each.is_wave}
    empty = cell_bits(cell for cell, colour in cells.items() if colour == NOTHING)
    mines = [()]
    for piece in pieces:
        places = [
            place
            for place in placement_list(piece)
            if not place.footprint & empty
            and QuizMaster([place]).agrees_with(
                each for each in answers if CELLS.get(each.question) in place.sides
            )
        ]
        mines = [(*mine, place) for mine in mines for place in places if is_legal((*mine, place))]
    return [mine for mine in mines if QuizMaster(mine).agrees_with(answers)]
