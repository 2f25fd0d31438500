"""The promises about copies and records."""

import json
import pickle
from itertools import pairwise
from random import Random

from prismbox.conformance.trial import Trial, finished, require, require_same, seen_by_all
from prismbox.engine.replay import replay


def copies_and_pickles_are_independent(trial: Trial) -> None:
    for state in trial.moments[:4]:
        seen, record, pickled = seen_by_all(state), state.record(), pickle.dumps(state)
        twin = state.copy()
        require_same(seen_by_all(twin), seen, "A copy looks different.")
        first = finished(twin, 1).record()
        now = seen_by_all(state), state.record()
        require_same(now, (seen, record), "Playing a copy changed the original.")
        for other in (state.copy(), pickle.loads(pickled)):
            require_same(finished(other, 1).record(), first, "Two copies play differently.")


def records_replay_and_play_on(trial: Trial) -> None:
    for state in trial.moments:
        record = json.loads(json.dumps(state.record()))
        again = replay(record, seed=9)
        require_same(seen_by_all(again), seen_by_all(state), "A replay looks different.")
        require_same([again.record(), state.record()], [record] * 2, "A record does not keep.")
    ended = finished(replay(trial.moments[0].record(), seed=9))
    require_same(replay(ended.record()).result, ended.result, "A replay ends differently.")
    steps = [step for one, then in pairwise(trial.played) for step in then.steps_since(one)]
    require_same(steps, trial.played[-1].record()["actions"], "The steps do not add up to it.")


def options_survive_copying_sampling_and_replaying(trial: Trial) -> None:
    options = trial.game.options
    for state in map(trial.game.new, (1, 2)):
        sample = state.perspective(0).sample(Random(0))
        for each in (state, state.copy(), sample, replay(state.record())):
            require_same(each.game.options, options, "An option has changed.")


def views_and_events_are_json_that_the_caller_may_change(trial: Trial) -> None:
    for state in trial.moments:
        seen = seen_by_all(state)
        kept = json.loads(json.dumps(seen))
        require_same([[*each] for each in seen], kept, "JSON would change them.")
        _empty(seen)
        require_same(
            [[*each] for each in seen_by_all(state)], kept, "They share the state's parts."
        )


def _empty(data: object) -> None:
    if isinstance(data, dict | list | tuple):
        for part in data.values() if isinstance(data, dict) else data:
            _empty(part)
        if not isinstance(data, tuple):
            data.clear()


def events_are_numbered_for_each_seat_with_no_gap(trial: Trial) -> None:
    state = trial.played[-1]
    for seat in (None, *state.all_seats):
        events = state.events(seat)
        require([each["n"] for each in events] == [*range(1, len(events) + 1)], "There is a gap.")
        for since in (1, len(events) // 2, len(events), len(events) + 5):
            require_same(state.events(seat, since), events[since:], f"They differ after {since}.")


CHECKS = [
    copies_and_pickles_are_independent,
    records_replay_and_play_on,
    options_survive_copying_sampling_and_replaying,
    views_and_events_are_json_that_the_caller_may_change,
    events_are_numbered_for_each_seat_with_no_gap,
]
