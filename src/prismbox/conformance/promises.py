"""The checks. Each is a function whose name, with spaces, is printed as the promise it tests."""

import json
import os
import pickle
import subprocess
import sys
from collections.abc import Sequence
from itertools import pairwise
from random import Random

from prismbox.bots.levels import levels
from prismbox.conformance.playthrough import (
    Playthrough,
    all_seen_by,
    finished,
    positions,
    require,
    require_same,
    seen_by_all,
    viewers,
)
from prismbox.engine.hooks.own_encoding import encoding_if_any
from prismbox.engine.record import EXPIRE, RESIGN
from prismbox.engine.registry import load, name_of
from prismbox.engine.replay import replay
from prismbox.engine.state import State
from prismbox.text.presenter import WIDTH, DefaultPresenter, presenter_for

SAMPLES = 12
ROWS = 24


def random_games_end_with_a_result(playthrough: Playthrough) -> None:
    game = playthrough.game
    for seed in range(3):
        for state in positions(game.new(seed), seed):
            require(state.is_over != bool(state.to_act), "Someone is to act until it is over.")
            for seat in state.all_seats:
                legal = state.legal_actions(seat)
                require(bool(legal) == (seat in state.to_act), f"Seat {seat} has no action.")
                require(len({*legal}) == len(legal), "An action is offered twice.")
                require(not {EXPIRE, RESIGN} & {*legal}, "It offers one of the engine's actions.")
        assert state.result
        require(len(state.result.scores) == game.players, "A result has a score for each seat.")
        require({*state.result.winners} <= {*state.all_seats}, "A winner is not a seat.")


def the_same_seed_gives_the_same_game(playthrough: Playthrough) -> None:
    again = finished(playthrough.game.new(playthrough.seed), playthrough.seed)
    advice = "Take all luck from `_shuffle` and `_pick`, and keep nothing on a class or a module."
    require_same(again.record(), playthrough.played[-1].record(), advice)
    require_same(seen_by_all(again), seen_by_all(playthrough.played[-1]), advice)


def apply_takes_the_legal_actions_and_no_others(playthrough: Playthrough) -> None:
    rng, known = Random(0), playthrough.actions
    for state in playthrough.moments:
        before = seen_by_all(state), state.record()
        for seat in state.all_seats:
            legal = state.legal_actions(seat)
            for action in rng.sample(legal, min(len(legal), 10)):
                state.copy().apply(seat, action)
            tried = rng.sample(known, min(len(known), 30)) + [each + " " for each in legal[:2]]
            for action in sorted({*tried, "", RESIGN, EXPIRE} - {*legal}):
                reason = "It was played."
                try:
                    state.apply(seat, action)
                except ValueError as refusal:
                    reason = "" if str(refusal).strip() else "Its refusal gives no reason."
                require(not reason, f"{action!r} is not legal for seat {seat}. {reason}")
        now = seen_by_all(state), state.record()
        require_same(now, before, "A refusal, or a move in a copy, changed the state.")


def a_seat_may_resign_at_any_moment_and_then_cannot_win(playthrough: Playthrough) -> None:
    rng, players = Random(0), playthrough.game.players
    for state in (state.copy() for state in playthrough.moments[::2] if not state.is_over):
        for seat in rng.sample(range(players), rng.choice([1, 1, players])):
            if not state.is_over:
                state.resign(seat)
        sample = state.perspective(None).sample(rng)
        require_same(sample.view(None), state.view(None), "A sample differs after a resignation.")
        gone = {*state.resigned}
        for _ in positions(state):
            require(not gone & {*state.to_act}, "A seat that has resigned is to act.")
        require(state.result and not gone & {*state.result.winners}, "A seat resigned, and won.")
        again = seen_by_all(replay(state.record()))
        require_same(again, seen_by_all(state), "A game with a resignation replays differently.")


def a_private_step_keeps_the_turn_and_shows_nothing(playthrough: Playthrough) -> None:
    for before, after in pairwise(playthrough.played):
        (step,) = after.steps_since(before)
        seat, action = step["seat"], step["action"]
        if seat is not None and before.is_private_step(seat, action):
            require("chance" not in step, f"{action!r} draws.")
            require(after.to_act == before.to_act, f"{action!r} passes the turn.")
            require(after.events(seat) == before.events(seat), f"{action!r} tells the seat more.")
            require_same(all_seen_by(after, None), all_seen_by(before, None), f"{action!r} shows.")


