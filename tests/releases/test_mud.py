"""Each release's records of a game from another package still mean what they did."""

import pytest

import prismbox
from tests.packages import installed
from tests.playing import finished
from tests.releases.meanings import meaning_of
from tests.releases.supplements import SUPPLEMENTS, data_in
from tests.releases.test_files import as_known_then, expected_of

pytestmark = pytest.mark.parametrize("supplement", SUPPLEMENTS, ids=lambda path: path.name)


@pytest.fixture(autouse=True)
def _mud(tmp_path):
    with installed(tmp_path):
        yield


@pytest.mark.parametrize("name", ["mud-finished.json", "mud-unfinished.json"])
def test_a_record_means_what_it_did(supplement, name):
    expected = expected_of(supplement, "records")[name]
    assert as_known_then(meaning_of(supplement / "records" / name), expected) == expected


def test_the_unfinished_game_plays_on_to_its_end(supplement):
    begun = data_in(supplement / "records" / "mud-unfinished.json")
    state = finished(prismbox.replay(begun, seed=1))
    record, played = state.record(), len(begun["actions"])
    assert record["actions"][:played] == begun["actions"] != record["actions"]
    assert prismbox.replay(record).result == state.result is not None
