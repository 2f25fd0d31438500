"""Each release's records and studies of someone else's game still mean what they did."""

import shutil

import pytest

import prismbox
from tests.game_files import forgetting_game_files
from tests.packages import installed
from tests.playing import finished
from tests.releases.folders import RELEASES, data_in, part_of, releases_since
from tests.releases.meanings import meaning_of
from tests.releases.test_files import as_known_then, expected_of

each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)


@pytest.fixture
def folder(release, tmp_path):
    """Of the release's records, with the game installed."""
    with installed(tmp_path):
        yield part_of(release, "mud")


@each_release
@pytest.mark.parametrize("name", ["mud-finished.json", "mud-unfinished.json"])
def test_a_record_means_what_it_did(folder, name):
    expected = expected_of(folder, "records")[name]
    assert as_known_then(meaning_of(folder / "records" / name), expected) == expected


@each_release
def test_the_unfinished_game_plays_on_to_its_end(folder):
    begun = data_in(folder / "records" / "mud-unfinished.json")
    state = finished(prismbox.replay(begun, seed=1))
    record, played = state.record(), len(begun["actions"])
    assert record["actions"][:played] == begun["actions"] != record["actions"]
    assert prismbox.replay(record).result == state.result is not None


@pytest.mark.parametrize("release", releases_since("0.2.0"), ids=lambda release: release.name)
def test_a_study_runs_the_file_that_it_names_and_that_game_plays(release, tmp_path):
    studies = shutil.copytree(release / "mud" / "studies", tmp_path / "studies")
    expected = expected_of(release / "mud", "studies")["mud.toml"]
    with forgetting_game_files():
        assert as_known_then(meaning_of(studies / "mud.toml"), expected) == expected
        begun = data_in(release / "mud" / "records" / "mud-unfinished.json")
        assert finished(prismbox.replay(begun, seed=1)).result
