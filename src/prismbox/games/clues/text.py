"""Colorful Clues in a terminal."""

import re
from collections.abc import Iterable, Sequence
from colorsys import rgb_to_hsv
from typing import TYPE_CHECKING

from rich.text import Text

from prismbox.engine.data import Event, Seat
from prismbox.engine.errors import BadInput, counted, no_such
from prismbox.engine.messages import listed
from prismbox.games.clues.components import COVERS, SIZES, smalls, tints, true_colour
from prismbox.games.clues.refusals import guess_error
from prismbox.games.clues.rules import LAST_ROUND
from prismbox.games.clues.view import CluesView, NestView
from prismbox.text.palette import chip, hex_colour
from prismbox.text.presenter import (
    ACCENT,
    ParsedLine,
    Presenter,
    format_text,
    lines,
    padded,
    side_by_side,
)

if TYPE_CHECKING:
    from prismbox.games.clues.game import Clues  # noqa: F401

COLUMNS = {
    "  Outermost": 19,
    "Medium, via large": 20,
    "Small, via both": 20,
    "Small, via medium": 20,
}
PYRAMID = ("  ▄▄▄  ", " █████ ")
LIGHT_TABLE = "#d6d6d6"
ORDINALS = ("1st", "2nd", "3rd", "4th")
SYNONYMS = {"transparent": "clear", "violet": "purple"}

# Each name applies up to this hue, in degrees.
HUES = (
    (14, "red"),
    (42, "orange"),
    (70, "yellow"),
    (155, "green"),
    (195, "teal"),
    (255, "blue"),
    (320, "purple"),
    (360, "red"),
)
DARK_HUES = {"orange": "brown", "yellow": "olive"}


