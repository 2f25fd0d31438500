"""Spectrum! in a terminal."""

import re
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import count, product
from string import ascii_lowercase
from typing import TYPE_CHECKING

from rich.text import Text

from prismbox.engine.data import Event, Seat
from prismbox.engine.errors import BadInput, counted
from prismbox.engine.messages import listed
from prismbox.games.spectrum.board import (
    CENTRE,
    Cell,
    Placement,
    cell_name,
    collected,
    collected_value,
    coordinates,
)
from prismbox.games.spectrum.components import Tile
from prismbox.games.spectrum.rules_text import rules_in_words
from prismbox.games.spectrum.scoring import Tally, total_factor
from prismbox.games.spectrum.view import SpectrumView, board_of, cell_of
from prismbox.text.palette import chip
from prismbox.text.presenter import (
    ACCENT,
    WIDTH,
    ParsedLine,
    Presenter,
    format_text,
    lines,
    padded,
    side_by_side,
)

if TYPE_CHECKING:
    from prismbox.games.spectrum.game import Spectrum

# A typed move: a piece's number or name, then perhaps a cell's letter, and the blacks' colour.
MOVE = re.compile(
    r"(?:(?:place|put|hide|discard) )?"
    r"(?P<piece>[0-9]|[a-z]+ -?[0-9]+|x-?[0-9]+|[-+][0-9]+|[a-z]+-[a-z]+|[a-z]{3,})"
    r"(?: (?:at|in|on)(?= ))?,? ?(?P<letter>[a-z]{1,2})?(?: (?:as )?(?P<declared>[a-z]{3,}))?"
)

# A cell as the engine writes it. A line that holds one is passed on as it is.
ENGINE_CELL = re.compile(r"[0-9],-?[0-9]")

HEX_WIDTH = 8
INNER_WIDTH = HEX_WIDTH - 2
# How many half-hexes fit across the screen, and how many the parts of a wide board share.
HALF_HEXES_ACROSS = WIDTH // (HEX_WIDTH // 2) - 1
OVERLAP = 2

Hex = tuple[Text, Text]


