"""Waves and Deduction in a terminal."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import groupby
from random import Random
from typing import TYPE_CHECKING, Any

from rich.text import Text

from prismbox.engine.data import Event, Seat
from prismbox.engine.errors import BadInput, counted, nearest, quoted
from prismbox.engine.messages import listed
from prismbox.games.waves.board.geometry import corners_in
from prismbox.games.waves.board.grid import CELLS
from prismbox.games.waves.board.mine import Mine, as_data, broken_rules, from_data, random_mine
from prismbox.games.waves.board.questions import Answer, QuizMaster, action_for
from prismbox.games.waves.components import PIECES
from prismbox.games.waves.notes import LABELS_HELP, question_named
from prismbox.games.waves.refusals import in_words
from prismbox.games.waves.text.drawing import (
    GRID_WIDTH,
    LETTERS,
    answer_row,
    colour_of,
    grid,
    key_to,
    orientations,
    painted,
)
from prismbox.games.waves.text.hinter import Hinter
from prismbox.games.waves.text.sheet import Sheet, short_name
from prismbox.games.waves.view import WavesView, answers_in, hunted_answers
from prismbox.text.presenter import (
    ParsedLine,
    Presenter,
    format_text,
    lines,
    padded,
    side_by_side,
    two_columns,
)

if TYPE_CHECKING:
    from prismbox.games.waves.game import Waves

ANSWER_WIDTH = 24
ASKING_VERBS = {"wave", "cell", "send", "ask", "about"}
COMMANDS = (
    "solve",
    "done",
    "check",
    "hint",
    "deduce",
    "random",
    "shapes",
    "turn",
    "flip",
    "remove",
    "clear",
    "mine",
)


class WavesPresenter(Presenter["Waves", WavesView]):
    help = """\
These take your turn:
  12, or k            send a wave from that label
  e4                  ask what is in that cell
  solve               hand in your draft ('done' when you build a mine)
Drafting is free. Gems: red, yellow, blue, triangle and rhombus (both white).
  shapes, or red      show the numbered shapes of every gem, or of one
  red c4 2            put red, as shape 2, with the top left of its box at C4
  turn red, flip red, remove red, clear, undo
  check               say which answers your draft would not give
  hint, deduce        if allowed: the next hint; the next deduction, and why
  random              when you build: a random mine
  mine                in a duel: your own mine, and what your rival has asked"""

    rules = """\
Five gems are hidden in a 10 by 8 mine. Find where they all lie.

On your turn, ask one question or hand in a solution.
  A wave goes in at a label. A sloped edge turns it by a right angle, and a
  square-on edge sends it back. You hear where it comes out, and its colour.
  A cell answers with the colour of the gem in it, or nothing.

A wave mixes the colours that it meets:
  red+yellow orange    red+blue purple    yellow+blue green    all three black
  With white: red is pink, yellow lemon, blue sky blue and black grey;
  orange, purple and green turn light. Meeting none, it is transparent.
The optional diamond adds no colour, and the blackbody absorbs the wave.

Gems may touch at a point, but never along an edge, and each can be hit
first by some wave.

