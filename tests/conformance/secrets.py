"""For each game, a way to rewrite a record so that only what one seat may not know changes.

They work from the rules, and not from the views that they are used to test. A rewritten record
may be impossible, as when a rival no longer holds a card that they played: the caller tries again.
"""

import prismbox
from prismbox.games.clues.components import guesses
from prismbox.games.waves.board.mine import as_data, random_mine
from prismbox.games.waves.solver.solver import Solver


def draws(record):
    """Every chance outcome, by name: the stored objects themselves."""
    causes = [record, *record["actions"]]
    return {name: outcome for cause in causes for name, outcome in cause.get("chance", {}).items()}


def actions_since(record, draw):
    causes = [record, *record["actions"]]
    (start,) = (at for at, cause in enumerate(causes) if draw in cause.get("chance", {}))
    return causes[start + 1 :]


def swap(rng, places):
    """Swaps the contents of two of these (list, index) places, and returns the two."""
    if len(places) < 2:
        return []
    (one, i), (other, j) = chosen = rng.sample(places, 2)
    one[i], other[j] = other[j], one[i]
    return chosen


def clues(record, state, seat, rng):
    deal = draws(record)[f"deal {state.number}"]
    seen = [] if seat is None else state.covers_seen(seat)
    smalls = [(deal["covers"], cover) for cover in range(4) if cover not in seen]
    if state.game.noise:
        lifted = [nest.lifted for nest in state.nests]
        smalls += [(nest, 2) for nest, off in zip(deal["nests"], lifted, strict=True) if off < 2]
        swap(rng, [(nest, 1) for nest, off in zip(deal["nests"], lifted, strict=True) if not off])
    swap(rng, smalls)
    for step in actions_since(record, f"deal {state.number}"):
        if step["seat"] != seat and step["action"].startswith("guess"):
            step["action"] = "guess " + " ".join(rng.choice(guesses(state.game.dark_blue)))


def elements(record, state, seat, rng):
    takers = [
        event["seat"]
        for event in state.events(None)
        if event["type"] == "draw"
        for _ in range(event["count"])
    ]
    first = 0
    for name in ("deck", "reshuffle"):
        deck = draws(record).get(name, [])
        own = {at - first for at, taker in enumerate(takers) if taker == seat}
        swap(rng, [(deck, at) for at in range(len(deck)) if at not in own])
        first += len(deck)
    defender = None
    for step in record["actions"]:
        if step["action"].startswith("attack"):
            defender = int(step["action"].split()[1])
        for name in step.get("chance", {}):
            if name.startswith("penalty") and seat not in (step["seat"], defender):
                others = ["red", "green", "yellow", "blue"] if rng.random() < 0.1 else []
                step["chance"][name] = rng.choice([step["chance"][name], *others])


def spectrum(record, state, seat, rng):
    steps = actions_since(record, f"tiles {state.round}")
    if steps and steps[-1]["action"].startswith(("discard", "draw")):
        # Whether the drawn tile fits is public, and no later action holds it fixed.
        return
    seen = {tile.name for tile in state.board.values()}
    seen |= {each.tile.name for pile in state.collected for each in pile}
    seen |= set() if seat is None else {tile.name for tile in state.hands[seat]}
    seen |= {step["action"].removeprefix("discard ") for step in steps if step["seat"] == seat}
    tiles = draws(record)[f"tiles {state.round}"]
    swap(rng, [(tiles, at) for at, name in enumerate(tiles) if name not in seen])

    modifiers = draws(record)[f"modifiers {state.round}"]
    before = modifiers[:]
    owners = dict(
        enumerate(owner for owner in state.seats for _ in range(state.game.modifiers_each))
    )
    hidden = [
        (modifiers, at) for at in range(len(modifiers)) if at not in owners or owners[at] != seat
    ]
    for _, at in swap(rng, hidden):
        for step in steps:
            if step["seat"] == owners.get(at) and step["action"].startswith(f"put {before[at]} "):
                step["action"] = step["action"].replace(before[at], modifiers[at])
                break


def waves(record, state, seat, rng):
    game = state.game

    def another_mine(number):
        answers = [answer for _, answer in state.asked[number]]
        return Solver(game.pieces, answers).draw(rng)

    if "mine" in record["chance"]:
        record["chance"]["mine"] = as_data(another_mine(0))
    rewritten, placed, builders = [], {}, set(game.builders)
    for step in record["actions"]:
        mover = step["seat"]
        if mover == seat or step["action"].startswith(("wave", "cell")):
            rewritten.append(step)
            continue
        # A rival's finished mine becomes another, and an unfinished one was never begun.
        placed[mover] = placed.get(mover, 0) + 1 if step["action"].startswith("place") else 0
        if placed[mover] == len(game.pieces):
            is_building = mover in builders
            builders.discard(mover)
            mine = another_mine(mover) if is_building else random_mine(game.pieces, rng)
            actions = ["solve"] * (not is_building) + [placement.action for placement in mine]
            rewritten += [{"seat": mover, "action": action} for action in actions]
    record["actions"] = rewritten


REWRITE = {"clues": clues, "elements": elements, "spectrum": spectrum, "waves": waves}


def with_other_secrets(state, seat, rng):
    """A state that the seat cannot tell from this one, if one is found."""
    for _ in range(10):
        record = state.record()
        REWRITE[state.game.id](record, state, seat, rng)
        try:
            other = prismbox.replay(record)
        except ValueError:
            continue
        if other.record() == record != state.record():
            return other
    return None
