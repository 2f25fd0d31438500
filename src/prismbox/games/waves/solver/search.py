"""The search, compiled. It is iterative, since Numba caches recursion badly.

Each piece has a domain: the set of placements still open to it. The search follows each answered
wave cell by cell. At a cell that is still undecided, it tries each placement that is in the cell,
one level deeper, and then goes on with the cell empty. So every mine is reached exactly once.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from prismbox.games.waves.components import ABSORBS
from prismbox.games.waves.geometry import CELL_COUNT
from prismbox.games.waves.solver.compiling import bit_count, compiled, step
from prismbox.games.waves.solver.tables import FAR, LABELS, WORDS, Bits, Small, Tables

Ints = NDArray[np.int64]

ONE = np.uint64(1)
NONE = -1
# What following the answers can come to, other than a piece to branch on.
DEAD, SATISFIED = -1, -2
# The columns of an answer. START is a label, or LABELS plus a cell.
START, EXIT, COLOUR = range(3)
# The columns of a level's progress through the answers.
ANSWER, CELL, HEADING, MIX = range(4)
EXACT = -1


class Layout(NamedTuple):
    """The pieces placed so far."""

    slot: Ints  # [piece]: its placement, or NONE
    piece_in: Small  # [cell]: the piece there, or NONE
    part_in: Small  # [cell]: which of that piece's cells this is


@step
def _size(domain: Bits) -> int:
    size = 0
    for word in range(WORDS):
        size += bit_count(domain[word])
    return size


@step
def _first(domain: Bits, among: Bits) -> int:
    for word in range(WORDS):
        bits = domain[word] & among[word]
        if bits:
            return 64 * word + bit_count(~bits & (bits - ONE))
    return NONE


@step
def _nth(domain: Bits, rank: int) -> int:
    word = 0
    while rank >= bit_count(domain[word]):
        rank -= bit_count(domain[word])
        word += 1
    bits = domain[word]
    for _ in range(rank):
        bits &= bits - ONE
    return 64 * word + bit_count(~bits & (bits - ONE))


@step
def _keep(into: Bits, domain: Bits, among: Bits) -> bool:
    """Sets `into` to the members of both, and says whether there are any."""
    left = np.uint64(0)
    for word in range(WORDS):
        into[word] = domain[word] & among[word]
        left |= into[word]
    return bool(left)


@step
def _drop(domain: Bits, unwanted: Bits) -> bool:
    """Removes those members, and says whether any are left."""
    left = np.uint64(0)
    for word in range(WORDS):
        domain[word] &= ~unwanted[word]
        left |= domain[word]
    return bool(left)


@step
def _mark(tables: Tables, layout: Layout, piece: int, slot: int, owner: int) -> None:
    """Puts a piece down, with itself as `owner`, or picks it up, with NONE."""
    layout.slot[piece] = NONE if owner == NONE else slot
    for part, cell in enumerate(tables.cells[piece, slot]):
        if cell != NONE:
            layout.piece_in[cell] = owner
            layout.part_in[cell] = part


@step
def _begin(tables: Tables, answers: Ints, progress: Ints, answer: int) -> None:
    progress[ANSWER] = answer
    if answer < len(answers):
        start = answers[answer, START]
        progress[CELL] = tables.entry[start, 0] if start < LABELS else start - LABELS
        progress[HEADING] = tables.entry[start, 1] if start < LABELS else 0
        progress[MIX] = 0


@step
def _follow(tables: Tables, answers: Ints, layout: Layout, domains: Bits, progress: Ints) -> int:
    """Goes on through the answers until a piece could be in the current cell, and returns it."""
    while progress[ANSWER] < len(answers):
        answer, cell = progress[ANSWER], progress[CELL]
        is_wave, colour = answers[answer, START] < LABELS, answers[answer, COLOUR]
        if cell >= CELL_COUNT:
            if cell - CELL_COUNT != answers[answer, EXIT] or progress[MIX] != colour:
                return DEAD
            _begin(tables, answers, progress, answer + 1)
            continue

        met = int(layout.piece_in[cell])
        if met == NONE:
            for piece in range(len(domains)):
                if (
                    layout.slot[piece] == NONE
                    and _may_meet(tables.colour[piece], colour, is_wave)
                    and _first(domains[piece], tables.covering[piece, cell]) != NONE
                ):
                    return piece
            if not is_wave:
                return DEAD
            for piece in range(len(domains)):
                is_free = layout.slot[piece] == NONE
                if is_free and not _drop(domains[piece], tables.covering[piece, cell]):
                    return DEAD
        elif not _may_meet(tables.colour[met], colour, is_wave):
            return DEAD
        elif not is_wave or tables.colour[met] == ABSORBS:
            _begin(tables, answers, progress, answer + 1)
            continue
        else:
            progress[MIX] |= tables.colour[met]
            part = layout.part_in[cell]
            progress[HEADING] = tables.bounce[met, layout.slot[met], part, progress[HEADING]]
        progress[CELL] = tables.onward[cell, progress[HEADING]]
    return SATISFIED


@step
def _may_meet(piece_colour: int, answer_colour: int, is_wave: bool) -> bool:
    if not is_wave:
        return piece_colour == answer_colour
    return answer_colour == ABSORBS or not piece_colour & ~answer_colour


@step
def _find_nearest(tables: Tables, slots: Ints, nearest: Small) -> None:
    """For each wave, the depth of the first piece in its way."""
    for label in range(LABELS):
        nearest[label] = FAR
    for piece, slot in enumerate(slots):
        if slot != NONE:
            depths = tables.depth[piece, slot]
            for label in range(LABELS):
                nearest[label] = min(nearest[label], depths[label])


@step
def _none_hidden(tables: Tables, slots: Ints, nearest: Small) -> bool:
    _find_nearest(tables, slots, nearest)
    for piece, slot in enumerate(slots):
        is_seen = False
        for label in tables.aimed[piece, slot]:
            is_seen |= label != NONE and tables.depth[piece, slot, label] == nearest[label]
        if not is_seen:
            return False
    return True


@step
def _count_last(
    tables: Tables, slots: Ints, last: int, domain: Bits, nearest: Small, bad: Bits
) -> int:
    """How many places for the last piece leave no piece hidden, itself included."""
    _find_nearest(tables, slots, nearest)
    for piece, slot in enumerate(slots):
        if piece != last:
            _keep(bad, domain, domain)
            for label in tables.aimed[piece, slot]:
                if label == NONE:
                    break
                is_first = tables.depth[piece, slot, label] == nearest[label]
                if is_first and not _keep(bad, bad, tables.nearer[last, label, nearest[label]]):
                    break
            _drop(domain, bad)
    _keep(bad, domain, domain)
    for label in range(LABELS):
        if not _drop(bad, tables.nearer[last, label, nearest[label]]):
            break
    return _size(domain) - _size(bad)


@step
def _tightest(slots: Ints, domains: Bits) -> int:
    """The free piece with the fewest places, or NONE if all are placed."""
    tightest, fewest = NONE, 64 * WORDS + 1
    for piece in range(len(slots)):
        if slots[piece] == NONE and _size(domains[piece]) < fewest:
            tightest, fewest = piece, _size(domains[piece])
    return tightest


@step
def _narrow(tables: Tables, slots: Ints, piece: int, slot: int, domains: Bits, into: Bits) -> bool:
    """The other free pieces' domains beside this placement. False if one is left with none."""
    for other in range(len(slots)):
        is_free = other != piece and slots[other] == NONE
        if is_free and not _keep(into[other], domains[other], tables.beside[piece, slot, other]):
            return False
    return True


