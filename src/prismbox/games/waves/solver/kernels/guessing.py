"""Guesses how many mines in a box fit, to guide the roulette in `sampling`.

A poor guess makes a sample slower, and never biases it.

A wave's *track* is where it would go from here if no free gem were in its way. If the track ends
wrongly, free gems must turn the wave: once, where it crosses a track that leads to the right end,
or else more often.
"""

from prismbox.games.waves.solver.compiler.declarations import Record, as_int64, inlined, subroutine
from prismbox.games.waves.solver.kernels.boxes import in_the_way
from prismbox.games.waves.solver.kernels.branching import is_wrong, stop_ray
from prismbox.games.waves.solver.kernels.sampling import candidates
from prismbox.games.waves.solver.kernels.tables import (
    ABSENT,
    FACES,
    GEMS,
    RAYS,
    colour_of,
    onward_of,
)
from prismbox.games.waves.solver.kernels.vectors import (
    Places,
    bit_count,
    load,
    lowest_bit,
    size,
    store,
)

# Chances, fitted roughly on random notes. Halving or doubling one changes little.
NO_CLASH = 0.7  # that a free gem clashes with no other
BLOCKED = 0.035  # that it is in a given cell
BOUNCE = 0.012  # that it sends a wave back from a given cell
ONE_TURN = 0.012  # that it turns a wave to the right end, at a given crossing
TWO_TURNS = 2e-5  # the same by two turns, for each pair of cells and each gem that could turn it
PLACED = 0.5  # the weight of a placed gem in that, where a free one has 1
DETOUR = 0.2  # for each colour that takes one more turn, or that no free gem has
REROUTED = 0.001  # that waves find faces of the blackbody which look shut or taken
TRACK_ABSORBED = 0.4  # that a free blackbody on a wave's track is what the wave meets
STRAY_ABSORBED = 0.005  # that another free gem turns a wave into it
USUAL_TRACK = 10  # in cells


@subroutine
def guess_mine_count(tables: Record, waves: Record, thread: Record, level: Record) -> float:
    guess = float(candidates(level))
    for _ in range(bit_count(level.free)):
        guess *= NO_CLASH
    waiting = level.unsettled & ~waves.absorbed
    while waiting:
        label = lowest_bit(waiting)
        waiting &= ~(1 << label | 1 << as_int64(waves.other_end[label]))
        guess *= _wave_odds(tables, waves, level, label)
    if not level.unsettled & waves.absorbed:
        return guess
    if level.free >> tables.blackbody & 1:
        return guess * _odds_of_free_blackbody(tables, waves, level)
    return guess * _odds_of_placed_blackbody(tables, waves, thread, level)


@subroutine
def _wave_odds(tables: Record, waves: Record, level: Record, label: int) -> float:
    """Guesses the chance that a wave which comes out gives its answer."""
    along, _, mix, is_right = _track(tables, waves, level, label)
    free, other_end = bit_count(level.free), as_int64(waves.other_end[label])
    if is_right:
        return _unblocked(size(along), free)
    _, to_end, far_mix, _ = _track(tables, waves, level, other_end)
    turners, placed, colours = 0, 0, 0
    for gem in range(GEMS):
        is_allowed = not tables.colour[gem] & ~as_int64(waves.may_meet[label])
        can_turn = is_allowed & level.free >> gem
        turners += can_turn
        colours |= tables.colour[gem] * can_turn
        placed += is_allowed & (level.slot[gem] != ABSENT)
    if not turners:
        return 0.0
    missing = waves.must_meet[label] & ~(mix | far_mix)
    lacking, detours = bit_count(missing), bit_count(missing & ~colours)
    fitting = 1 if lacking else turners
    if other_end == label:
        odds = BOUNCE * float((size(along) + 1) * fitting)
        detours += max(lacking - 1, 0)
    else:
        odds = TWO_TURNS * float((size(along) + 2) * (size(to_end) + 2))
        for _ in range(2 - lacking):
            odds *= float(turners) + PLACED * float(placed)
        if lacking <= 1 and not detours:
            odds += ONE_TURN * float(size(along & to_end) * fitting)
        detours += max(lacking - 2, 0)
    for _ in range(detours):
        odds *= DETOUR
    return odds * _unblocked(USUAL_TRACK, free - 1)


