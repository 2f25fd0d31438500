"""Guesses how many mines in a box fit. A poor guess makes a sample dearer, and never biases it.

A wave's *track* is where it would go from here if no free gem were in its way. If the track ends
wrongly, free gems must turn the wave: once where it crosses a track that leads home, or else more
often. The odds below were fitted roughly on random notes. Halving or doubling one changes little.
"""

from prismbox.games.waves.solver.compiler.declarations import Record, inlined, step, wide
from prismbox.games.waves.solver.kernels.boxes import in_the_way
from prismbox.games.waves.solver.kernels.following import is_wrong, stop_of
from prismbox.games.waves.solver.kernels.places import Places, bit_count, load, lowest, size, store
from prismbox.games.waves.solver.kernels.tables import (
    ABSENT,
    FACES,
    GEMS,
    RAYS,
    colour_of,
    onward_of,
)
from prismbox.games.waves.solver.kernels.thinning import candidates

APART = 0.7  # that a free gem clashes with no other
BLOCKED = 0.035  # that it is in a given cell
BOUNCE = 0.012  # that it sends a wave back from a given cell
ONE_TURN = 0.012  # that it turns a wave home at a given crossing
TWO_TURNS = 2e-5  # for a cell on each of two tracks, and each gem that could help
PLACED = 0.5  # a placed gem's help, beside a free one's
DETOUR = 0.2  # for each colour that takes one more turn, or that no free gem has
REROUTED = 0.001  # that waves find faces of the blackbody which look shut or taken
TRACK_ABSORBED = 0.4  # that a free blackbody on a wave's track is what the wave meets
STRAY_ABSORBED = 0.005  # that another free gem turns a wave into it
USUAL_TRACK = 10


@step
def promise(tables: Record, waves: Record, desk: Record, level: Record) -> float:
    guess = float(candidates(level))
    for _ in range(bit_count(level.free)):
        guess *= APART
    waiting = level.unsettled & ~waves.absorbed
    while waiting:
        label = lowest(waiting)
        waiting &= ~(1 << label | 1 << wide(waves.twin[label]))
        guess *= _wave_odds(tables, waves, level, label)
    if not level.unsettled & waves.absorbed:
        return guess
    if level.free >> tables.blackbody & 1:
        return guess * _odds_of_free_blackbody(tables, waves, level)
    return guess * _odds_of_placed_blackbody(tables, waves, desk, level)


@step
def _wave_odds(tables: Record, waves: Record, level: Record, label: int) -> float:
    along, _, mix, is_right = _track(tables, waves, level, label)
    free, twin = bit_count(level.free), wide(waves.twin[label])
    if is_right:
        return _unblocked(size(along), free)
    _, homeward, far_mix, _ = _track(tables, waves, level, twin)
    helpers, placed, colours = 0, 0, 0
    for gem in range(GEMS):
        is_allowed = not tables.colour[gem] & ~wide(waves.may_meet[label])
        is_helper = is_allowed & level.free >> gem
        helpers += is_helper
        colours |= tables.colour[gem] * is_helper
        placed += is_allowed & (level.slot[gem] != ABSENT)
    if not helpers:
        return 0.0
    missing = waves.must_meet[label] & ~(mix | far_mix)
    lacking, detours = bit_count(missing), bit_count(missing & ~colours)
    fitting = 1 if lacking else helpers
    if twin == label:
        odds = BOUNCE * float((size(along) + 1) * fitting)
        detours += max(lacking - 1, 0)
    else:
        odds = TWO_TURNS * float((size(along) + 2) * (size(homeward) + 2))
        for _ in range(2 - lacking):
            odds *= float(helpers) + PLACED * float(placed)
        if lacking <= 1 and not detours:
            odds += ONE_TURN * float(size(along & homeward) * fitting)
        detours += max(lacking - 2, 0)
    for _ in range(detours):
        odds *= DETOUR
    return odds * _unblocked(USUAL_TRACK, free - 1)


