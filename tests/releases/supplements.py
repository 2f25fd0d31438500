"""Each release's browser storage, lab journal and records of Mud. Never edit one.

`python -m scripts.freeze_supplement` writes those of a new release.
"""

import json
from pathlib import Path

PREFIX = "supplement-"
SUPPLEMENTS = sorted(Path(__file__).parent.glob(f"{PREFIX}*"))


def version_of(supplement):
    return supplement.name.removeprefix(PREFIX)


def data_in(path):
    return json.loads(path.read_text(encoding="utf-8"))