def copies_and_pickles_are_independent(playthrough: Playthrough) -> None:
    for state in playthrough.moments[:4]:
        seen, record, pickled = seen_by_all(state), state.record(), pickle.dumps(state)
        twin = state.copy()
        require_same(seen_by_all(twin), seen, "A copy looks different.")
        first = finished(twin, 1).record()
        now = seen_by_all(state), state.record()
        require_same(now, (seen, record), "Playing a copy changed the original.")
        for other in (state.copy(), pickle.loads(pickled)):
            require_same(finished(other, 1).record(), first, "Two copies play differently.")


def records_replay_and_play_on(playthrough: Playthrough) -> None:
    for state in playthrough.moments:
        record = json.loads(json.dumps(state.record()))
        again = replay(record, seed=9)
        require_same(seen_by_all(again), seen_by_all(state), "A replay looks different.")
        require_same([again.record(), state.record()], [record] * 2, "A record does not keep.")
    ended = finished(replay(playthrough.moments[0].record(), seed=9))
    require_same(replay(ended.record()).result, ended.result, "A replay ends differently.")
    steps = [step for one, then in pairwise(playthrough.played) for step in then.steps_since(one)]
    require_same(
        steps, playthrough.played[-1].record()["actions"], "The steps do not add up to it."
    )


def options_survive_copying_sampling_and_replaying(playthrough: Playthrough) -> None:
    options = playthrough.game.options
    for state in map(playthrough.game.new, (1, 2)):
        sample = state.perspective(0).sample(Random(0))
        for each in (state, state.copy(), sample, replay(state.record())):
            require_same(each.game.options, options, "An option has changed.")


def views_and_events_are_json_that_the_caller_may_change(playthrough: Playthrough) -> None:
    for state in playthrough.moments:
        seen = seen_by_all(state)
        kept = json.loads(json.dumps(seen))
        require_same([[*each] for each in seen], kept, "JSON would change them.")
        _empty(seen)
        require_same(
            [[*each] for each in seen_by_all(state)], kept, "They share the state's parts."
        )


def _empty(data: object) -> None:
    """Clears every list and dict in the data, as a careless caller might."""
    if isinstance(data, dict | list | tuple):
        for part in data.values() if isinstance(data, dict) else data:
            _empty(part)
        if not isinstance(data, tuple):
            data.clear()