class CluesPresenter(Presenter["Clues", CluesView]):
    help = """\
  3, or lift 3            lift the outermost pyramid off nest 3
  red blue clear white    guess the four covered colours; a guess is final
  mix red cyan white      see how a stack would look, outermost first (free)
Each row is a nest: its outermost piece, with any lifted off it ("off:"), and
then how the covered pieces look through those above them. Each swatch is named
in words, with its red, green and blue from 0 to 255."""

    rules = """\
Ten small pyramids, one of each colour, are hidden: six inside nests, and
four under covers. Name the four that are under the covers.

A nest is a large over a medium over a small. You are told the colour of its
outermost piece, and see the others only through it, as swatches. Every
colour that you find in a nest is one that is not under a cover. Larges and
mediums come in seven tints, once each, and are never clear, white or black.

You see the small under the cover in front of you. After each round the
covers move on one place, and you see another.

On your turn, lift the outermost piece off a nest, for all to see, or make
your one secret guess. In round three you must guess.

The most correct colours wins, and among equals the earlier guess. In a
match, each correct colour is a point, and perfect guesses earn 4, 3, 2 and 1
more, in the order that they were made."""

    def board(self, view: CluesView) -> Text:
        rows = [
            Text(self._heading(view), "bold"),
            _in_columns(Text(name, "dim") for name in COLUMNS),
        ]
        for number, nest in enumerate(view["nests"], 1):
            rows += _nest(number, nest)
        rows += [Text(), *(self._player(view, seat) for seat in range(self.game.players))]
        covers = [
            Text.assemble(f"{number} ", chip(colour) if colour else "?")
            for number, colour in enumerate(view["covers"], 1)
        ]
        rows.append(Text.assemble(("Under the covers: ", "bold"), Text("   ").join(covers)))
        return lines(rows)

    def _heading(self, view: CluesView) -> str:
        heading = f"Round {view['round']} of {LAST_ROUND}"
        if self.game.target:
            return f"Game {view['number']}, playing to {self.game.target} points. {heading}"
        if self.game.is_for_points:
            return f"Game {view['number']} of {self.game.games}. {heading}"
        return heading

    def _player(self, view: CluesView, seat: Seat) -> Text:
        row = self._name_column(view, seat)
        if self.game.is_for_points or view["result"]:
            total = view["totals"][seat]
            row += padded(
                counted(total, "point") if self.game.is_for_points else f"{total} right", 12
            )
        for order, guess in zip(ORDINALS, view["guesses"], strict=False):
            if guess["seat"] == seat:
                row.append(f"guessed {order}{', late' if guess['late'] else ''}  ")
                return row + _chips(guess["colours"] or [])
        if seat in view["resigned"] or seat in view["forfeited"]:
            return row.append("out")
        (cover,) = (place["cover"] for place in view["places"] if place["seat"] == seat)
        return row.append(f"at cover {cover + 1}")

    def prompt(self, view: CluesView, legal: Sequence[str]) -> Text:
        nests = [action.split()[1] for action in legal if action.startswith("lift")]
        if nests:
            ask = f"Lift a piece (nest {listed(nests, 'or')}), or guess by naming four colours:"
        else:
            ask = "You must guess now. Name four colours:"
        bare = _bare_smalls(view)
        colours = [chip(colour) for colour in smalls(self.game.dark_blue) if colour not in bare]
        return lines([ask, *side_by_side(colours, " ")])

    def read(self, line: str, view: CluesView, legal: Sequence[str]) -> ParsedLine:
        words = [SYNONYMS.get(word, word) for word in re.findall(r"[^\s,;+]+", line)]
        match [word for word in words if word not in ("and", "nest", "dark")]:
            case []:
                raise BadInput("Type the number of a nest, or four colours.")
            case ["mix", *colours]:
                return ParsedLine(shown=self._mix(colours))
            case ["lift", number] | [number] if number.isdigit():
                lifts = [action for action in legal if action.startswith(f"lift {number} ")]
                return ParsedLine(lifts or [f"lift {number}"])
            case ["lift", _, size] if size in SIZES:
                return ParsedLine([line])
            case [word, *_] if word == "lift" or word.isdigit():
                raise BadInput("To lift, type the number of one nest, as in 'lift 3'.")
            case ["guess", *colours] | [*colours]:
                if fault := guess_error(colours, self.game.dark_blue):
                    raise BadInput(fault)
        in_order = sorted(colours, key=smalls(self.game.dark_blue).index)
        return ParsedLine([f"guess {' '.join(in_order)}"], confirm=_warning(view, colours))

    def _mix(self, colours: list[str]) -> Text:
        if len(colours) not in (2, 3):
            raise BadInput("Mix two or three colours, outermost first: mix red cyan white.")
        for colour in colours:
            if colour not in smalls(self.game.dark_blue):
                raise BadInput(no_such("colour", colour, smalls(self.game.dark_blue)))
        if not set(colours[:-1]) <= set(tints(self.game.dark_blue)):
            raise BadInput("Only the innermost piece can be clear, white or black.")
        swatch = [round(channel) for channel in true_colour(tuple(colours))]
        top, bottom = _swatch(swatch)
        return lines([top, Text.assemble(bottom, f"  {' over '.join(colours)}, with no noise")])

    def _sentence(self, event: Event) -> Text | str | None:
        match event:
            case {"type": "deal", "number": number, "dealer": dealer}:
                which = f"game {number}" if self.game.is_for_points else "the game"
                return f"{self._who(dealer)} set up {which}."
            case {"type": "round", "round": 1}:
                return "Round 1."
            case {"type": "round", "round": number}:
                return f"Round {number}: the covers moved on."
            case {"type": "saw", "colour": colour}:
                return format_text("Under your cover is {}.", chip(colour))
            case {"type": "lift", "seat": seat, "nest": nest, "size": size}:
                return format_text(
                    f"{{}} lifted the {{}} {size} off nest {nest}: the piece below is {{}}.",
                    self._who(seat),
                    chip(event["colour"]),
                    chip(event["uncovered"]),
                )
            case {"type": "guess", "seat": seat} if seat != self.seat:
                return f"{self._who(seat)} made a secret guess."
            case {"type": "guessed", "colours": colours}:
                return format_text("You guessed {}.", _chips(colours))
            case {"type": "timed out", "seats": seats, "again": again}:
                late = listed(self._whom(seat) for seat in seats)
                outcome = "no guess, and no points" if again else "only a late guess is left"
                return f"Time ran out for {late}: {outcome}."
            case {"type": "reveal"}:
                return self._reveal(event)
        return None

    def _reveal(self, event: Event) -> Text:
        rows = [format_text("The covers were lifted: {}.", _chips(event["covers"]))]
        for guess in event["guesses"]:
            right = len(set(guess["colours"]) & set(event["covers"]))
            verdict = f"{right} of {COVERS}{', late' if guess['late'] else ''}"
            if self.game.is_for_points:
                verdict += f", {counted(event['points'][guess['seat']], 'point')}"
            who = self._who(guess["seat"])
            rows.append(format_text("  {} guessed {}: {}.", who, _chips(guess["colours"]), verdict))
        if self.game.is_for_points:
            rows.append(Text(f"Totals: {self._totals(event['totals'])}."))
        return lines(rows)

    def _runs_on(self, event: Event) -> bool:
        return bool(event["type"] == "saw")


