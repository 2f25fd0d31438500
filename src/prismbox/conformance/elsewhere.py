"""The promise that a game plays alike in another process, where sets have another order."""

import json
import os
import subprocess
import sys
from collections.abc import Sequence

from prismbox.conformance.trial import Trial, require, require_same, seen_by_all
from prismbox.engine.registry import load

ADVICE = "Sort a set before you loop over it."


def another_process_plays_the_same_game(trials: Sequence[Trial]) -> None:
    tables = json.dumps([[trial.game.id, trial.game.options] for trial in trials])
    hashing = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    ran = subprocess.run(
        [sys.executable, "-m", __name__],
        input=tables,
        env=os.environ | {"PYTHONHASHSEED": hashing, "PYTHONPATH": os.pathsep.join(sys.path)},
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    require(not ran.returncode, f"It failed there: {ran.stderr.strip().rpartition(os.linesep)[2]}")
    # The game may print too.
    require_same(json.loads(ran.stdout.splitlines()[-1]), json.loads(_endings(trials)), ADVICE)


def _endings(trials: Sequence[Trial]) -> str:
    ends = (trial.played[-1] for trial in trials)
    return json.dumps([[end.record(), seen_by_all(end)] for end in ends])


if __name__ == "__main__":
    asked = [Trial(load(game_id, **options)) for game_id, options in json.load(sys.stdin)]
    print(f"\n{_endings(asked)}")
