"""What every game promises, at every player count and with every option."""

import json
import pickle
from itertools import pairwise
from random import Random

import pytest

import prismbox
from prismbox.engine.presenter import WIDTH
from tests.conformance.pieces import CONSERVED
from tests.conformance.secrets import with_other_secrets
from tests.conformance.tables import TABLES, name_of
from tests.playing import GAMES, all_seen_by, finished, positions

MOMENTS = 5


@pytest.fixture(params=TABLES, ids=name_of, scope="module")
def game(request):
    game_id, options = request.param
    return prismbox.load(game_id, **options)


@pytest.fixture(scope="module")
def moments(game):
    """From a random game: the first position, the last, a few between, and one for each kind of
    decision. The seed differs by table, so that a game's tables see many deals."""
    rng = Random(repr(game))
    seed, kinds = rng.getrandbits(16), {}
    played = [state.copy() for state in positions(game.new(seed), seed)]
    for state in rng.sample(played[:-1], len(played) - 1):
        verbs = {action.split()[0] for action in state.legal_actions(state.to_act[0])}
        kinds.setdefault(frozenset(verbs), state)
    spread = [played[at * len(played) // MOMENTS] for at in range(MOMENTS)]
    return [*kinds.values(), *spread, played[-1]]


def viewers(game):
    return [None, *range(game.players)]


def seen_by_all(state):
    return [all_seen_by(state, seat) for seat in viewers(state.game)]


def test_random_games_end_and_conserve_their_pieces(game):
    for seed in range(3):
        for moves, state in enumerate(positions(game.new(seed), seed)):
            assert moves < 5000
            CONSERVED[game.id](state)
            assert state.is_over == (not state.to_act) == (state.result is not None)
            for seat in range(game.players):
                actions = state.legal_actions(seat)
                assert bool(actions) == (seat in state.to_act)
                assert len(set(actions)) == len(actions)
                assert not {"expire", "resign"} & set(actions)
        assert len(state.result.scores) == game.players
        assert set(state.result.winners) <= set(range(game.players))


def test_the_same_seed_gives_the_same_game(game):
    assert finished(game.new(5), 5).record() == finished(game.new(5), 5).record()


def test_apply_takes_the_legal_actions_and_no_others(game, moments):
    rng = Random(0)
    known = sorted({a for state in moments for s in state.to_act for a in state.legal_actions(s)})
    for state in moments:
        before = seen_by_all(state), state.record()
        for seat in range(game.players):
            legal = state.legal_actions(seat)
            for action in rng.sample(legal, min(len(legal), 10)):
                state.copy().apply(seat, action)
            tried = rng.sample(known, min(len(known), 30)) + [each + " " for each in legal[:2]]
            for action in {*tried, "", "resign", "expire"} - set(legal):
                with pytest.raises(prismbox.IllegalAction, match=r"\w"):
                    state.apply(seat, action)
        assert (seen_by_all(state), state.record()) == before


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


def test_options_survive_a_new_game_a_copy_a_sample_and_a_replay(game):
    options = dict(game.options)
    for seed in (1, 2):
        state = game.new(seed)
        sample = state.perspective(0).sample(Random(0))
        for each in (state, state.copy(), sample, prismbox.replay(state.record())):
            assert each.game.options == options


def test_records_replay_and_play_on(game, moments):
    for state in moments:
        record = json.loads(json.dumps(state.record()))
        again = prismbox.replay(record, seed=9)
        assert again.game.options == game.options
        assert seen_by_all(again) == seen_by_all(state)
        assert again.record() == record == state.record()
    ended = finished(prismbox.replay(moments[1].record()))
    assert prismbox.replay(ended.record()).result == ended.result


def test_copies_are_independent(moments):
    for state in moments[:4]:
        before = seen_by_all(state), state.record(), pickle.dumps(state)
        twin = state.copy()
        assert seen_by_all(twin) == before[0]
        first = finished(twin, 1).record()
        assert (seen_by_all(state), state.record()) == before[:2]
        assert finished(state.copy(), 1).record() == first
        assert finished(pickle.loads(before[2]), 1).record() == first


def test_views_and_events_are_json_that_the_caller_may_change(game, moments):
    for state in moments:
        seen = seen_by_all(state)
        kept = json.loads(json.dumps(seen))
        assert [list(each) for each in seen] == kept
        _empty(seen)
        assert [list(each) for each in seen_by_all(state)] == kept


def _empty(data):
    if isinstance(data, dict | list | tuple):
        for part in data.values() if isinstance(data, dict) else data:
            _empty(part)
        if not isinstance(data, tuple):
            data.clear()


def test_events_are_numbered_per_seat_with_no_gap(game, moments):
    state = moments[-1]
    for seat in viewers(game):
        events = state.events(seat)
        assert [event["n"] for event in events] == list(range(1, len(events) + 1))
        for since in (1, len(events) // 2, len(events), len(events) + 5):
            assert state.events(seat, since) == events[since:]


def test_samples_keep_the_seats_view_and_can_be_played(game, moments):
    rng = Random(0)
    for index, state in enumerate(moments):
        for seat in dict.fromkeys([rng.choice(viewers(game)), *state.to_act[:1]]):
            perspective = pickle.loads(pickle.dumps(state.perspective(seat)))
            seen = all_seen_by(state, seat)
            assert (perspective.view, perspective.events, perspective.legal_actions) == seen
            sample = perspective.sample(Random(index))
            assert all_seen_by(sample, seat) == seen
            assert (sample.game.options, sample.timer) == (game.options, state.timer)
            CONSERVED[game.id](sample)
            assert seen_by_all(state.perspective(seat).sample(Random(index))) == seen_by_all(sample)
            with pytest.raises(ValueError, match="no record"):
                sample.record()

            rival = rng.choice([each for each in viewers(game) if each != seat])
            assert sample.events(rival) == state.events(None)
            assert sample.perspective(rival).sample(rng).view(rival) == sample.view(rival)
            if index % 4 == 0:
                CONSERVED[game.id](finished(sample))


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
    events = perspective.back_to("round")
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


def test_a_seat_may_resign_at_any_moment_and_then_cannot_win(game, moments):
    rng = Random(0)
    for state in (state.copy() for state in moments[::2] if not state.is_over):
        leavers = rng.sample(range(game.players), rng.choice([1, 1, game.players]))
        for seat in leavers:
            if not state.is_over:
                state.resign(seat)
        assert state.perspective(None).sample(rng).view(None) == state.view(None)
        for moves, _ in enumerate(positions(state)):
            assert moves < 5000
            assert not set(state.to_act) & set(state.resigned)
        assert not set(state.result.winners) & set(state.resigned)
        CONSERVED[game.id](state)
        assert seen_by_all(prismbox.replay(state.record())) == seen_by_all(state)


def test_every_position_is_drawn_within_80_columns(game, moments):
    names = [f"Sixteen letters{seat}" for seat in range(game.players)]
    for state in moments:
        texts = [str(state)]
        for seat in viewers(game):
            presenter, view = game.presenter(names, seat), state.view(seat)
            texts += [presenter.board(view).plain, presenter.help, presenter.rules]
            if seat in state.to_act:
                texts.append(presenter.prompt(view, state.legal_actions(seat)).plain)
                assert texts[-1].count("\n") < 24
            # A finished game's log holds those of all its earlier moments.
            if state.is_over:
                assert all(each.plain for each in presenter.narrate(state.events(seat)))
        assert max((row for text in texts for row in text.splitlines()), key=len)[WIDTH:] == ""


def test_a_private_step_keeps_the_turn_and_shows_nothing_and_steps_add_up_to_the_record(game):
    played = [state.copy() for state in positions(game.new(1), 1)]
    stored = []
    for before, after in pairwise(played):
        (step,) = after.steps_since(before)
        stored.append(step)
        if step["seat"] is not None and before.is_private_step(step["seat"], step["action"]):
            assert "chance" not in step
            assert after.to_act == before.to_act
            assert after.events(step["seat"]) == before.events(step["seat"])
            assert all_seen_by(after, None) == all_seen_by(before, None)
    assert stored == played[-1].record()["actions"]
