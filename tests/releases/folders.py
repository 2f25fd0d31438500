"""Each release's fixtures. Never edit one, nor what is expected of it.

`make freeze` writes the folder of a new release.
"""

import json
from pathlib import Path

FOLDER = Path(__file__).parent
RELEASES = sorted(FOLDER.glob("[0-9]*"), key=lambda path: [*map(int, path.name.split("."))])
# Release 0.1.0 has these parts in a second folder.
SUPPLEMENT = FOLDER / "supplement-0.1.0"
ELSEWHERE = {
    ("0.1.0", "browser"): SUPPLEMENT / "browser",
    ("0.1.0", "lab"): SUPPLEMENT / "lab",
    ("0.1.0", "mud"): SUPPLEMENT,
}


def part_of(release, name):
    return ELSEWHERE.get((release.name, name), release / name)


def releases_since(version):
    """For what earlier releases did not store."""
    first = [*map(int, version.split("."))]
    return [release for release in RELEASES if [*map(int, release.name.split("."))] >= first]


def data_in(path):
    return json.loads(path.read_text(encoding="utf-8"))