@step
def _candidate(tables: Tables, slots: Ints, domains: Bits, rank: int, mine: Ints) -> bool:
    """Writes out one of the ways to finish the layout, and says whether its pieces keep apart."""
    for piece in range(len(slots)):
        mine[piece] = slots[piece]
        if slots[piece] == NONE:
            rank, nth = divmod(rank, _size(domains[piece]))
            mine[piece] = _nth(domains[piece], nth)
            for other in range(piece):
                word = tables.beside[other, mine[other], piece, mine[piece] // 64]
                if not word >> np.uint64(mine[piece] % 64) & ONE:
                    return False
    return True


@step
def _fits(
    tables: Tables, answers: Ints, mine: Ints, trial: Layout, domains: Bits, progress: Ints
) -> bool:
    for piece in range(len(mine)):
        _mark(tables, trial, piece, mine[piece], piece)
    fits = _follow(tables, answers, trial, domains, progress) == SATISFIED
    for piece in range(len(mine)):
        _mark(tables, trial, piece, mine[piece], NONE)
    return fits


@compiled
def search(
    tables: Tables, answers: Ints, start: Bits, cut: int, most: int, ranks: Ints, found: Ints
) -> tuple[int, int, int]:
    """Returns a total, how many rows of `found` were written, and how many steps it took.
    It gives up once the total passes `most`.

    With `cut` EXACT, the total is the number of mines that fit.

    Otherwise a branch stops once it has `cut` pieces down or satisfies every answer, and the total
    counts its candidates: all the ways to take one placement from each domain. Every mine that
    fits is exactly one candidate. Those at the sorted `ranks` are tested, and written if they fit.
    """
    pieces = len(start)
    domains = np.zeros((pieces + 1, pieces, WORDS), np.uint64)
    progress = np.zeros((pieces + 2, 4), np.int64)
    chosen = np.zeros(pieces, np.int64)
    slots = np.full((2, pieces), NONE, np.int64)
    grids = np.full((4, CELL_COUNT), NONE, np.int8)
    layout, trial = Layout(slots[0], grids[0], grids[1]), Layout(slots[1], grids[2], grids[3])
    nearest = np.zeros(LABELS, np.int8)
    scratch = np.zeros(WORDS, np.uint64)

    for piece in range(pieces):
        _keep(domains[0, piece], start[piece], start[piece])
    _begin(tables, answers, progress[0], 0)
    level = total = written = tested = steps = 0
    while level >= 0 and total <= most:
        steps += 1
        here = domains[level]
        piece = _follow(tables, answers, layout, here, progress[level])
        slot = NONE
        if piece == DEAD:
            pass
        elif cut != EXACT and (piece == SATISFIED or level == cut):
            candidates = 1
            for free in range(pieces):
                candidates *= _size(here[free]) if layout.slot[free] == NONE else 1
            while tested < len(ranks) and ranks[tested] < total + candidates:
                mine = found[written]
                if _candidate(tables, layout.slot, here, ranks[tested] - total, mine):
                    _copy(progress[-1], progress[level])
                    fits = _fits(tables, answers, mine, trial, here, progress[-1])
                    written += fits and _none_hidden(tables, mine, nearest)
                tested += 1
            total += candidates
        elif piece != SATISFIED:
            slot = _first(here[piece], tables.covering[piece, progress[level, CELL]])
        elif level == pieces:
            total += _none_hidden(tables, layout.slot, nearest)
        else:
            piece = _tightest(layout.slot, here)
            if level == pieces - 1:
                total += _count_last(tables, layout.slot, piece, here[piece], nearest, scratch)
            else:
                slot = _first(here[piece], here[piece])

        if slot == NONE:
            level -= 1
            if level >= 0:
                _mark(tables, layout, chosen[level], layout.slot[chosen[level]], NONE)
            continue
        # Taking it out of the domain is all that this level must remember of having tried it.
        here[piece, slot // 64] &= ~(ONE << np.uint64(slot % 64))
        if _narrow(tables, layout.slot, piece, slot, here, domains[level + 1]):
            _mark(tables, layout, piece, slot, piece)
            chosen[level] = piece
            _copy(progress[level + 1], progress[level])
            level += 1
    return total, written, steps


@step
def _copy(into: Ints, progress: Ints) -> None:
    for column in range(len(progress)):
        into[column] = progress[column]