def events_are_numbered_for_each_seat_with_no_gap(playthrough: Playthrough) -> None:
    state = playthrough.played[-1]
    for seat in (None, *state.all_seats):
        events = state.events(seat)
        require([each["n"] for each in events] == [*range(1, len(events) + 1)], "There is a gap.")
        for since in (1, len(events) // 2, len(events), len(events) + 5):
            require_same(state.events(seat, since), events[since:], f"They differ after {since}.")


def samples_keep_the_seats_view_and_can_be_played(playthrough: Playthrough) -> None:
    rng = Random(0)
    for index, state in enumerate(playthrough.moments):
        for seat in playthrough.some_viewers(state, rng):
            sent = pickle.loads(pickle.dumps(state.perspective(seat)))
            seen = all_seen_by(state, seat)
            require_same((sent.view, sent.events, sent.legal_actions), seen, "A pickle differs.")
            sample = sent.sample(Random(index))
            require_same(all_seen_by(sample, seat), seen, "A seat can tell a sample from the game.")
            require_same(sample.timer, state.timer, "A sample has another timer.")
            again = seen_by_all(state.perspective(seat).sample(Random(index)))
            require_same(again, seen_by_all(sample), "A sample must take all its luck from `rng`.")

            rival = rng.choice([each for each in viewers(playthrough.game) if each != seat])
            require_same(sample.events(rival), state.events(None), "A sample has a rival's events.")
            inner = sample.perspective(rival).sample(rng)
            require_same(inner.view(rival), sample.view(rival), "A sample's sample differs.")
            if index % 4 == 0:
                finished(sample)


def samples_vary_where_secrets_were_dealt(playthrough: Playthrough) -> None:
    """Fails if every sample of the opening makes the same wrong guess at the secrets."""
    rng, state = Random(0), playthrough.played[0]
    samples = (state.perspective(None).sample(rng) for _ in range(SAMPLES))
    truth, *guesses = ([*map(each.view, state.all_seats)] for each in (state, *samples))
    is_drawn = any(guess == truth or guess != guesses[0] for guess in guesses)
    require(is_drawn, "Every sample guesses alike. Deal the secrets with `rng`.")


def a_refusal_tells_no_secret(playthrough: Playthrough) -> None:
    rng, known = Random(0), playthrough.actions
    for state in playthrough.moments:
        for seat in state.to_act[:1]:
            sample = state.perspective(seat).sample(rng)
            for action in rng.sample(known, min(len(known), 30)):
                reasons = state.why_not(seat, action), sample.why_not(seat, action)
                require_same(*reasons, f"The refusal of {action!r} depends on what is hidden.")


def every_position_can_be_shown_in_text(playthrough: Playthrough) -> None:
    game = playthrough.game
    names = [f"Sixteen letters{seat}" for seat in range(game.players)]
    # The terminal wraps the default presenter's lines. A game's own must fit the screen.
    may_overflow = isinstance(presenter_for(game, names, None), DefaultPresenter)
    for state in playthrough.moments:
        texts = [str(state)]
        for seat in viewers(game):
            presenter, view = presenter_for(game, names, seat), state.view(seat)
            texts += [presenter.board(view).plain, presenter.help, presenter.rules]
            if seat in state.to_act:
                texts.append(presenter.prompt(view, state.legal_actions(seat)).plain)
                require(may_overflow or texts[-1].count("\n") < ROWS, "A prompt fills the screen.")
            # A finished game's log includes the events of every earlier position.
            if state.is_over:
                paragraphs = presenter.narrate(state.events(seat))
                require(all(map(len, paragraphs)), "An event is told as an empty line.")
        widest = max((row for text in texts for row in text.splitlines()), key=len)
        require(may_overflow or len(widest) <= WIDTH, f"Over {WIDTH} columns: {widest}")


def any_numbers_for_agents_fit_each_position(playthrough: Playthrough) -> None:
    if (encoding := encoding_if_any(playthrough.game)) is None:
        return
    for state in playthrough.played:
        for seat in state.to_act:
            legal = encoding.numbered(state, seat)
            actions = sorted(map(legal.action, legal.numbers))
            require_same(actions, sorted(state.legal_actions(seat)), "The numbered actions differ.")
            encoding.observe(state, seat)
    low, high = encoding.bounds()
    for state in playthrough.moments:
        for seat in state.all_seats:
            observation, seen = encoding.observe(state, seat), state.view(seat)
            is_same = (observation == encoding.observe_view(seen)).all()
            require(is_same, "An observation must follow from the view alone.")
            require(((low <= observation) & (observation <= high)).all(), "It is out of bounds.")


def each_bot_plays_a_legal_action(playthroughs: Sequence[Playthrough]) -> None:
    """Tries only the first option set, since a strong bot may think for seconds."""
    game, played = playthroughs[0].game, playthroughs[0].played
    state = max(played[: len(played) // 2 + 1], key=lambda each: len(_choices(each)))
    for name, factory in levels(game).items():
        action = factory(game, 0).choose(state.perspective(state.to_act[0]))
        require(action in _choices(state), f"The bot {name!r} plays {action!r}.")


def _choices(state: State) -> list[str]:
    return state.legal_actions(state.to_act[0]) if state.to_act else []


def another_process_plays_the_same_game(playthroughs: Sequence[Playthrough]) -> None:
    """Gives that process another hash seed, so that its sets have another order."""
    games = json.dumps([[name_of(type(each.game)), each.game.options] for each in playthroughs])
    hash_seed = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    ran = subprocess.run(
        [sys.executable, "-P", "-c", f"from {__name__} import print_endings; print_endings()"],
        input=games,
        env=os.environ | {"PYTHONHASHSEED": hash_seed, "PYTHONPATH": os.pathsep.join(sys.path)},
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    require(not ran.returncode, f"It failed there: {ran.stderr.strip().rpartition(os.linesep)[2]}")
    last_line = ran.stdout.splitlines()[-1]  # the game may have printed others
    advice = "Sort a set before you loop over it."
    require_same(json.loads(last_line), json.loads(_endings(playthroughs)), advice)


def _endings(playthroughs: Sequence[Playthrough]) -> str:
    ends = (playthrough.played[-1] for playthrough in playthroughs)
    return json.dumps([[end.record(), seen_by_all(end)] for end in ends])


def print_endings() -> None:
    asked = [Playthrough(load(name, **options)) for name, options in json.load(sys.stdin)]
    print(f"\n{_endings(asked)}")


# These run once for each set of options.
CHECKS = [
    random_games_end_with_a_result,
    the_same_seed_gives_the_same_game,
    apply_takes_the_legal_actions_and_no_others,
    a_seat_may_resign_at_any_moment_and_then_cannot_win,
    a_private_step_keeps_the_turn_and_shows_nothing,
    copies_and_pickles_are_independent,
    records_replay_and_play_on,
    options_survive_copying_sampling_and_replaying,
    views_and_events_are_json_that_the_caller_may_change,
    events_are_numbered_for_each_seat_with_no_gap,
    samples_keep_the_seats_view_and_can_be_played,
    samples_vary_where_secrets_were_dealt,
    a_refusal_tells_no_secret,
    every_position_can_be_shown_in_text,
    any_numbers_for_agents_fit_each_position,
]
