import pytest

from prismbox.games.spectrum.scoring import Collected, Modifier
from prismbox.text.presenter import WIDTH
from tests.games.spectrum.tables import at, row, table, tile
from tests.playing import legal, play


def read(state, line):
    presenter = state.game.presenter(["Player A", "Bot B"], 0)
    return presenter.read(line, state.view(0), legal(state)).actions


@pytest.mark.parametrize("line", ["2d", "2 d", "red 20 d", "red d", "place red 20 at d"])
def test_a_tile_is_typed_by_number_or_name(line):
    assert read(table("r10", "r20 b70"), line) == [at("r20", "1,0")]


def test_a_declaration_is_asked_for_only_where_it_matters():
    state = table("k r10", "r20")
    with pytest.raises(ValueError, match="Add red or orange"):
        read(state, "1e")
    assert read(state, "1e red") == [at("r20", "2,0", "red")]
    assert read(state, "1e as purple") == [at("r20", "2,0", "orange")]


def test_a_move_meant_for_a_tile_never_spends_a_modifier():
    state = play(table("w", "r10 r20", modifiers=["pass-left x-5 x5"]), at("r10", "1,0"))
    with pytest.raises(ValueError, match="modifier chance"):
        read(state, "1a")
    assert read(state, "left b") == ["put pass-left in 1,0"]
    assert read(state, "x5a") == ["put x5 in 0,0"]
    assert read(state, "x-5 a") == ["put x-5 in 0,0"]


def test_the_prompt_names_who_has_the_next_modifier_chance():
    for option, whose in (("mover", "yours"), ("opponent", "your aunt's")):
        state = table("w", "r10", two_player_modifier=option)
        presenter = state.game.presenter(["Player A", "your aunt"], 0)
        assert f"is then {whose}." in presenter.prompt(state.view(0), legal(state)).plain


def test_a_board_wider_than_the_screen_shows_every_tile():
    codes = [f"{colour}{value}" for colour in "rgb" for value in range(10, 80, 10)]
    rows = str(table(row(" ".join(codes)), "w")).splitlines()
    assert max(map(len, rows)) <= WIDTH
    drawn = "".join(rows)
    assert all(drawn.count(name) >= 7 for name in (" red ", "green", " blue "))


def test_the_score_is_told_as_a_sum():
    state = table("w", "r10", "b20", rounds=1)
    state.collected[1] = tuple(
        Collected(tile(code), name and Modifier(name, 0))
        for code, name in (("g10", None), ("g20", "x5"), ("g30", "half-total"), ("w", "pass-left"))
    )
    presenter = state.game.presenter(["Player A", "Bot B"], 0)
    told = " ".join(presenter.narrate(play(state, at("r10", "1,0")).events(0))[-2].plain.split())
    assert "You scored -100: -100 for white -100 (pass-left, from Bot B)." in told
    assert told.endswith(
        "Bot B scored 60: +10 for 1 plain tile, +100 for green 20 (x5), +30 for green 30 "
        "(half-total), -20 for 1 tile left, and all of that times 1/2."
    )


def told_of(state):
    presenter = state.game.presenter(["Player A", "Bot B", "Bot C"], 0)
    return " ".join(each.plain for each in presenter.narrate(state.events(0)))


@pytest.mark.parametrize(
    ("rounds", "totals"),
    [
        (2, "Totals: you 300, Bot B 280 and Bot C 10."),
        (1, "stay: you 300, Bot B 300 and Bot C 10."),
    ],
)
def test_a_later_or_bonus_round_ends_with_everyones_total(rounds, totals):
    state = table("w", "r10", "b20", "g30", rounds=rounds)
    state.round, state.seats, state.totals = 2, (0, 1), (300, 300, 10)
    assert f"{totals} Game over." in told_of(play(state, at("r10", "1,0")))


def test_a_stalemate_is_explained():
    state = play(table("r10", "b20", rounds=1), *["skip"] * 6)
    assert "Stalemate: nobody could place in three turns each" in told_of(state)
