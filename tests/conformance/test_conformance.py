"""The conformance suite on our own games, and what only knowledge of each game can check."""

import json
import pickle
from random import Random

import pytest

import prismbox
from prismbox.conformance.playthrough import Playthrough, all_seen_by, positions, viewers
from prismbox.conformance.promises import (
    CHECKS,
    another_process_plays_the_same_game,
    each_bot_plays_a_legal_action,
)
from prismbox.text.presenter import presenter_for
from tests.conformance.pieces import CONSERVED
from tests.conformance.secrets import with_other_secrets
from tests.conformance.tables import TABLES, name_of
from tests.playing import GAMES

# The quick suite plays the first game at each player count, with the default options.
SLOW = pytest.mark.slow
MARKED = [
    pytest.param(table, marks=[SLOW] if set(table[1]) - {"players"} else []) for table in TABLES
]


@pytest.fixture(params=MARKED, ids=name_of, scope="module")
def game(request):
    game_id, options = request.param
    return prismbox.load(game_id, **options)


@pytest.fixture(
    params=[0, pytest.param(1, marks=SLOW)], ids=["first game", "second game"], scope="module"
)
def playthrough(request, game):
    playthrough = Playthrough(game)
    playthrough.seed += request.param
    return playthrough


@pytest.fixture(scope="module")
def moments(playthrough):
    return playthrough.moments


@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__)
def test_the_game_keeps_the_promise(playthrough, check):
    check(playthrough)


def test_the_games_keep_the_promises_that_are_checked_once():
    playthroughs = [Playthrough(prismbox.load(game_id)) for game_id in GAMES]
    another_process_plays_the_same_game(playthroughs)
    for playthrough in playthroughs:
        each_bot_plays_a_legal_action([playthrough])


def test_a_log_that_ends_in_the_middle_of_a_game_is_narrated(game, moments):
    names = [f"Seat {seat}" for seat in range(game.players)]
    for state in moments:
        for seat in viewers(game):
            assert all(map(len, presenter_for(game, names, seat).narrate(state.events(seat))))


def test_play_samples_and_resigning_conserve_the_pieces(game, playthrough):
    rng, conserved = Random(0), CONSERVED[game.id]
    for state in playthrough.played:
        conserved(state)
    for index, state in enumerate(playthrough.moments):
        for seat in playthrough.some_viewers(state, rng):
            conserved(sample := state.perspective(seat).sample(rng))
            with pytest.raises(ValueError, match="no record"):
                sample.record()
        if index % 4 == 0 and not state.is_over:
            sample.resign(rng.choice(sample.all_seats))
            for later in positions(sample):
                conserved(later)


@pytest.mark.parametrize("game_id", GAMES)
def test_from_the_first_position_on_the_legal_actions_are_exactly_those_that_apply(game_id):
    played = [state.copy() for state in positions(prismbox.load(game_id).new(1))]
    known = {a for state in played for s in state.to_act for a in state.legal_actions(s)}
    for state in played[:2]:
        for seat in state.all_seats:
            taken = {action for action in known if _takes(state, seat, action)}
            assert taken == set(state.legal_actions(seat))


def _takes(state, seat, action):
    try:
        state.copy().apply(seat, action)
    except prismbox.IllegalAction:
        return False
    return True


def test_samples_vary_in_every_phase(game, moments):
    rng = Random(0)
    for state in moments:
        if state.is_over or _has_no_secret_left(state):
            continue
        perspective = state.perspective(None)
        dealt = {_secrets_of(perspective.sample(rng)) for _ in range(12)}
        if len(dealt) == 1:
            assert _may_give_hands_away(game, perspective)
            assert dealt == {_secrets_of(state)}


@pytest.mark.parametrize(
    ("game_id", "options"),
    # With little noise, the swatches can leave no doubt about a cover.
    [(game_id, {"noise": 64} if game_id == "clues" else {}) for game_id in GAMES],
)
def test_in_every_phase_what_a_rival_holds_varies_and_the_seats_view_does_not(game_id, options):
    game, rng, phases = prismbox.load(game_id, **options), Random(0), {}
    for state in map(game.new, range(5)):
        while not state.is_over:
            kinds = {}
            for action in state.legal_actions(state.to_act[0]):
                kinds.setdefault(action.split()[0], []).append(action)
            if not _has_no_secret_left(state):
                phases.setdefault(frozenset(kinds), state.copy())
            # By kind, or the many guesses would end each game before its last phase.
            state.apply(state.to_act[0], rng.choice(rng.choice([*kinds.values()])))
    assert len(phases) > 1
    for state in phases.values():
        seat = state.to_act[0]
        perspective = state.perspective(seat)
        samples = [perspective.sample(rng) for _ in range(12)]
        assert all(sample.view(seat) == state.view(seat) for sample in samples)
        for rival in set(state.all_seats) - {seat}:
            assert len({json.dumps(sample.view(rival)) for sample in samples}) > 1


def _may_give_hands_away(game, perspective):
    """With an own list of few kinds of tile, once every player has been stuck."""
    if game.id != "spectrum" or not game.options["components"]:
        return False
    events = perspective.events_from_last("round")
    stuck = {event["seat"] for event in events if event["type"] in ("stuck", "skip")}
    return stuck == set(perspective.view["seats"])


def _has_no_secret_left(state):
    """Enough answers leave one mine, and before it is built there is none."""
    return state.game.id == "waves" and (state.is_building or min(map(len, state.asked)) > 6)


def _secrets_of(state):
    fields = ("covers", "hands", "deck", "pool", "mines")
    return repr([getattr(state, field, None) for field in fields])


def test_changing_only_secrets_changes_nothing_that_the_seat_is_given(game, moments):
    rng, compared = Random(0), 0
    for state in moments:
        for seat in dict.fromkeys([rng.choice(viewers(game)), *state.to_act[:1]]):
            if not state.is_over and (other := with_other_secrets(state, seat, rng)):
                compared += 1
                assert all_seen_by(other, seat) == all_seen_by(state, seat)
                assert pickle.dumps(other.perspective(seat)) == pickle.dumps(
                    state.perspective(seat)
                )
                assert _refusals(other, seat, moments) == _refusals(state, seat, moments)
    assert compared >= 3


def _refusals(state, seat, moments):
    reasons = []
    for action in (a for each in moments for s in each.to_act for a in each.legal_actions(s)[:12]):
        if action not in state.legal_actions(seat):
            with pytest.raises(prismbox.IllegalAction) as caught:
                state.apply(seat, action)
            reasons.append(str(caught.value))
    return reasons
