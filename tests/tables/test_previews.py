"""What the page is told ahead of a move is what then happens."""

import prismbox
from prismbox.games.spectrum.board import cell_at
from tests.playing import legal, positions


def test_a_spectrum_preview_names_the_cells_that_are_then_collected():
    game, collecting = prismbox.load("spectrum", rounds=1), 0
    for state in positions(game.new(1), 1):
        for seat in state.to_act:
            for action, cells in game.previews(state.view(seat), state.legal_actions(seat)).items():
                after = state.copy()
                after.apply(seat, action)
                if not after.is_over and after.events(None)[-1]["type"] == "place":
                    assert len(after.collected[seat]) - len(state.collected[seat]) == len(cells)
                    assert not {cell_at(*cell) for cell in cells} & set(after.board)
                    collecting += bool(cells)
    assert collecting > 10


def test_an_elements_rival_is_shown_as_attackable_exactly_when_the_attack_is_legal():
    seen = set()
    for state in positions(prismbox.load("elements").new(1), 1):
        if not state.is_over and "end" in legal(state):
            for rival, player in enumerate(state.view(state.to_act[0])["players"]):
                assert player["attackable"] == (f"attack {rival}" in legal(state))
                seen.add(player["attackable"])
    assert seen == {True, False}