class SpectrumPresenter(Presenter["Spectrum", SpectrumView]):
    help = """\
  1c, or red 10 c     place your first tile, or the red 10, at letter c
  1c blue             the same, declaring the blacks blue, where that matters
  x5 d, or left d     on a modifier chance: hide that modifier in tile d
  pass                let a modifier chance go
  2                   when you cannot place: discard your second tile
A * marks a tile with a modifier in it, so "collected 90 +1*" is 90 points at
face value with one modifier still to turn over. Letters change every turn."""

    def __init__(self, game: "Spectrum", names: Sequence[str], seat: Seat | None) -> None:
        super().__init__(game, names, seat)
        self.rules = rules_in_words(game)

    def board(self, view: SpectrumView) -> Text:
        letters = self._letters(view)
        usable = self._usable(view) if letters and view["phase"] != "modify" else set()
        hexes = {cell: _open_hex(letter, cell in usable) for cell, letter in letters.items()}
        for placed in view["board"]:
            cell, tile = cell_of(placed), self.game.tile_named[placed["tile"]]
            hexes[cell] = _tile_hex(tile, placed["modifier"] is not None, letters.get(cell, ""))
        rows = [Text(self._heading(view), "bold"), *_draw_hexes(hexes), Text()]
        rows += self._hidden_modifiers(view)
        rows += [self._player(view, seat) for seat in range(self.game.players)]
        if self.seat in view["seats"] and self.seat is not None and not view["result"]:
            own = view["players"][self.seat]
            modifiers = ", ".join(filter(None, own["modifiers"])) or "none"
            hand = format_text("Your hand: {}", self._chips(filter(None, own["hand"])))
            rows += side_by_side([hand, Text(f"Modifiers: {modifiers}")], "   ")
        return lines(rows)

    def _heading(self, view: SpectrumView) -> str:
        extra = view["round"] - self.game.rounds_to_play
        if extra > 0:
            heading = f"Bonus round {extra}"
        else:
            heading = f"Round {view['round']} of {self.game.rounds_to_play}"
        return f"{heading}. Pool: {counted(view['pool_size'], 'tile')}."

    def _hidden_modifiers(self, view: SpectrumView) -> list[Text]:
        notes = [
            format_text(
                "{} {}",
                self._chips([placed["tile"]]),
                self._modifier_note(inside["placer"], inside["name"]),
            )
            for placed in view["board"]
            if (inside := placed["modifier"])
        ]
        return side_by_side([Text("* Modifiers:"), *notes], indent="  ") if notes else []

    def _modifier_note(self, placer: Seat, name: str | None) -> str:
        return f"({self._whose(placer)} {name})" if name else f"(by {self._whom(placer)})"

    def _player(self, view: SpectrumView, seat: Seat) -> Text:
        player = view["players"][seat]
        row = self._name_column(view, seat) + padded(f"total {view['totals'][seat]}", 13)
        if view["result"]:
            return row
        if seat not in view["seats"]:
            return row.append("sits this round out")
        face = sum(self.game.tile_named[each["tile"]].value for each in player["collected"])
        stars = sum(each["modifier"] is not None for each in player["collected"])
        return Text.assemble(
            row,
            padded(f"collected {face}{f' +{stars}*' if stars else ''}", 21),
            padded(counted(len(player["hand"]) + len(player["stack"]), "tile"), 9),
            counted(len(player["modifiers"]), "modifier"),
        )

    def _letters(self, view: SpectrumView) -> dict[Cell, str]:
        """Returns a letter for each cell that the seat can choose now."""
        if self.seat not in view["to_act"]:
            return {}
        if view["phase"] == "modify":
            return _assign_letters(
                cell_of(placed) for placed in view["board"] if not placed["modifier"]
            )
        return _assign_letters(self.game.matcher.open_cells(board_of(view, self.game.tile_named)))

    def _usable(self, view: SpectrumView) -> set[Cell]:
        tiles, matcher = self.game.tile_named, self.game.matcher
        hand = matcher.bits_of(tiles[name] for name in self._pieces(view))
        return {
            cell for cell, fits in matcher.open_cells(board_of(view, tiles)).items() if fits & hand
        }

    def _pieces(self, view: SpectrumView) -> list[str]:
        """Returns the seat's tiles, or on a modifier chance its modifiers, in the order shown."""
        own = view["players"][view["to_act"][0]]
        return list(filter(None, own["modifiers" if view["phase"] == "modify" else "hand"]))

    def prompt(self, view: SpectrumView, legal: Sequence[str]) -> Text:
        pieces = self._pieces(view)
        if view["phase"] == "modify":
            ask = f"Your modifier chance: hide one in a lettered tile ({pieces[0]} a), or pass."
            return lines([ask, Text("   ").join(Text(name, ACCENT) for name in pieces)])
        tiles = [
            Text.assemble((f"{number} ", ACCENT), self._chips([name]))
            for number, name in enumerate(pieces, 1)
        ]
        if legal[0] in ("draw", "skip"):
            step = "draw from the pool" if legal[0] == "draw" else "skip your turn"
            return Text(f"None of your tiles fits. Press Enter to {step}.")
        if view["phase"] == "new board":
            return lines(
                ["You cleared the board. Which tile starts a new one?", *side_by_side(tiles)]
            )
        if legal[0].startswith("discard"):
            return lines(
                ["None of your tiles fits. Which goes under your stack?", *side_by_side(tiles)]
            )

        options = [Placement.of(action, self.game.tile_named) for action in legal]
        example = f"{pieces.index(options[0].tile.name) + 1}{self._letters(view)[options[0].cell]}"
        seat = view["modifier_seat"]
        whose = "yours" if seat == self.seat else self._whose(seat)
        rows = [Text(f"Place a tile, as in {example}. The modifier chance is then {whose}.")]
        for tile, name in zip(tiles, pieces, strict=True):
            places = self._places(view, [each for each in options if each.tile.name == name])
            rows += side_by_side(
                [padded(tile, 14), *(places or [Text("fits nowhere", "dim")])], " ", " " * 15
            )
        return lines(rows)

    def _places(self, view: SpectrumView, options: Iterable[Placement]) -> list[Text]:
        board, letters = board_of(view, self.game.tile_named), self._letters(view)
        places = []
        for placement in options:
            label = f"{letters[placement.cell]} {placement.declared or ''}".strip()
            if cells := collected(board, placement, self.game.group_size):
                face = collected_value(board, placement, self.game.group_size)
                places.append(Text(f"[{label}: takes {len(cells)}, worth {face}]", "bold"))
            else:
                places.append(Text(f"[{label}]" if placement.declared else label))
        return places

    def read(self, line: str, view: SpectrumView, legal: Sequence[str]) -> ParsedLine:
        if not line and len(legal) == 1:
            return ParsedLine(legal)
        if line in ("draw", "skip", "pass") or ENGINE_CELL.search(line):
            return ParsedLine([line])
        move = MOVE.fullmatch(line)
        if view["phase"] == "modify":
            return ParsedLine([self._read_modifier(move, view)])
        if move is None:
            raise BadInput("Type a tile's number and a cell's letter, as in 1c; or 'help'.")
        piece = self._tile_named(move["piece"], self._pieces(view))
        if view["phase"] == "new board":
            return ParsedLine([Placement(self.game.tile_named[piece], CENTRE).action])
        if line.startswith("discard") or (legal[0].startswith("discard") and not move["letter"]):
            return ParsedLine([f"discard {piece}"])
        cells = {letter: cell for cell, letter in self._letters(view).items()}
        if move["letter"] not in cells:
            raise BadInput(f"Add the letter of a cell where {piece} fits.")
        placement = Placement(self.game.tile_named[piece], cells[move["letter"]], move["declared"])
        return ParsedLine([self._read_declaration(placement, view, legal)])

    def _read_modifier(self, move: re.Match[str] | None, view: SpectrumView) -> str:
        """Reads a modifier by name only, so that a move meant for a tile never spends one."""
        held = list(dict.fromkeys(self._pieces(view)))
        names = [name for name in held if move and move["piece"] in (name, *name.split("-"))]
        cells = {letter: cell for cell, letter in self._letters(view).items()}
        if move is None or len(names) != 1 or move["letter"] not in cells:
            raise BadInput(
                f"This is your modifier chance. Type {listed(held, 'or')} and the letter of a "
                "tile; or 'pass'."
            )
        return f"put {names[0]} in {cell_name(cells[move['letter']])}"

    def _tile_named(self, typed: str, hand: Sequence[str]) -> str:
        numbered = {str(number): name for number, name in enumerate(hand, 1)}
        matching = {name for at, name in numbered.items() if typed in (at, name, name.split()[0])}
        if len(matching) != 1:
            tiles = listed((f"{at} for {name}" for at, name in numbered.items()), "or")
            raise BadInput(f"Which tile? Type {tiles}.")
        return matching.pop()

    def _read_declaration(
        self, placement: Placement, view: SpectrumView, legal: Sequence[str]
    ) -> str:
        """Returns the legal action that collects what the typed declaration would."""
        variants = [
            Placement.of(each, self.game.tile_named) for each in placement.variants_in(legal)
        ]
        if len(variants) < 2:
            return placement._replace(declared=None).action
        if placement.declared not in self.game.matcher.colours:
            colours = listed((variant.declared for variant in variants), "or")
            raise BadInput(f"The blacks' colour decides what that collects. Add {colours}.")
        board, size = board_of(view, self.game.tile_named), self.game.group_size
        taken = collected(board, placement, size)
        return next(each.action for each in variants if collected(board, each, size) == taken)

    def _chips(self, names: Iterable[str]) -> Text:
        return Text(", ").join(chip(name.split()[0], name) for name in names)

    def _runs_on(self, event: Event) -> bool:
        return event["type"] in ("drew", "discarded", "still stuck", "modify", "modified")

    def _sentence(self, event: Event) -> Text | str | None:
        who = self._who(event["seat"]) if "seat" in event else ""
        match event:
            case {"type": "round", "bonus": True, "seats": seats}:
                return f"A tie: a bonus round for {listed(self._whom(seat) for seat in seats)}."
            case {"type": "round", "round": number, "dealer": dealer}:
                return f"{self._who(dealer)} dealt round {number}."
            case {"type": "honeycomb", "tiles": tiles}:
                return f"A honeycomb of {counted(len(tiles), 'tile')} was laid out."
            case {"type": "drew", "tiles": tiles}:
                return format_text("You drew {}.", self._chips(tiles))
            case {"type": "place", "tile": tile, "collected": []}:
                return format_text("{} placed {}.", who, self._chips([tile]))
            case {"type": "place", "tile": tile, "collected": tiles, "modifiers": modifiers}:
                inside = f", with {counted(modifiers, 'modifier')} inside" if modifiers else ""
                placed, taken = self._chips([tile]), self._chips(tiles)
                return format_text("{} placed {} and collected {}{}.", who, placed, taken, inside)
            case {"type": "modify", "seat": seat, "tile": tile} if seat != self.seat:
                return format_text("{} hid a modifier in {}.", who, self._chips([tile]))
            case {"type": "modified", "modifier": name, "tile": tile}:
                return format_text("You hid {} in {}.", name, self._chips([tile]))
            case {"type": "stuck", "discards": discards}:
                return f"{who} could not place, and {'swapped' if discards else 'drew'} a tile."
            case {"type": "still stuck"}:
                return "The new tile did not fit either."
            case {"type": "skip"}:
                return f"{who} could not place, and the pool was empty."
            case {"type": "scored"}:
                return self._scores(event)
        return None

    def _scores(self, event: Event) -> Text:
        if event["out"] is None:
            cause = "Stalemate: nobody could place in three turns each"
        else:
            cause = f"{self._who(event['out'])} ran out of tiles"
        rows = [Text(f"{cause}, so the round is scored.", "bold")]
        rows += [row for tally in event["tallies"] for row in self._tally(tally)]
        if event["round"] > 1:
            totals = self._totals(event["totals"])
            rows.append(
                Text(f"The totals stay: {totals}." if event["bonus"] else f"Totals: {totals}.")
            )
        return lines(rows)

    def _tally(self, tally: Tally) -> list[Text]:
        plain = [each for each in tally["tiles"] if not each["modifier"]]
        face = sum(each["points"] for each in plain)
        terms = [Text(f"{face:+} for {counted(len(plain), 'plain tile')}")] if plain else []
        for each in tally["tiles"]:
            if how := each["modifier"]:
                if each["collector"] != tally["seat"]:
                    how += f", from {self._whom(each['collector'])}"
                tile = self._chips([each["tile"]])
                terms.append(format_text("{} for {} ({})", f"{each['points']:+}", tile, how))
        if tally["left"]:
            terms.append(
                Text(f"{-tally['penalty']} for {counted(len(tally['left']), 'tile')} left")
            )
        factor = total_factor(tally["tiles"])
        if factor != 1:
            terms.append(Text(f"and all of that times {Fraction(factor)}"))
        heading = Text.assemble((f"  {self._who(tally['seat'])} scored {tally['points']}:", "bold"))
        *first, last = terms or [Text("no tiles")]
        return side_by_side([heading, *(term + "," for term in first), last + "."], " ", "      ")


