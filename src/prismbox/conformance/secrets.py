"""The promises about what a seat is told, and what a bot makes of it."""

import pickle
from random import Random

from prismbox.conformance.trial import (
    Trial,
    all_seen_by,
    finished,
    require,
    require_same,
    seen_by_all,
    viewers,
)

SAMPLES = 12


def samples_keep_the_seats_view_and_can_be_played(trial: Trial) -> None:
    rng = Random(0)
    for index, state in enumerate(trial.moments):
        for seat in trial.onlookers(state, rng):
            sent = pickle.loads(pickle.dumps(state.perspective(seat)))
            seen = all_seen_by(state, seat)
            require_same((sent.view, sent.events, sent.legal_actions), seen, "A pickle differs.")
            sample = sent.sample(Random(index))
            require_same(all_seen_by(sample, seat), seen, "A seat can tell a sample from the game.")
            require_same(sample.timer, state.timer, "A sample has another timer.")
            again = seen_by_all(state.perspective(seat).sample(Random(index)))
            require_same(again, seen_by_all(sample), "A sample must take all its luck from `rng`.")

            rival = rng.choice([each for each in viewers(trial.game) if each != seat])
            require_same(sample.events(rival), state.events(None), "A sample has a rival's events.")
            inner = sample.perspective(rival).sample(rng)
            require_same(inner.view(rival), sample.view(rival), "A sample's sample differs.")
            if index % 4 == 0:
                finished(sample)


def samples_vary_where_secrets_were_dealt(trial: Trial) -> None:
    """Before anyone has moved, a guess that is always the same, and wrong, was never drawn."""
    rng, state = Random(0), trial.played[0]
    samples = (state.perspective(None).sample(rng) for _ in range(SAMPLES))
    truth, *guesses = ([*map(each.view, state.all_seats)] for each in (state, *samples))
    is_drawn = any(guess == truth or guess != guesses[0] for guess in guesses)
    require(is_drawn, "Every sample guesses alike. Deal the secrets with `rng`.")


def a_refusal_tells_no_secret(trial: Trial) -> None:
    rng, known = Random(0), trial.actions
    for state in trial.moments:
        for seat in state.to_act[:1]:
            sample = state.perspective(seat).sample(rng)
            for action in rng.sample(known, min(len(known), 30)):
                reasons = state.why_not(seat, action), sample.why_not(seat, action)
                require_same(*reasons, f"The refusal of {action!r} depends on what is hidden.")


CHECKS = [
    samples_keep_the_seats_view_and_can_be_played,
    samples_vary_where_secrets_were_dealt,
    a_refusal_tells_no_secret,
]
