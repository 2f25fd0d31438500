"""The worked example, trained for a moment. `benchmarks/bots/learner.py` trains it in full."""

from importlib.util import find_spec

import pytest

from benchmarks.bots import learner
from tests.serving import Server


@pytest.mark.slow
def test_the_example_trains_and_then_plays_a_match_and_a_served_table(tmp_path, needs):
    needs(find_spec("sb3_contrib"), "the libraries in benchmarks/bots/learner.txt")
    assert learner.train(tmp_path, 0.05).startswith("Saved learner.zip")
    assert learner.play(tmp_path, "easy", 4)["games"] == 4
    with Server(tmp_path, "--bot", learner.BOT, env={"PRISMBOX_HOME": str(tmp_path)}) as server:
        end = server.create("elements", ["human", "learner", "easy", "easy"]).finish()
    assert (end["seats"][1]["kind"], end["room"]["failed_bots"]) == ("learner", [])
    assert not server.errors
