"""The rulebook's numbers as options, pink and cyan tiles, and modifiers that add."""

import pytest

import prismbox
from prismbox.games.spectrum.board import cell_at
from prismbox.games.spectrum.scoring import Collected, Modifier, tallies
from prismbox.text.presenter import presenter_for
from tests.games.ideas import EXTRA_TILES
from tests.games.spectrum.tables import at, table, taken, tile
from tests.playing import legal, play, refused


@pytest.mark.parametrize("size", [2, 4, 6])
@pytest.mark.parametrize("run", ["r10 r20 r30 r40 r50 r60", "r10 o10 y10 g10 b10 p10"])
def test_group_size_is_the_fewest_that_are_collected(size, run):
    *laid, last = run.split()[:size]
    state = table(" ".join(laid), f"{last} w", pool="b70", group_size=size)
    assert len(taken(play(state, at(last, f"{size - 1},0")))) == size
    state = table(" ".join(laid[1:] or ["w"]), f"{last} w", group_size=size)
    assert taken(play(state, at(last, f"{max(size - 2, 1)},0"))) == []


def test_the_blacks_colour_is_asked_only_if_the_group_is_then_large_enough():
    def ways(size):
        state = table("k r10", "r20", group_size=size)
        return [action for action in legal(state) if " at 2,0" in action]

    assert ways(3) == [at("r20", "2,0", "red"), at("r20", "2,0", "orange")]
    assert ways(4) == [at("r20", "2,0")]


@pytest.mark.parametrize(("turns", "seat"), [(0, 0), (1, 1), (2, 2), (3, 3), (5, 1)])
def test_modifier_turn_is_how_many_turns_ahead_the_chance_goes(turns, seat):
    state = table("r10", "r20 w", "p70", "p60", "p50", modifiers=["x5"] * 4, modifier_turn=turns)
    assert state.view(None)["modifier_seat"] == seat
    assert play(state, at("r20", "1,0")).to_act == [seat]
    assert play(state, "put x5 in 0,0").to_act == [1]


@pytest.mark.parametrize(
    ("turns", "chosen", "seat"), [(1, "mover", 1), (4, "mover", 0), (0, "opponent", 1)]
)
def test_two_players_count_seats_too_unless_it_goes_to_the_opponent(turns, chosen, seat):
    options = {"modifier_turn": turns, "two_player_modifier": chosen}
    state = table("r10", "r20 w", "p70", modifiers=["x5"] * 2, **options)
    assert play(state, at("r20", "1,0")).to_act == [seat]


def with_extra_tiles(board, hand):
    state = table("", "", components=EXTRA_TILES)
    named = state.game.tile_named
    state.board = {cell_at(q, 0): named[name] for q, name in enumerate(board)}
    state.hands[0], state.pool = tuple(named[name] for name in hand), (named["red 70"],)
    return state


@pytest.mark.parametrize("colour", ["pink", "cyan"])
def test_an_extra_colour_matches_and_collects_as_any_other(colour):
    state = with_extra_tiles([f"{colour} 10", "black 0"], [f"{colour} 20", "red 10", "red 30"])
    assert "neither colour nor number" in refused(state, "place red 30 at -1,0")
    assert "place red 10 at -1,0" in legal(state)
    assert len(taken(play(state, f"place {colour} 20 at 2,0"))) == 3


def test_a_black_may_be_declared_an_extra_colour_but_not_lie_between_two():
    state = with_extra_tiles(["pink 10", "black 0"], ["black 0", "red 10"])
    assert len(taken(play(state, "place black 0 at 2,0 as pink"))) == 3
    state = with_extra_tiles(["pink 10", "cyan 10"], ["black 0"])
    assert "two different colours" in refused(state, "place black 0 at 0,1")


@pytest.mark.parametrize(
    ("pile", "points"),
    [("r10:+50", 60), ("w:+50", -50), ("r10:-50", -40), ("r10:+50 r20:double-total", 160)],
)
def test_a_modifier_that_adds_does_so_before_the_totals(pile, points):
    pieces = (word.split(":") for word in pile.split())
    collected = [Collected(tile(code), Modifier(name, 1)) for code, name in pieces]
    scored = tallies([0, 1], [collected, []], {0: [], 1: []})
    assert [tally["points"] for tally in scored] == [points, 0]


def test_the_terminal_tells_the_tables_own_rules_and_reads_a_modifier_that_adds():
    options = {"group_size": 4, "modifier_turn": 0, "components": EXTRA_TILES}
    state = table("r10", "r20 w", modifiers=["+999 -999"], **options)
    presenter = presenter_for(play(state, at("r20", "1,0")).game, "AB", 0)
    rules = " ".join(presenter.rules.split())
    for words in ("Join four or more", "the player who placed may", "+999 and -999 are added"):
        assert words in rules
    for name in ("+999", "-999"):
        typed = presenter.read(f"{name} b", state.view(0), legal(state))
        assert typed.actions == [f"put {name} in 1,0"]
    assert "multiply" in presenter_for(prismbox.load("spectrum"), "ABCD", 0).rules