The first right solution wins, and a second wrong one puts you out. In a
duel each hunts the other's mine, one wrong solution loses, and if the starter
solves, the other gets one last solution to draw."""

    def __init__(self, game: Waves, names: Sequence[str], seat: Seat | None) -> None:
        super().__init__(game, names, seat)
        self._sheet = Sheet(game.pieces)
        self._wants_to_solve = False
        self._hinter = Hinter(game)

    def notes(self) -> Any:
        return as_data(self._sheet.draft)

    def restore(self, notes: Any) -> None:
        self._sheet.lay(from_data(notes or {}))

    def board(self, view: WavesView) -> Text:
        if view["result"] or self.seat is None:
            rows = [
                row for number in range(len(view["mines"])) for row in self._mine_rows(view, number)
            ]
        elif self.seat in self.game.hunters or view["building"]:
            rows = self._draft_rows(view)
        else:
            rows = self._mine_rows(view, 0)
        if not view["building"]:
            rows += [self._hunter_row(view, seat) for seat in self.game.hunters]
        return lines(rows)

    def _mine_rows(self, view: WavesView, number: int) -> list[Text]:
        """Draws a mine, as far as the seat may see it."""
        mine = view["mines"][number]
        owner = f"{self._whose(number)} mine" if self.game.builders else "the mine"
        pieces, answers = from_data(mine["pieces"] or {}), answers_in(mine["answers"])
        heading = Text(f"{owner[0].upper()}{owner[1:]}{'' if pieces else ', hidden'}", "bold")
        listing = [answer_row(answer) for answer in answers]
        return [
            heading,
            *_with_answers(grid(pieces, answers), answers, listing),
            *side_by_side(key_to(pieces)),
        ]

    def _draft_rows(self, view: WavesView) -> list[Text]:
        """Draws the seat's draft, with a tick for each answer that it would give."""
        draft, answers = self._sheet.draft, hunted_answers(self.game, view)
        master = QuizMaster(draft)
        listing = [
            Text("✓ " if master.answer(answer.question) == answer else "✗ ") + answer_row(answer)
            if draft
            else answer_row(answer)
            for answer in answers
        ]
        gems = [
            painted(colour_of(piece), f"{LETTERS[colour_of(piece)]} {short_name(piece)}")
            + (f" {where}" if (where := self._sheet.where(piece)) else "")
            for piece in self.game.pieces
        ]
        faults = [Text(f"Not legal: {rule}.", "bold") for rule in broken_rules(draft)]
        return [
            *_with_answers(grid(draft, answers), answers, listing),
            *side_by_side(gems),
            *faults,
        ]

    def _hunter_row(self, view: WavesView, seat: Seat) -> Text:
        player = view["players"][seat]
        left = self.game.tries_each - player["misses"]
        status = f"{left} {'try' if left == 1 else 'tries'} left" if left else "out"
        if seat in view["solvers"] or seat in view["resigned"]:
            status = "solved" if seat in view["solvers"] else "resigned"
        asked = padded(counted(player["questions"], "question"), 15)
        return Text.assemble(self._name_column(view, seat), asked, status)

    def prompt(self, view: WavesView, legal: Sequence[str]) -> Text:
        if view["building"]:
            return Text("Build your mine: place each gem (red c4) or type 'random'. Then 'done'.")
        if not legal[0].startswith(("wave", "cell")):
            return Text("You must solve now: place each gem (red c4), then type 'solve'.")
        return Text("Send a wave (12, k), ask a cell (e4), draft a gem (red c4), or solve.")

    def read(self, line: str, view: WavesView, legal: Sequence[str]) -> ParsedLine:
        if legal[0] != "restart":
            self._sheet.lay(from_data(view["draft"] or {}))
        match re.sub(r"\bwhite (?=triangle|rhombus)", "white-", line).split():
            case [*verbs, word] if set(verbs) <= ASKING_VERBS and (
                question := question_named(word)
            ):
                return self._ask(question, view)
            case []:
                raise BadInput("Type a label, a cell, or a gem and its place; or 'help'.")
            case ["solve" | "done" | "submit"]:
                self._wants_to_solve = True
                return self._submit(view, legal)
            case ["place", piece, *_] if corners := corners_in(line):
                # This is an engine action. A script may pipe these in, so the last piece submits.
                self._sheet.lay(from_data({self._sheet.piece_named(piece): corners}))
                if (self._wants_to_solve or view["building"]) and not self._sheet.missing:
                    return self._submit(view, legal)
            case ["check"]:
                return ParsedLine(shown=self._check(view))
            case ["hint" | "hints"]:
                return ParsedLine(shown=self._hinter.hint(view, self._sheet.draft))
            case ["deduce"]:
                return ParsedLine(shown=self._hinter.deduce(view, self._sheet.draft))
            case ["mine"] if self.game.is_duel and not view["building"]:
                return ParsedLine(shown=lines(self._mine_rows(view, self.seat or 0)))
            case ["shapes", *names]:
                return self._shapes([self._sheet.piece_named(name) for name in names])
            case [name] if name in self._sheet.names:
                return self._shapes([self._sheet.names[name]])
            case ["random"] if view["building"]:
                self._sheet.lay(random_mine(self.game.pieces, Random()))
            case ["random"]:
                raise BadInput("'random' is for building a mine, and this is the hunt.")
            case ["mine"]:
                raise BadInput("'mine' shows your own mine during the hunt of a duel.")
            case words if not self._sheet.edit(words):
                near = nearest(
                    line, [word for word in (*COMMANDS, *self._sheet.names) if word != line]
                )
                advice = f"Did you mean {near!r}?" if near else LABELS_HELP
                raise BadInput(f"{quoted(line)} is not a move here. {advice}")
        return ParsedLine(redraw=True)

    def _ask(self, question: str, view: WavesView) -> ParsedLine:
        if view["building"]:
            raise BadInput("The hunt has not begun. Build your mine, then type 'done'.")
        self._wants_to_solve = False
        return ParsedLine([action_for(question)])

    def _shapes(self, pieces: Sequence[str]) -> ParsedLine:
        rows = []
        # The two large triangles are drawn once.
        for _, alike in groupby(pieces or self.game.pieces, lambda piece: PIECES[piece].corners):
            first, *others = alike
            names = (painted(colour_of(piece), short_name(piece)) for piece in (first, *others))
            rows += [Text(" and ").join(names), *orientations(first)]
        return ParsedLine(shown=lines(rows))

    def _conflicts(self, draft: Mine, view: WavesView) -> list[tuple[Answer, Answer]]:
        master, answers = QuizMaster(draft), hunted_answers(self.game, view)
        pairs = [(answer, master.answer(answer.question)) for answer in answers]
        return [(heard, drafted) for heard, drafted in pairs if heard != drafted]

    def _check(self, view: WavesView) -> Text:
        conflicts = self._conflicts(self._sheet.draft, view)
        heard = len(hunted_answers(self.game, view))
        rows = [f"Your draft gives {heard - len(conflicts)} of {counted(heard, 'answer')}."]
        rows += [
            f"  {in_words(real)}; in your draft: {' '.join(filter(None, drafted[1:]))}"
            for real, drafted in conflicts
        ]
        rows += [f"Not legal: {rule}." for rule in broken_rules(self._sheet.draft)]
        if self._sheet.missing:
            rows.append(f"Still to place: {listed(self._sheet.missing)}.")
        return lines(rows)

    def _submit(self, view: WavesView, legal: Sequence[str]) -> ParsedLine:
        mine = self._sheet.finished()
        self._wants_to_solve = False
        # A new solution begins with `solve`, and a stuck one with `restart`.
        opening = [action for action in ("solve", "restart") if action in legal]
        done = 0 if opening else len(view["draft"] or {})
        steps = [*opening, *(placement.action for placement in mine[done:])]
        if view["building"]:
            self._sheet = Sheet(self.game.pieces)
            return ParsedLine(steps)
        wrong = len(self._conflicts(mine, view))
        doubt = f"Your draft contradicts {counted(wrong, 'answer')}. " if wrong else ""
        return ParsedLine(steps, confirm=f"{doubt}Hand it in as your solution?")

    def _sentence(self, event: Event) -> Text | str | None:
        who = self._who(event["seat"]) if "seat" in event else ""
        match event:
            case {"type": "built"}:
                return f"{who} built a mine."
            case {"type": "hunt", "starter": starter} if self.game.players > 1:
                return f"The hunt is on. {self._who(starter)} will start."
            case {"type": "hunt"}:
                return f"{len(self.game.pieces)} gems are hidden in the mine."
            case {"type": "answer", "question": cell, "colour": colour} if cell in CELLS:
                return format_text("{} asked about {}: {}.", who, cell, painted(colour))
            case {"type": "answer", "question": label, "exit": exit_, "colour": colour}:
                end = f"it came out at {exit_}, " if exit_ else "it was "
                return format_text("{} sent wave {}: {}{}.", who, label, end, painted(colour))
            case {"type": "solution", "right": True}:
                return Text(f"{who} handed in a solution: right!", "bold")
            case {"type": "solution", "out": out, "seat": seat}:
                result = f" That put {self._whom(seat)} out." if out else ""
                return Text(f"{who} handed in a solution: wrong.{result}", "bold")
            case {"type": "last turn"}:
                return f"{who} may draw the duel with one last solution."
        return None


def _with_answers(
    rows: Sequence[Text], answers: Sequence[Answer], listing: Sequence[Text]
) -> list[Text]:
    """Puts the latest answers beside the grid, and older waves above it."""
    latest = listing[-len(rows) :]
    older = [row for row, each in zip(listing[: -len(rows)], answers, strict=False) if each.is_wave]
    return [
        *side_by_side(padded(each, ANSWER_WIDTH) for each in older),
        *two_columns(rows, latest, GRID_WIDTH + 3),
    ]