@subroutine
def _odds_of_free_blackbody(tables: Record, waves: Record, level: Record) -> float:
    odds, waiting = 1.0, level.unsettled & waves.absorbed
    places, others = load(level.open[tables.blackbody]), bit_count(level.free) - 1
    while waiting:
        ray, met = as_int64(level.ray[lowest_bit(waiting)]), places & ~places
        waiting &= waiting - 1
        while ray < RAYS:
            met = met | in_the_way(tables, tables.blackbody, ray, stop_ray(tables, level, ray))
            ray = onward_of(level.hit[ray])
        on_track = float(size(met & places)) / float(size(places))
        odds *= TRACK_ABSORBED * on_track + STRAY_ABSORBED * float(others)
    return odds


@subroutine
def _odds_of_placed_blackbody(
    tables: Record, waves: Record, thread: Record, level: Record
) -> float:
    """Guesses the chance that each absorbed wave joins a different track to one of its faces."""
    to_end = taken = wrong_tracks = load(tables.along[RAYS])
    faces = 0
    for face in range(FACES):
        ray = as_int64(tables.faces[level.slot[tables.blackbody], face])
        along = across = load(tables.along[RAYS])
        while ray < RAYS:
            stop = stop_ray(tables, level, ray)
            along = along | load(tables.along[ray]) & ~load(tables.along[stop])
            across = across | load(tables.across[ray]) & ~load(tables.across[stop])
            ray = onward_of(level.hit[ray])
        if waves.absorbed >> ray - RAYS & 1:
            taken = taken | along | across
        elif across:
            store(thread.tracks[faces], across)
            to_end, faces = to_end | across, faces + 1
    to_end = to_end & ~taken
    odds, waiting, wrong = 1.0, level.unsettled & waves.absorbed, 0
    free = bit_count(level.free)
    twice = TWO_TURNS / 2 * (float(free) + PLACED * float(tables.pieces - 1 - free))
    while waiting:
        along, _, _, is_right = _track(tables, waves, level, lowest_bit(waiting))
        waiting &= waiting - 1
        if is_right:
            odds *= _unblocked(size(along), free)
            continue
        along = along & ~taken
        wrong_tracks, wrong = wrong_tracks | along, wrong + 1
        odds *= _odds_of_turning(along, to_end, twice)
        odds *= float(free) * _unblocked(USUAL_TRACK, free - 1)
    if wrong < 2:
        return odds
    # The chance that each takes a different face is an elementary symmetric polynomial of their
    # odds.
    for number in range(FACES + 1):
        thread.ways[number] = number == 0
    for face in range(faces):
        share = _odds_of_turning(wrong_tracks, load(thread.tracks[face]) & ~taken, twice)
        for number in range(FACES, 0, -1):
            thread.ways[number] += thread.ways[number - 1] * share
    all_different = float(thread.ways[wrong])
    for number in range(1, wrong + 1):
        all_different *= float(number) / (thread.ways[1] + 1e-9)
    return odds * (all_different + REROUTED)


@inlined
def _odds_of_turning(along: Places, to_end: Places, twice: float) -> float:
    once = ONE_TURN * float(size(along & to_end))
    return once + twice * float((size(along) + 2) * (size(to_end) + 2))


@inlined
def _track(
    tables: Record, waves: Record, level: Record, label: int
) -> tuple[Places, Places, int, bool]:
    """Follows a wave's track until it ends or goes wrong.

    Returns its cells as in `along` and `across`, its colour, and whether it gives the answer.
    """
    ray, mix = as_int64(level.ray[label]), as_int64(level.mix[label])
    along = across = load(tables.along[RAYS])
    while ray < RAYS:
        hit, stop = as_int64(level.hit[ray]), stop_ray(tables, level, ray)
        along = along | load(tables.along[ray]) & ~load(tables.along[stop])
        across = across | load(tables.across[ray]) & ~load(tables.across[stop])
        ray = onward_of(hit)
        if is_wrong(waves, label, ray, mix | colour_of(hit)):
            return along, across, mix, False
        mix |= colour_of(hit)
    return along, across, mix, True


@inlined
def _unblocked(cells: int, free: int) -> float:
    """Guesses the chance that no free gem covers any of so many cells."""
    return 1 / (1 + BLOCKED * float(cells * free))