@step
def _odds_of_free_blackbody(tables: Record, waves: Record, level: Record) -> float:
    odds, waiting = 1.0, level.unsettled & waves.absorbed
    places, others = load(level.open[tables.blackbody]), bit_count(level.free) - 1
    while waiting:
        ray, met = wide(level.ray[lowest(waiting)]), places & ~places
        waiting &= waiting - 1
        while ray < RAYS:
            met = met | in_the_way(tables, tables.blackbody, ray, stop_of(tables, level, ray))
            ray = onward_of(level.hit[ray])
        on_track = float(size(met & places)) / float(size(places))
        odds *= TRACK_ABSORBED * on_track + STRAY_ABSORBED * float(others)
    return odds


@step
def _odds_of_placed_blackbody(tables: Record, waves: Record, desk: Record, level: Record) -> float:
    """The tracks from its faces lead home, and each can serve one wave."""
    homeward = taken = astray = load(tables.along[RAYS])
    faces = 0
    for face in range(FACES):
        ray = wide(tables.faces[level.slot[tables.blackbody], face])
        along = across = load(tables.along[RAYS])
        while ray < RAYS:
            stop = stop_of(tables, level, ray)
            along = along | load(tables.along[ray]) & ~load(tables.along[stop])
            across = across | load(tables.across[ray]) & ~load(tables.across[stop])
            ray = onward_of(level.hit[ray])
        if waves.absorbed >> ray - RAYS & 1:
            taken = taken | along | across
        elif across:
            store(desk.tracks[faces], across)
            homeward, faces = homeward | across, faces + 1
    homeward = homeward & ~taken
    odds, waiting, wrong = 1.0, level.unsettled & waves.absorbed, 0
    free = bit_count(level.free)
    twice = TWO_TURNS / 2 * (float(free) + PLACED * float(tables.pieces - 1 - free))
    while waiting:
        along, _, _, is_right = _track(tables, waves, level, lowest(waiting))
        waiting &= waiting - 1
        if is_right:
            odds *= _unblocked(size(along), free)
            continue
        along = along & ~taken
        astray, wrong = astray | along, wrong + 1
        odds *= _turned_home(along, homeward, twice)
        odds *= float(free) * _unblocked(USUAL_TRACK, free - 1)
    if wrong < 2:
        return odds
    # The chance that each takes another face, by the elementary symmetric polynomial of their odds.
    for number in range(FACES + 1):
        desk.ways[number] = number == 0
    for face in range(faces):
        share = _turned_home(astray, load(desk.tracks[face]) & ~taken, twice)
        for number in range(FACES, 0, -1):
            desk.ways[number] += desk.ways[number - 1] * share
    apart = float(desk.ways[wrong])
    for number in range(1, wrong + 1):
        apart *= float(number) / (desk.ways[1] + 1e-9)
    return odds * (apart + REROUTED)


@inlined
def _turned_home(along: Places, homeward: Places, twice: float) -> float:
    once = ONE_TURN * float(size(along & homeward))
    return once + twice * float((size(along) + 2) * (size(homeward) + 2))


@inlined
def _track(
    tables: Record, waves: Record, level: Record, label: int
) -> tuple[Places, Places, int, bool]:
    """Its cells along and across, and its colour, until it goes wrong; and if it ends well."""
    ray, mix = wide(level.ray[label]), wide(level.mix[label])
    along = across = load(tables.along[RAYS])
    while ray < RAYS:
        hit, stop = wide(level.hit[ray]), stop_of(tables, level, ray)
        along = along | load(tables.along[ray]) & ~load(tables.along[stop])
        across = across | load(tables.across[ray]) & ~load(tables.across[stop])
        ray = onward_of(hit)
        if is_wrong(waves, label, ray, mix | colour_of(hit)):
            return along, across, mix, False
        mix |= colour_of(hit)
    return along, across, mix, True


@inlined
def _unblocked(cells: int, free: int) -> float:
    return 1 / (1 + BLOCKED * float(cells * free))
