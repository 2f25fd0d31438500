"""What is measured, against the records of the games."""

from collections import Counter

import pytest

import prismbox
from prismbox.lab.run.playing import match_of
from prismbox.lab.study.measures import measure_game
from prismbox.lab.study.model import BotSpec, StudyTable


def played(game_id, level, games, tactics=("",), **options):
    """The first bot has the first tactic, and the others the last."""
    game = prismbox.load(game_id, **options)
    bots = [BotSpec(level, tactics[-1 if at else 0]) for at in range(game.players)]
    match = match_of(StudyTable("", game, "", games, 1, bots))
    for number in range(games):
        state, seen, _ = match.played(number)
        one = match.seating(number).index(0)
        yield state, measure_game(state, seen, one), one


def verbs(state, seat=None):
    steps = state.record()["actions"]
    return Counter(step["action"].split()[0] for step in steps if seat in (None, step["seat"]))


@pytest.mark.parametrize("game_id", ["clues", "elements", "spectrum"])
def test_seats_are_counted_from_whoever_moved_first(game_id):
    for state, facts, _ in played(game_id, "random", 6, players=3):
        first = state.record()["actions"][0]["seat"]
        shares = [facts[key] for key in ("starter_wins", "seats 1", "seats 2")]
        assert shares == pytest.approx([state.result.share((first + at) % 3) for at in range(3)])


def test_elements_counts_its_fights_and_finds_the_last_mover():
    for state, facts, _ in played("elements", "medium", 6, closing_turns=True):
        counts, draws = verbs(state), [e for e in state.events(None) if e["type"] == "turn"]
        assert facts["attacks"] == counts["attack"]
        moved = (facts["attacker_wins"] + facts["defender_wins"]) * counts["attack"]
        assert moved == pytest.approx(counts["take"], abs=1e-3)
        assert facts["last_mover_wins"] == pytest.approx(state.result.share(draws[-4]["seat"]))


def test_one_bot_never_attacks_while_the_rest_do():
    for state, _, one in played("elements", "medium", 4, ("never attacks", "")):
        assert verbs(state, one)["attack"] == 0 < verbs(state)["attack"]


def test_saved_gifts_all_come_in_the_last_turns():
    gifts = 0
    for state, _, _ in played("elements", "easy", 6, ("saves its gifts",)):
        kinds = [event["type"] for event in state.events(None)]
        gifts += kinds.count("negate")
        assert "negate" not in kinds or kinds[kinds.index("negate") :].count("turn") < 4
    assert gifts


def test_with_no_modifiers_they_decide_nothing():
    def decided(**options):
        games = played("spectrum", "easy", 20, rounds=1, **options)
        return sum(facts["modifiers_decide"] for _, facts, _ in games)

    assert decided(modifiers_each=0) == 0 < decided()


def test_tiles_that_never_match_end_in_stalemates():
    colours = ("red", "orange", "yellow", "green", "blue", "purple")
    tiles = ", ".join(f"2 {colour} {value}" for value, colour in enumerate(colours, 1))
    options = {"players": 2, "stack": 2, "starting_hand": 1, "modifiers_each": 0, "rounds": 1}
    games = played("spectrum", "easy", 10, components=tiles, **options)
    assert any(facts["stalemates"] for _, facts, _ in games)


def test_one_who_waits_lifts_only_after_the_prompt():
    for state, facts, one in played("clues", "easy", 4, ("waits", ""), simultaneous=True):
        first_round = state.record()["actions"][:4]
        assert first_round[-1]["seat"] == one or verbs(state, one)["lift"] == 0
        assert facts["stand_offs"] == facts["late_guesses"] == 0


def test_a_stand_off_makes_some_late():
    games = list(played("clues", "easy", 6, ("waits, and is late 1 time in 4",), simultaneous=True))
    assert all(facts["stand_offs"] for _, facts, _ in games)
    late = [bool(facts["late_guesses"]) for _, facts, _ in games]
    assert any(late)
    assert late == [bool(verbs(state)["expire"]) for state, _, _ in games]


def test_a_waves_bot_opens_as_it_is_told():
    for state, facts, _ in played("waves", "easy", 3, ("opens with cell D5",), players=1):
        assert state.record()["actions"][0]["action"] == "cell D5"
        assert facts["questions"] == verbs(state)["wave"] + verbs(state)["cell"]
        assert "starter_wins" not in facts