def _bare_smalls(view: CluesView) -> list[str]:
    return [nest["colours"][-1] for nest in view["nests"] if len(nest["colours"]) == len(SIZES)]


def _warning(view: CluesView, guess: Sequence[str]) -> str | None:
    """Returns a question to confirm a guess that contradicts what the player has seen."""
    if nested := [colour for colour in guess if colour in _bare_smalls(view)]:
        return f"You have seen {listed(nested)} in a nest. Guess that anyway?"
    if left_out := [colour for colour in view["covers"] if colour and colour not in guess]:
        return f"That leaves out {listed(left_out)}, which you saw. Guess anyway?"
    return None


def _chips(colours: Iterable[str]) -> Text:
    return Text(" ").join(chip(colour) for colour in colours)


def _swatch(swatch: Sequence[int]) -> tuple[Text, Text]:
    """Draws two rows: a pyramid in the swatch's colour, beside its name and its numbers."""
    style = f"{hex_colour((swatch[0], swatch[1], swatch[2]))} on {LIGHT_TABLE}"
    numbers = " ".join(f"{channel:>3}" for channel in swatch)
    return (
        Text.assemble((PYRAMID[0], style), f" {_swatch_name(swatch)}"),
        Text.assemble((PYRAMID[1], style), (f" {numbers}", "dim")),
    )


def _nest(number: int, nest: NestView) -> list[Text]:
    lifted, colours = nest["lifted"], nest["colours"]
    top = Text.assemble((f"{number} ", ACCENT), chip(colours[lifted]), f" {SIZES[lifted]}")
    if len(colours) > lifted + 1:
        below = Text("on: ") + _chips(colours[lifted + 1 :])
    else:
        below = Text.assemble(("off: ", "dim"), _chips(colours[:lifted])) if lifted else Text()
    cells = [(top, below), *(_swatch(swatch) for swatch in nest["swatches"])]
    return [_in_columns(row) for row in zip(*cells, strict=True)]


def _in_columns(cells: Iterable[Text]) -> Text:
    return Text().join(map(padded, cells, COLUMNS.values()))


def _swatch_name(swatch: Sequence[int]) -> str:
    """Names the noisy colour that everyone sees, so it tells nothing of the pieces beneath."""
    red, green, blue = (channel / 255 for channel in swatch)
    hue, saturation, value = rgb_to_hsv(red, green, blue)
    if value < 0.14:
        return "near black"
    name = "grey" if saturation < 0.2 else next(word for top, word in HUES if hue * 360 <= top)
    if value < 0.55:
        name = DARK_HUES.get(name, name)
    if value < 0.36:
        return f"dark {name}"
    return name if value > 0.6 or name in DARK_HUES.values() else f"dull {name}"
