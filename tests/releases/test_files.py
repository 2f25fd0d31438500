"""Files from each release still mean what they did."""

import json
from importlib.metadata import version

import pytest

import prismbox
from prismbox.bots.custom.retry import retry_failure
from prismbox.cli.play import saves
from tests.playing import finished
from tests.releases.folders import RELEASES
from tests.releases.meanings import READERS, meaning_of


def expected_of(release, kind):
    return json.loads((release / f"{kind}.json").read_text(encoding="utf-8"))


def cases(kinds, wanted=lambda expected: True):
    return [
        pytest.param(release / kind / name, expected, id=f"{release.name}/{kind}/{name}")
        for release in RELEASES
        for kind in kinds
        for name, expected in expected_of(release, kind).items()
        if wanted(expected)
    ]


def as_known_then(meaning, expected):
    """Without the facts and the options that were added later."""
    known = {key: meaning[key] for key in expected}
    if "options" in known:
        known["options"] = {name: meaning["options"][name] for name in expected["options"]}
    if "tables" in known:
        tables = zip(meaning["tables"], expected["tables"], strict=True)
        known["tables"] = [as_known_then(*pair) for pair in tables]
    return known


@pytest.mark.parametrize(("path", "expected"), cases(READERS))
def test_a_file_means_what_it_did(path, expected):
    assert as_known_then(meaning_of(path), expected) == expected


@pytest.mark.parametrize(
    ("path", "expected"), cases(["records", "saves"], lambda expected: not expected["result"])
)
def test_an_unfinished_game_plays_on_to_its_end(path, expected):
    state = prismbox.replay(saves.read(path).state.record(), seed=1)
    record = finished(state).record()
    assert len(record["actions"]) > expected["actions"]
    assert prismbox.replay(record).result == state.result is not None


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_a_bots_failure_still_happens_again(release):
    record = json.loads((release / "records/elements-bot-failed.json").read_text(encoding="utf-8"))
    assert retry_failure(record, record["failure"]["bot"])["kind"] == "illegal"


@pytest.mark.parametrize("kind", READERS)
@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_every_file_has_its_meaning_beside_it(release, kind):
    assert {path.name for path in (release / kind).iterdir()} == set(expected_of(release, kind))


def test_this_version_has_its_fixtures():
    assert version("prismbox") in [release.name for release in RELEASES]
