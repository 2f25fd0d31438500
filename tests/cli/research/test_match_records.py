import gzip
import json
import resource
import subprocess

import pytest

import prismbox
from tests.cli.conftest import COMMAND

MATCH = ["match", "elements", "--bots", "easy,random", "--games", "6", "--seed", "2"]


@pytest.mark.slow
def test_each_line_is_a_record_that_replays_and_they_add_up_to_the_win_rates(run, tmp_path):
    report = json.loads(run(*MATCH, "--json", "--records", "games.jsonl").stdout)
    text = (tmp_path / "games.jsonl").read_text(encoding="utf-8")
    wins = 0
    for number, record in enumerate(map(json.loads, text.splitlines()), 1):
        result = prismbox.replay(record).result
        assert record["result"] == {"winners": result.winners, "scores": result.scores}
        assert (record["number"], record["deal"], record["failed"]) == (
            number,
            (number - 1) // 2,
            [],
        )
        wins += result.share(record["bots"].index("easy"))
    assert (number, wins / 6) == (6, report["bots"][0]["win_rate"])

    piped = run(*MATCH, "--records", "-")
    assert (piped.stdout, "Wins" in piped.stderr) == (text, True)
    assert "holds several records" in run("resume", "games.jsonl").stderr
    (tmp_path / "games.jsonl.gz").write_bytes(gzip.compress(text.encode() * 2))
    assert run(*MATCH, "--records", "games.jsonl.gz").returncode == 0
    assert gzip.decompress((tmp_path / "games.jsonl.gz").read_bytes()).decode() == text


def test_another_file_is_not_overwritten(run, tmp_path):
    saved = json.dumps(prismbox.load("elements").new(1).record())
    (tmp_path / "saved.json").write_text(saved, encoding="utf-8")
    ran = run(*MATCH, "--records", "saved.json")
    assert (ran.returncode, "exists and is not a match's records" in ran.stderr) == (2, True)
    assert (tmp_path / "saved.json").read_text(encoding="utf-8") == saved


def test_a_file_that_can_grow_no_more_keeps_its_whole_lines(tmp_path):
    ran = subprocess.run(
        [*COMMAND, *MATCH, "--records", "games.jsonl"],
        cwd=tmp_path,
        capture_output=True,
        encoding="utf-8",
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000)),
    )
    assert (ran.returncode, "Earlier games are kept." in ran.stderr) == (2, True)
    lines = (tmp_path / "games.jsonl").read_text(encoding="utf-8").splitlines()
    assert 0 < len(lines) < 6
    assert all(prismbox.replay(json.loads(line)).is_over for line in lines)
