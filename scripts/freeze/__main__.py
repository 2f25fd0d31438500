"""Writes all that this version stores to `tests/releases`, for every later version to open.

Run it once for each release, from the final code: `make freeze`. It needs Chromium and PostgreSQL.
"""

import shutil
import sys
import tempfile
from pathlib import Path

import prismbox
from scripts.freeze import browsers, databases, files, lab
from scripts.freeze.writing import VERSION
from tests.releases.folders import FOLDER
from tests.serving import ROOT

# In order, since the lab reads the export of a database.
PARTS = {
    "files": files.write_files,
    "records of Mud": files.write_mud,
    "databases": databases.write_databases,
    "a lab journal": lab.write_journal,
    "a report of a playtest": lab.write_playtest,
    "a browser's storage": browsers.write_served,
    "the offline edition's storage": browsers.write_offline,
}


def check_no_paths(release: Path, *folders: Path) -> None:
    for path in release.rglob("*"):
        for folder in folders:
            if path.is_file() and bytes(folder) in path.read_bytes():
                sys.exit(f"{path.name} holds the path {folder}.")


def main() -> None:
    if (FOLDER / VERSION).exists():
        sys.exit(f"{FOLDER / VERSION} exists, and a release's fixtures never change.")
    if not Path(prismbox.__file__).is_relative_to(ROOT / "src"):
        sys.exit(f"The prismbox that Python finds is not the one in {ROOT}.")
    # A run that fails leaves nothing behind.
    with tempfile.TemporaryDirectory() as temporary:
        (release := Path(temporary) / VERSION).mkdir()
        for name, write in PARTS.items():
            print(f"Writing {name}.", flush=True)
            write(release, Path(tempfile.mkdtemp(dir=temporary)))
        check_no_paths(release, Path(temporary), ROOT)
        shutil.move(release, FOLDER / VERSION)
    print(f"Wrote {FOLDER / VERSION}.")


if __name__ == "__main__":
    main()
