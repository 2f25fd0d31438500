"""Plays Waves at the page: reads the answers there, and arranges gems by touch."""

import re

from prismbox.games.waves.board.geometry import corners_in, shape_with
from prismbox.games.waves.board.grid import CELL_NAMES
from prismbox.games.waves.board.questions import Answer, QuizMaster
from prismbox.games.waves.components import pieces_in_play
from prismbox.games.waves.solver.solver import Solver
from tests.browser.users.visitor import middle

PIECES = pieces_in_play(diamond=False, blackbody=False)
FEWEST_ANSWERS = 6
MOST_MINES = 30


def answers_on(page):
    rows = page.locator(".answers button").evaluate_all(
        "rows => rows.map(row => [row.children[0].textContent, row.children[2].textContent])"
    )
    split = [(asked.split(), colour) for asked, colour in reversed(rows)]
    return [Answer(words[0], words[2] if words[1:] else None, colour) for words, colour in split]


def gem(page, piece):
    return page.locator(f".gem[data-piece={piece}]")


def corners_of(page, piece):
    return tuple(sorted(corners_in(gem(page, piece).get_attribute("data-corners"))))


def placed(page):
    """The draft, as each placed piece's corners."""
    pieces = page.locator(".gem.placed").evaluate_all("gems => gems.map(gem => gem.dataset.piece)")
    return {piece: corners_of(page, piece) for piece in pieces}


def label(visitor, name):
    return visitor.button(re.compile(f"^Label {name}(,|$)")).first


def point_at(page, x, y):
    """Where a point of the grid is in the window."""
    box = page.get_by_role("button", name=re.compile("^Cell A1(,|$)")).first.bounding_box()
    return box["x"] + x * box["width"], box["y"] + y * box["height"]


def place(visitor, placement):
    """From the tray: by two taps on a phone, and by dragging with a mouse."""
    if visitor.uses_keys:
        steer(visitor, placement)
        return
    page, piece = visitor.page, placement.piece
    turns = 0
    while shape_with(piece, corners_of(page, piece)) != placement.shape:
        if not turns:
            visitor.tap(gem(page, piece))
        turns += 1
        visitor.tap("Flip" if turns == 4 else "Turn")
    xs, ys = zip(*placement.corners, strict=True)
    if visitor.is_touch:
        if not turns:
            visitor.tap(gem(page, piece))
        x, y = sum(xs) / len(xs) - 0.5, sum(ys) / len(ys) - 0.5
        cells = sorted(placement.sides, key=lambda cell: cell[::-1])
        nearest = min(cells, key=lambda cell: round(abs(complex(*cell) - complex(x, y)), 2))
        visitor.tap(f"Cell {CELL_NAMES[nearest]}")
    else:
        centre = point_at(page, (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2)
        visitor.drag(middle(gem(page, piece)), centre)


def steer(visitor, placement):
    page, piece = visitor.page, placement.piece
    visitor.reach(gem(page, piece))
    for key in "tttfttt":
        if shape_with(piece, corners_of(page, piece)) != placement.shape:
            page.keyboard.press(key)
    page.keyboard.press("ArrowUp")
    (x, y), (to_x, to_y) = corners_of(page, piece)[0], placement.corners[0]
    for key, times in (
        ("Right", to_x - x),
        ("Left", x - to_x),
        ("Down", to_y - y),
        ("Up", y - to_y),
    ):
        for _ in range(times):
            page.keyboard.press(f"Arrow{key}")


def arrange(visitor, mine):
    for placement in mine:
        if placement.piece not in placed(visitor.page):
            place(visitor, placement)
            assert corners_of(visitor.page, placement.piece) == placement.corners


def wipe(visitor):
    while "dim" not in visitor.button("Undo").get_attribute("class"):
        visitor.tap("Undo")


class Hunter:
    """Asks at random until the answers settle the mine, which it works out with the solver."""

    def __call__(self, visitor, rng):
        page = visitor.page
        if visitor.button("Random mine").count():
            visitor.tap("Random mine")
            visitor.tap("Hide this mine")
            return visitor.button("Hide it")
        answers = answers_on(page)
        solver = Solver(PIECES, answers)
        mines = solver.listing(MOST_MINES) if len(answers) >= FEWEST_ANSWERS else None
        labels = page.locator(".sheet .label.lit text").all_text_contents()
        masters = [QuizMaster(mine) for mine in mines or []]

        def telling(questions):
            return [each for each in questions if len({m.answer(each) for m in masters}) > 1]

        if useful := telling(labels) if mines else labels:
            name = rng.choice(useful)
            visitor.tap(label(visitor, name))
            return visitor.button(f"Send wave {name}")
        # About one mine in 80 answers every wave as another does. A last turn has no question.
        if labels and (cells := telling(CELL_NAMES.values())):
            visitor.tap(visitor.button(f"Cell {cells[0]}").first)
            return visitor.button(f"Ask {cells[0]}")
        arrange(visitor, mines[0] if mines else solver.draw(rng))
        visitor.tap("Solve")
        return visitor.button("Submit")
