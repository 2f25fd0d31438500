"""Rewrites a record with a fresh deal for its latest round.

The rounds before stay as they were played: they are scored, and each round has its own shuffles.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from random import Random
from typing import TYPE_CHECKING, cast

from prismbox.engine.data import Event, Seat
from prismbox.engine.perspective import Perspective
from prismbox.engine.record import Record, draws_in, steps_after_draw
from prismbox.games.spectrum.board import HONEYCOMB, Cell, Placement, cell_at, collected
from prismbox.games.spectrum.components import Tile
from prismbox.games.spectrum.sampling.sampler import HandDealer
from prismbox.games.spectrum.view import SpectrumView

if TYPE_CHECKING:
    from prismbox.games.spectrum.game import Spectrum

# In events replayed. Only a resigned seat's forced moves, with tiles that seldom fit, come near it.
BUDGET = 150_000


def with_fresh_secrets(
    game: Spectrum, record: Record, perspective: Perspective, rng: Random
) -> Record:
    view, events = cast(SpectrumView, perspective.view), perspective.events_from_last("round")
    rivals = [seat for seat in view["seats"] if seat != view["seat"]]
    dealer = HandDealer(game, view, list(_with_forced_moves(game, events)), BUDGET)
    pasts, held, rest = dealer.deal(rivals, rng)
    tiles = {seat: pasts[seat].named(held[seat]) for seat in rivals}
    discards = {seat: iter([tiles[seat][at] for at in pasts[seat].discards]) for seat in rivals}
    modifiers = _modifiers(game, view, events, rng)

    draws, dealt = draws_in(record), game.modifiers_each
    tile_draw, modifier_draw = f"tiles {view['round']}", f"modifiers {view['round']}"
    stack = game.stack_for(len(view["seats"]))
    draws[tile_draw][tile_draw] = _shuffle(view["seats"], stack, events, tiles, rest)
    draws[modifier_draw][modifier_draw] = modifiers
    to_put = {seat: iter(modifiers[at * dealt :]) for at, seat in enumerate(view["seats"])}
    for step in steps_after_draw(record, tile_draw):
        match step["action"].split():
            case ["discard", *_] if step["seat"] in rivals:
                step["action"] = f"discard {next(discards[step['seat']])}"
            case ["put", _, "in", cell] if step["seat"] in rivals:
                step["action"] = f"put {next(to_put[step['seat']])} in {cell}"
    return record


def _with_forced_moves(game: Spectrum, events: Iterable[Event]) -> Iterator[Event]:
    """Adds what follows from a resigned seat's always playing its last legal action."""
    board: dict[Cell, Tile] = {}
    resigned = set()
    for event in events:
        match event:
            case {"type": "resigned", "seat": seat}:
                resigned.add(seat)
            case {"type": "honeycomb", "tiles": names}:
                board = dict(zip(HONEYCOMB, map(game.tile_named.__getitem__, names), strict=False))
            case {"type": "stuck", "seat": seat} if seat in resigned:
                event = {**event, "is_forced": True}
            case {"type": "place", "seat": seat, "tile": name, "cell": (q, r)}:
                if seat in resigned:
                    fitting = game.matcher.fitting(board) if board else game.tile_named
                    event = {**event, "lacking": [other for other in fitting if other > name]}
                placement = Placement(game.tile_named[name], cell_at(q, r), event["declared"])
                board[placement.cell] = placement.tile
                for cell in collected(board, placement, game.group_size):
                    del board[cell]
        yield event


def _shuffle(
    seats: Sequence[Seat],
    stack: int,
    events: Sequence[Event],
    rivals: Mapping[Seat, Sequence[str]],
    rest: Sequence[str],
) -> list[str]:
    """Puts the tiles back in the order of the deal: each stack, and then the pool.

    `rivals` has each one's stack and then its draws from the pool. `rest` has the unseen others.
    """
    from_pool = {seat: iter(tiles[stack:]) for seat, tiles in rivals.items()}
    own: list[str] = []
    pool: list[str] = []
    source = own
    for event in events:
        match event:
            case {"type": "honeycomb", "tiles": names}:
                pool += names
            case {"type": "draw", "seat": seat, "source": "pool"} if seat in rivals:
                pool.append(next(from_pool[seat]))
            case {"type": "draw"}:
                source = pool if event["source"] == "pool" else own
            case {"type": "drew", "tiles": names}:
                source += names
    unseen = iter(rest)
    # Once the seat has drawn its whole stack, it draws only its own discards from there.
    stacks = [list(islice(rivals.get(seat) or chain(own, unseen), stack)) for seat in seats]
    return [*chain(*stacks), *pool, *unseen]


def _modifiers(
    game: Spectrum, view: SpectrumView, events: Iterable[Event], rng: Random
) -> list[str]:
    """Returns a shuffle of the modifiers that deals the seat those that it had."""
    seat = view["seat"]
    if seat is None or seat not in view["seats"]:
        own, at = [], 0
    else:
        played = [event["modifier"] for event in events if event["type"] == "modified"]
        own = [*played, *filter(None, view["players"][seat]["modifiers"])]
        at = view["seats"].index(seat) * game.modifiers_each
    others = list((game.modifier_set - Counter(own)).elements())
    rng.shuffle(others)
    return [*others[:at], *own, *others[at:]]