def _assign_letters(cells: Iterable[Cell]) -> dict[Cell, str]:
    """Labels the cells a, b, c and on to aa, ab, in reading order."""
    letters = ("".join(word) for size in count(1) for word in product(ascii_lowercase, repeat=size))
    return dict(zip(sorted(set(cells)), letters, strict=False))


def _tile_hex(tile: Tile, has_modifier: bool, letter: str) -> Hex:
    note = "*" if has_modifier else letter
    foot = f"{tile.value:>{INNER_WIDTH - 2}}{note:>2}" if note else str(tile.value)
    return (
        chip(tile.colour, f"/{tile.colour:^{INNER_WIDTH}}\\"),
        chip(tile.colour, f"\\{foot:^{INNER_WIDTH}}/"),
    )


def _open_hex(letter: str, is_usable: bool) -> Hex:
    label = (f"{letter:^{INNER_WIDTH}}", f"bold {ACCENT}" if is_usable else "dim")
    return (
        Text.assemble(("/", "dim"), label, ("\\", "dim")),
        Text.assemble((f"\\{'':^{INNER_WIDTH}}/", "dim")),
    )


def _draw_hexes(hexes: Mapping[Cell, Hex]) -> list[Text]:
    """Draws the board, two rows of text to a hex. A wide one comes in parts, from the west."""
    columns = {cell: 2 * q + r for cell in hexes for q, r in [coordinates(cell)]}
    rows: list[Text] = []
    west = min(columns.values(), default=0)
    while True:
        part = {
            cell: at - west for cell, at in columns.items() if 0 <= at - west < HALF_HEXES_ACROSS
        }
        rows += _draw_part(hexes, part)
        if all(at - west < HALF_HEXES_ACROSS for at in columns.values()):
            return rows
        west += HALF_HEXES_ACROSS - OVERLAP
        rows.append(Text("Further east, repeating the edge of the part above:", "dim"))


def _draw_part(hexes: Mapping[Cell, Hex], columns: Mapping[Cell, int]) -> list[Text]:
    rows: list[Text] = []
    levels = {cell: coordinates(cell)[1] for cell in columns}
    for level in range(min(levels.values(), default=0), max(levels.values(), default=-1) + 1):
        for half in (0, 1):
            row = Text()
            for cell in sorted(cell for cell in columns if levels[cell] == level):
                row = padded(row, columns[cell] * HEX_WIDTH // 2) + hexes[cell][half]
            rows.append(row)
    return rows
