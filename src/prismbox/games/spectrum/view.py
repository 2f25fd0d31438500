"""What a seat may know of a match of Spectrum! (rules 7, 15 and 22). None is a hidden piece."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import TYPE_CHECKING, TypedDict

from prismbox.engine.data import Seat, View
from prismbox.games.spectrum.board import Cell, cell_at, coordinates
from prismbox.games.spectrum.components import Tile
from prismbox.games.spectrum.rules import Phase, SpectrumState
from prismbox.games.spectrum.scoring import Collected, Modifier

if TYPE_CHECKING:
    from prismbox.games.spectrum.game import Spectrum


class ModifierView(TypedDict):
    placer: Seat
    name: str | None


class TileView(TypedDict):
    tile: str
    modifier: ModifierView | None


class BoardTileView(TileView):
    cell: list[int]


class PlayerView(TypedDict):
    hand: list[str | None]
    stack: list[str | None]
    discarded: int  # how many tiles they have put under their stack
    modifiers: list[str | None]
    collected: list[TileView]


class SpectrumFields(TypedDict):
    round: int
    seats: list[Seat]
    dealer: Seat
    mover: Seat
    modifier_seat: Seat
    phase: str
    idle_turns: int
    totals: list[int]
    pool_size: int
    board: list[BoardTileView]
    players: list[PlayerView]


class SpectrumView(View, SpectrumFields):
    pass


def view_of(state: SpectrumState, seat: Seat | None, *, is_open: bool = False) -> SpectrumFields:
    is_open = is_open or state.is_over
    return {
        "round": state.round,
        "seats": list(state.seats),
        "dealer": state.dealer,
        "mover": state.mover,
        "modifier_seat": state.modifier_seat,
        "phase": state.phase.value,
        "idle_turns": state.idle_turns,
        "totals": list(state.totals),
        "pool_size": len(state.pool),
        "board": [
            {
                "cell": list(coordinates(cell)),
                "tile": state.board[cell].name,
                "modifier": _modifier_view(state.board_modifiers.get(cell), seat, is_open),
            }
            for cell in sorted(state.board)
        ],
        "players": [
            _player_view(state, owner, seat, is_open) for owner in range(state.game.players)
        ],
    }


def _player_view(state: SpectrumState, owner: Seat, seat: Seat | None, is_open: bool) -> PlayerView:
    is_seen = owner == seat or is_open
    stack = state.stacks[owner]
    # Players remember what they put under their own stacks.
    remembered = len(stack) if is_open else state.discarded[owner] if is_seen else 0
    return {
        "hand": [tile.name if is_seen else None for tile in sorted(state.hands[owner])],
        "stack": [
            tile.name if len(stack) - depth <= remembered else None
            for depth, tile in enumerate(stack)
        ],
        "discarded": state.discarded[owner],
        "modifiers": [name if is_seen else None for name in state.modifiers[owner]],
        "collected": [
            {"tile": tile.name, "modifier": _modifier_view(modifier, seat, is_open)}
            for tile, modifier in state.collected[owner]
        ],
    }


def _modifier_view(
    modifier: Modifier | None, seat: Seat | None, is_open: bool
) -> ModifierView | None:
    if modifier is None:
        return None
    is_seen = modifier.placer == seat or is_open
    return {"placer": modifier.placer, "name": modifier.name if is_seen else None}


def cell_of(placed: BoardTileView) -> Cell:
    return cell_at(*placed["cell"])


def board_of(view: SpectrumView, tiles: Mapping[str, Tile]) -> dict[Cell, Tile]:
    return {cell_of(placed): tiles[placed["tile"]] for placed in view["board"]}


def state_with(
    game: "Spectrum",
    view: SpectrumView,
    held: Mapping[Seat, Iterable[str]],
    other_tiles: Iterable[str],
    hidden_modifiers: Iterable[str],
) -> SpectrumState:
    """Returns the position in the view, with these pieces in the places that it hides.

    A seat in `held` takes its hand and stack from there.
    """
    named, tiles, modifiers = game.tile_named, iter(other_tiles), iter(hidden_modifiers)

    def tiles_for(names: Sequence[str | None], source: Iterator[str]) -> tuple[Tile, ...]:
        return tuple(named[name or next(source)] for name in names)

    def modifier_for(seen: ModifierView) -> Modifier:
        return Modifier(seen["name"] or next(modifiers), seen["placer"])

    state = SpectrumState(game)
    state.totals = tuple(view["totals"])
    state.round = view["round"]
    state.seats = tuple(view["seats"])
    state.dealer = view["dealer"]
    state.mover = view["mover"]
    state.phase = Phase(view["phase"])
    state.idle_turns = view["idle_turns"]
    state.board = board_of(view, named)
    state.discarded = [player["discarded"] for player in view["players"]]
    for seat, player in enumerate(view["players"]):
        source = iter(held[seat]) if seat in held else tiles
        state.hands[seat] = tiles_for(player["hand"], source)
        state.stacks[seat] = tiles_for(player["stack"], source)
        own = (name or next(modifiers) for name in player["modifiers"])
        state.modifiers[seat] = tuple(sorted(own))
        state.collected[seat] = tuple(
            Collected(named[each["tile"]], each["modifier"] and modifier_for(each["modifier"]))
            for each in player["collected"]
        )
    for placed in view["board"]:
        if placed["modifier"]:
            state.board_modifiers[cell_of(placed)] = modifier_for(placed["modifier"])
    state.pool = tuple(named[name] for name in islice(tiles, view["pool_size"]))
    return state


def unseen_tiles(tile_set: Iterable[Tile], view: SpectrumView) -> list[str]:
    """Returns the names of the tiles whose place the viewer does not know."""
    tiles = Counter(tile.name for tile in tile_set)
    tiles.subtract(each["tile"] for each in _face_up(view))
    for player in view["players"]:
        tiles.subtract(filter(None, player["hand"] + player["stack"]))
    return list(tiles.elements())


def unseen_modifiers(modifier_set: Mapping[str, int], view: SpectrumView) -> list[str]:
    modifiers = Counter(modifier_set)
    inside = [each["modifier"]["name"] for each in _face_up(view) if each["modifier"]]
    modifiers.subtract(filter(None, inside))
    for player in view["players"]:
        modifiers.subtract(filter(None, player["modifiers"]))
    return list(modifiers.elements())


def _face_up(view: SpectrumView) -> list[TileView]:
    return [*view["board"], *(each for player in view["players"] for each in player["collected"])]
