"""Russian roulette: the search enters a box by chance, and what it finds there counts for more.

A box's `reach` is the chance that the search got to it. Mines from one box are kept or lost
together, and `spread` adds up what that costs, as the variance of the number kept.
"""

from prismbox.games.waves.solver.compiler.declarations import Record, inlined
from prismbox.games.waves.solver.kernels.dice import uniform

# Sums are whole numbers, so that the order in which threads add them does not matter.
SPREAD_UNIT = 1024


@inlined
def survives(desk: Record, level: Record, reach: float, is_booking: bool) -> bool:
    """Lowers the box's reach to this, if it is higher."""
    if reach < level.reach:
        if uniform(desk) * level.reach >= reach:
            return False
        if is_booking:
            book(desk, level)
        level.earlier += (level.reach - reach) * float(desk.kept)
        level.reach = reach
    return True


@inlined
def book(desk: Record, level: Record) -> None:
    """Adds the latest work to what a search of every box is expected to take."""
    desk.expected += int(float(desk.work - desk.booked) / level.reach)
    desk.booked = desk.work


@inlined
def copies_of_mine(desk: Record, level: Record, chance: float) -> int:
    """One, unless even reaching its box was less likely than the chance that every mine has.

    The variance is the sum, over the boxes entered by chance, of the reach that each lost times the
    square of the mines kept in it. `earlier` takes out those that were kept before each began.
    """
    copies = int(chance / level.reach + uniform(desk)) if level.reach < chance else 1
    together = (1 - level.reach) * float(desk.kept) - level.earlier
    spread = float(copies) * (2 * together + float(copies) * (1 - min(level.reach, chance)))
    desk.spread += int(min(spread, 1e12) * SPREAD_UNIT)
    desk.kept += copies
    return copies
