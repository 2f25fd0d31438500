"""Explains why an action is not allowed, using only what the seat may know."""

import re

from prismbox.engine.data import Seat
from prismbox.engine.messages import Message
from prismbox.games.spectrum.board import Cell, Placement, cell_named, matches, touching
from prismbox.games.spectrum.components import BLACK, Tile
from prismbox.games.spectrum.rules import Phase, SpectrumState

CELL = r"(-?[0-9]{1,3},-?[0-9]{1,3})"
PLACE = re.compile(rf"place (\w+ \S+) at {CELL}( as \w+)?")
PUT = re.compile(rf"put (\S+) in {CELL}")


def refusal(state: SpectrumState, seat: Seat, action: str) -> str | None:
    if state.phase is Phase.MODIFY:
        put = PUT.fullmatch(action)
        if not put:
            return Message("This is your modifier chance: put one in a tile, or pass.")
        if put[1] not in state.modifiers[seat]:
            return Message("Your modifiers are {names, label}.", names=state.modifiers[seat])
        if cell_named(put[2]) in state.board_modifiers:
            return Message("That tile already holds a modifier.")
        return Message("There is no tile there.")
    if place := PLACE.fullmatch(action):
        tile = state.game.tile_named.get(place[1])
        if tile is None or tile not in state.hands[seat]:
            return Message("You do not hold that tile.")
        return _why_not_there(state, seat, tile, cell_named(place[2]))
    verb = action.partition(" ")[0]
    if verb in ("discard", "draw", "skip", "pass") and state.legal_actions(seat)[0][:5] == "place":
        return Message("You can place a tile, so you must.")
    if verb == "put":
        return Message(
            "A modifier is played only after a placement, by {turns, plural, "
            "=0 {the player who placed} =1 {the next player} "
            "other {the player {turns, spelt} turns ahead}}.",
            turns=state.game.turns_to_chance(state.game.players),
        )
    return None


def _why_not_there(state: SpectrumState, seat: Seat, tile: Tile, cell: Cell) -> str:
    if state.phase is Phase.NEW_BOARD:
        return Message("The new board starts at the centre, 0,0.")
    if cell in state.board:
        return Message("That cell is taken.")
    neighbours = touching(state.board, cell)
    if not neighbours:
        return Message("A tile must touch another.")
    if forms := Placement(tile, cell).variants_in(state.legal_actions(seat)):
        return Message("That placement is written {forms, label, or}.", forms=[*map(repr, forms)])
    if tile.colour == BLACK:
        return Message("A black cannot touch two different colours.")
    clashes = [
        Message("{colour, colour} {value, number}", colour=other.colour, value=other.value)
        for other in sorted(neighbours)
        if not matches(tile, other)
    ]
    return Message(
        "[tiles are names, such as “red 20”] There, {colour, colour} {value, number} matches "
        "{tiles, list} in neither colour nor number.",
        colour=tile.colour,
        value=tile.value,
        tiles=clashes,
    )
