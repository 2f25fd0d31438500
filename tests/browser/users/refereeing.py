"""The Referee's single file, and the taps that its pages share."""

import json

from prismbox.games.waves.board.mine import whole_mine
from prismbox.server.page_files import PAGE
from tests.browser.users.hunter import PIECES, arrange, label

FILE = PAGE / "referee.html"


def ask(visitor, question):
    is_cell = question[0].isalpha() and question[1:]
    visitor.tap(f"Cell {question}" if is_cell else label(visitor, question))
    visitor.commit(visitor.button(f"{'Ask' if is_cell else 'Send wave'} {question}"))


def lay_out(visitor, mine):
    arrange(visitor, whole_mine(mine, PIECES))


def stored(visitor):
    return visitor.page.evaluate("({ ...localStorage })")


def enter(visitor, mine):
    """As a draft that was begun earlier, which is much quicker than by touch."""
    past = json.dumps([{"mine": mine, "tray": {}, "marks": []}])
    visitor.page.evaluate("(past) => localStorage.setItem('prismbox.referee.entry', past)", past)
    visitor.page.evaluate("dispatchEvent(new Event('storage'))")
    visitor.tap("Lift the cover")
