"""How a match of several games is told, in the terminal and in a review."""

import prismbox
from prismbox.engine.replay import turns_of
from tests.playing import finished

NAMES = ["Ada", "Bo"]


def match():
    return finished(prismbox.load("clues", players=2, games=3).new(1))


def test_the_terminal_gives_the_totals_after_a_game():
    state = match()
    *_, reveal, _ = state.game.presenter(NAMES, 0).narrate(state.events(0))
    assert reveal.plain.endswith("Totals: you {} and Bo {}.".format(*state.totals))


def test_each_remark_is_shown_in_its_own_game_and_never_with_a_result():
    state = match()
    _, turns = turns_of(state.record())
    results = {turn.number for turn in turns if turn.after.number != turn.before.number}
    assert len(results) == 2
    for seat in (0, 1):
        remarks = state.game.insight(turns, seat, NAMES)["remarks"]
        assert len(remarks) == sum(turn.seat == seat for turn in turns)
        for remark in remarks:
            is_first = remark["move"] - 1 in results
            assert remark["after"] == remark["move"] - (not is_first)
