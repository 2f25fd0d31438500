import json
from pathlib import Path

import pytest

REFERENCE = Path(__file__).parents[4] / "shared" / "waves"


@pytest.fixture(scope="session")
def reference(needs):
    """Reads a file of other programs' answers, which the project keeps no copy of."""
    needs(REFERENCE.is_dir(), "the reference data in ../shared/waves")

    def read(name):
        text = (REFERENCE / name).read_text(encoding="utf-8")
        return json.loads(text) if name.endswith(".json") else text

    return read
