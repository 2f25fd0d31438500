"""A short, seeded run of each fuzzing target. `benchmarks/engine/fuzzing.py` is the long one."""

from collections import Counter
from itertools import islice
from random import Random

import pytest

from tests.fuzz.mutating import mutations, stretchings
from tests.fuzz.targets import TARGETS

INPUTS = {
    "actions": 800,
    "typed-moves": 800,
    "notes": 1200,
    "records": 500,
    "saved-games": 300,
    "studies": 400,
    "components": 400,
}
STRETCHED, STRETCHED_BYTES = 20, 8000


@pytest.mark.slow
@pytest.mark.parametrize("name", TARGETS)
def test_damaged_input_is_put_to_use_or_refused_with_a_short_message(name, tmp_path, guarded):
    target, rng, outcomes = TARGETS[name], Random(1), Counter()
    seeds, words = target.seeds(), target.words()
    size = min(target.limit, STRETCHED_BYTES)
    for data in (
        *islice(mutations(seeds, words, rng), INPUTS[name]),
        *islice(stretchings(seeds, words, rng, size), STRETCHED),
    ):
        try:
            outcomes[target.accepts(data, tmp_path)] += 1
        except Exception as error:
            error.add_note(f"The input was {data!r}")
            raise
    assert min(outcomes[True], outcomes[False]) >= 10
