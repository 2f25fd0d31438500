"""Writes this version's files to `tests/releases`, for every later version to open.

Run it once for each release: `python -m scripts.freeze_files`. prismbox itself writes the
records, saved games and component lists. Files that people type are copied from the last release.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from importlib.metadata import version
from itertools import islice
from pathlib import Path
from typing import Any

import prismbox
from prismbox.engine.state import State
from tests.playing import finished, positions
from tests.releases.meanings import READERS, meaning_of

RELEASES = Path(__file__).parents[1] / "tests" / "releases"
CARDS = "9 red, 8 green, 8 yellow, 7 blue, 6 black, 5 white"
TILES = "7 red 10, 6 green 10, 6 blue -5, 2 black 0, 2 white 30, 3 x-2, 2 pass-left, 2 half-total"
ENDED: dict[str, dict[str, Any]] = {
    "waves": {"players": 2, "diamond": True, "blackbody": True, "tries": 2},
    "clues": {"players": 3, "games": 2, "noise": 20, "dark_blue": False, "rotating_start": True},
    "elements": {"players": 3, "reshuffle": True, "withdraw_penalty": True, "components": CARDS},
    "spectrum": {"players": 2, "rounds": 2, "stack": 4, "matching": "any", "components": TILES},
}
BEGUN: dict[str, dict[str, Any]] = {
    "waves": {"players": 3, "master": "computer", "hints": True},
    "clues": {"players": 4, "simultaneous": True, "timer": 30, "target": 6},
    "elements": {"players": 5, "hand_limit": 6, "negate": "spend", "closing_turns": True},
    "spectrum": {"players": 3, "tiles": "hazards", "starting_hand": 4, "modifiers_each": 2},
}
# For each saved game, the flags of `play` and the lines to type.
SAVED_GAMES = {
    "waves-draft": (["--set=diamond=on"], ["12", "k", "e4", "red c4 2", "triangle a6"]),
    "clues-two-people": (["--people=Zoë,Kim", "--bots=medium"], ["1", "2"]),
    "elements-own-cards": (["--bots=easy,random", f"--set=components={CARDS}"], ["end", "end"]),
    "spectrum-one-round": (["--bots=medium", "--set=rounds=1"], ["1a", "2a", "3a", "pass"]),
}
FAILING = "tests.bots.unruly:Cheats"
LISTS = {"elements": [], "spectrum": ["--set=tiles=hazards"]}


def after(state: State, moves: int) -> State:
    *_, state = islice(positions(state), moves + 1)
    return state


def records() -> dict[str, dict[str, Any]]:
    states = {}
    for game_id in ENDED:
        ended = prismbox.load(game_id, **ENDED[game_id]).new(1)
        states[f"{game_id}-finished"] = finished(ended, level="easy")
        states[f"{game_id}-unfinished"] = after(prismbox.load(game_id, **BEGUN[game_id]).new(2), 9)
    states["clues-expired"] = late = after(prismbox.load("clues", simultaneous=True).new(3), 1)
    late.expire()
    states["elements-resigned"] = left = after(prismbox.load("elements").new(3), 5)
    left.resign(left.to_act[0])
    made = {name: state.record() for name, state in states.items()}
    shared = finished(prismbox.load("spectrum", players=3, rounds=1).new(4), level="easy").record()
    seats = {"names": ["Zoë", "Kim", "Bot C"], "bots": [None, None, "easy"]}
    return made | {"spectrum-from-the-page": shared | seats}


def command(home: Path, *arguments: str, typed: str = "") -> None:
    subprocess.run(
        [sys.executable, "-m", "prismbox", *arguments],
        input=typed.encode(),
        env=os.environ | {"PRISMBOX_HOME": str(home)},
        capture_output=True,
        check=True,
    )


def write_files(folder: Path, earlier: Path) -> None:
    for kind in ("studies", "notes", "components"):
        shutil.copytree(earlier / kind, folder / kind)
    for kind in ("records", "saves"):
        (folder / kind).mkdir()
    for name, record in records().items():
        text = json.dumps(record, ensure_ascii=False, separators=(",", ":"))
        (folder / "records" / f"{name}.json").write_text(text, encoding="utf-8")
    for name, (flags, lines) in SAVED_GAMES.items():
        typed = "".join(f"{line}\n" for line in [*lines, f"save {folder / 'saves' / name}.json"])
        command(folder / "home", "play", name.partition("-")[0], "--seed=5", *flags, typed=typed)
    match = ["match", "elements", f"--bots={FAILING},easy", "--games=1", "--seed=5"]
    command(folder / "home", *match, f"--records={folder / 'records/elements-from-a-match.json'}")
    (failure,) = (folder / "home" / "failures").iterdir()
    shutil.move(failure, folder / "records" / "elements-bot-failed.json")
    for game_id, flags in LISTS.items():
        (path := folder / "components" / f"{game_id}.csv").unlink(missing_ok=True)
        command(folder / "home", "components", game_id, f"--out={path}", *flags)


def format_json(data: Any, indent: str = "") -> str:
    """Returns JSON with one fact, or one table, on each line."""
    inner = indent + "  "
    if isinstance(data, dict) and len(indent) < 4:
        rows = [f"{inner}{json.dumps(key)}: {format_json(data[key], inner)}" for key in data]
        return "{\n" + ",\n".join(rows) + f"\n{indent}}}"
    if isinstance(data, list) and data and all(isinstance(each, dict) for each in data):
        return "[\n" + ",\n".join(inner + json.dumps(each) for each in data) + f"\n{indent}]"
    return json.dumps(data)


def freeze(release: Path, earlier: Path) -> None:
    """Writes and reads back every file in a temporary folder, and then moves them into place."""
    names = [name for kind in READERS for name in (kind, f"{kind}.json")]
    if there := [name for name in names if (release / name).exists()]:
        sys.exit(f"{release / there[0]} exists, and a release's files are never written again.")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        write_files(folder, earlier)
        for kind in READERS:
            meanings = {path.name: meaning_of(path) for path in sorted((folder / kind).iterdir())}
            (folder / f"{kind}.json").write_text(format_json(meanings) + "\n", encoding="utf-8")
        release.mkdir(exist_ok=True)
        for name in names:
            shutil.move(folder / name, release / name)


if __name__ == "__main__":
    frozen = [path.parent for path in RELEASES.glob("*/studies")]
    latest = max(frozen, key=lambda path: [*map(int, path.name.split("."))])
    freeze(RELEASES / version("prismbox"), latest)
