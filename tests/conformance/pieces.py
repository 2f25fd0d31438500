"""For each game, a check that a state holds exactly the pieces in the box."""

from collections import Counter

from prismbox.games.elements.components import counts_of
from prismbox.games.waves.board.mine import broken_rules
from prismbox.games.waves.board.questions import QuizMaster


def clues(state):
    tints = {"red", "orange", "yellow", "green", "cyan", "purple"}
    tints |= {"blue"} if state.game.dark_blue else set()
    larges, mediums, smalls = zip(*(nest.colours for nest in state.nests), strict=True)
    assert sorted(smalls + state.covers) == sorted(tints | {"clear", "white", "black"})
    (spare_large,), (spare_medium,) = tints - set(larges), tints - set(mediums)
    assert len(larges) == len(tints) - 1
    assert all(map(str.__ne__, (*larges, spare_large), (*mediums, spare_medium)))


def elements(state):
    piles = [*state.hands, state.discards, counts_of(state.deck)]
    assert [sum(counts) for counts in zip(*piles, strict=True)] == list(state.game.deck)
    assert min(min(pile) for pile in piles) >= 0
    assert sum(state.whites) <= state.game.whites
    assert all(0 <= used <= held for used, held in zip(state.sideways, state.whites, strict=True))
    for seat, hand in enumerate(state.hands):
        assert not state.combat or all(map(int.__le__, state.combat.laid_by(seat), hand))


def spectrum(state):
    collected = [each for pile in state.collected for each in pile]
    tiles = [*state.board.values(), *state.pool, *(each.tile for each in collected)]
    tiles += [tile for pile in state.hands + state.stacks for tile in pile]
    assert sorted(tiles) == sorted(state.game.tile_set)

    assert state.board_modifiers.keys() <= state.board.keys()
    placed = [
        *state.board_modifiers.values(),
        *(each.modifier for each in collected if each.modifier),
    ]
    owned = [(seat, name) for seat, names in enumerate(state.modifiers) for name in names]
    owned += [(modifier.placer, modifier.name) for modifier in placed]
    assert Counter(seat for seat, _ in owned) == +Counter(
        dict.fromkeys(state.seats, state.game.modifiers_each)
    )
    assert Counter(name for _, name in owned) <= state.game.modifier_set


def waves(state):
    for mine, asked in zip(state.mines, state.asked, strict=True):
        if mine is not None:
            assert tuple(placement.piece for placement in mine) == state.game.pieces
            assert not broken_rules(mine)
            assert QuizMaster(mine).agrees_with(answer for _, answer in asked)


CONSERVED = {"clues": clues, "elements": elements, "spectrum": spectrum, "waves": waves}
