"""One recorded game each, so that a change to the rules shows as a diff.

After a deliberate change, run `UPDATE_PLAYTHROUGHS=1 make test`. A record that no longer replays
also needs a new rules version.
"""

import json
import os
from pathlib import Path

import pytest

import prismbox
from tests.playing import GAMES

FOLDER = Path(__file__).parent / "playthroughs"


def transcript(record):
    rows, heard = [], {}
    for count in range(len(record["actions"]) + 1):
        state = prismbox.replay({**record, "actions": record["actions"][:count]})
        for event in state.events(None, heard.get(None, 0)):
            rows.append(f"  {json.dumps({k: v for k, v in event.items() if k != 'n'})}")
        heard[None] = len(state.events(None))
        if not state.is_over:
            step = record["actions"][count]
            legal = state.legal_actions(step["seat"])
            shown = " | ".join(legal) if len(legal) <= 8 else f"{len(legal)} actions"
            rows.append(f"seat {step['seat']}: {step['action']}    ({shown})")
    return "\n".join([*rows, "", str(state), ""])


@pytest.mark.parametrize("game_id", GAMES)
def test_the_recorded_game_plays_as_it_did(game_id):
    record = json.loads((FOLDER / f"{game_id}.json").read_text(encoding="utf-8"))
    expected = FOLDER / f"{game_id}.txt"
    if os.environ.get("UPDATE_PLAYTHROUGHS"):
        expected.write_text(transcript(record), encoding="utf-8")
    assert prismbox.replay(record).is_over
    assert transcript(record) == expected.read_text(encoding="utf-8")
