"""Writes records, saved games, component lists, studies and notes, and what each means.

prismbox itself writes the first three. Files that people type are copied from the last release.
"""

import json
import shutil
from itertools import islice
from pathlib import Path
from typing import Any

import prismbox
from prismbox.engine.state import State
from scripts.freeze.typed import TYPED
from scripts.freeze.writing import run, write_json
from tests.game_files import forgetting_game_files
from tests.packages import MUD, installed
from tests.playing import finished, positions
from tests.releases.folders import RELEASES
from tests.releases.meanings import READERS, meaning_of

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
SIX_COLOURS = "7 red, 7 green, 6 yellow, 6 blue, 5 orange, 4 purple, 6 black, 5 white"
ADDING = "14 pink 15, 14 cyan -5, 10 red 10, 2 white -100, 4 +50, 4 -20, 4 x2"
# With the rulebooks' numbers changed, and pieces that the box lacks.
REDESIGNED: dict[str, dict[str, Any]] = {
    "elements": {
        "players": 3,
        "price": 3,
        "purge_cost": 2,
        "purge_draw": 1,
        "defending_hand": 3,
        "components": SIX_COLOURS,
    },
    "spectrum": {
        "players": 3,
        "rounds": 2,
        "stack": 5,
        "group_size": 2,
        "modifier_turn": 1,
        "components": ADDING,
    },
}
# For each saved game, the flags of `play` and the lines to type.
SAVED_GAMES = {
    "waves-draft": (["--set=diamond=on"], ["12", "k", "e4", "red c4 2", "triangle a6"]),
    "clues-two-people": (["--people=Zoë,Kim", "--bots=medium"], ["1", "2"]),
    "elements-own-cards": (["--bots=easy,random", f"--set=components={CARDS}"], ["end", "end"]),
    "spectrum-one-round": (["--bots=medium", "--set=rounds=1"], ["1a", "2a", "3a", "pass"]),
    "elements-redesigned": (
        ["--bots=casual,easy", "--set=price=3", f"--set=components={SIX_COLOURS}"],
        ["end", "end"],
    ),
    "spectrum-redesigned": (
        ["--bots=easy", "--set=group_size=2", "--set=stack=5", f"--set=components={ADDING}"],
        ["1a", "2a", "3a", "pass"],
    ),
    "clues-joined-names": (["--people=Jo\u00a0Ann,👩\u200d🔬", "--bots=easy"], ["1", "2"]),
}
FAILING = "tests.bots.unruly:Cheats"
LISTS = {
    "elements": [],
    "spectrum": ["--set=tiles=hazards"],
    "elements-redesigned": [f"--set=components={SIX_COLOURS}"],
    "spectrum-redesigned": [f"--set=components={ADDING}"],
}
MUD_STUDY = 'game = "mud.py:Mud"\nbots = ["random"]\nskill = false\nvariants.Pure.pure = true\n'


def after(state: State, moves: int) -> State:
    *_, state = islice(positions(state), moves + 1)
    return state


def records() -> dict[str, dict[str, Any]]:
    states = {}
    for game_id in ENDED:
        ended = prismbox.load(game_id, **ENDED[game_id]).new(1)
        states[f"{game_id}-finished"] = finished(ended, level="easy")
        states[f"{game_id}-unfinished"] = after(prismbox.load(game_id, **BEGUN[game_id]).new(2), 9)
    for game_id, options in REDESIGNED.items():
        game = prismbox.load(game_id, **options)
        states[f"{game_id}-redesigned-finished"] = finished(game.new(1), level="easy")
        states[f"{game_id}-redesigned-unfinished"] = after(game.new(2), 9)
    states["clues-expired"] = late = after(prismbox.load("clues", simultaneous=True).new(3), 1)
    late.expire()
    states["elements-resigned"] = left = after(prismbox.load("elements").new(3), 5)
    left.resign(left.to_act[0])
    made = {name: state.record() for name, state in states.items()}
    shared = finished(prismbox.load("spectrum", players=3, rounds=1).new(4), level="easy").record()
    seats = {"names": ["Zoë", "Kim", "Pip"], "bots": [None, None, "easy"]}
    return made | {"spectrum-from-the-page": shared | seats}


def write_record(path: Path, record: dict[str, Any]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(record, ensure_ascii=False, separators=(",", ":")), encoding="utf-8")


def write_meanings(folder: Path) -> None:
    paths = sorted(path for path in folder.iterdir() if path.is_file() and path.suffix != ".py")
    write_json(folder.with_suffix(".json"), {path.name: meaning_of(path) for path in paths})


def write_files(release: Path, scratch: Path) -> None:
    for kind in ("studies", "notes", "components"):
        shutil.copytree(RELEASES[-1] / kind, release / kind)
    for name, content in TYPED.items():
        (release / name).write_bytes(content)
    for name, record in records().items():
        write_record(release / "records" / f"{name}.json", record)
    (release / "saves").mkdir()
    for name, (flags, lines) in SAVED_GAMES.items():
        typed = "".join(f"{line}\n" for line in [*lines, f"save {release / 'saves' / name}.json"])
        run(scratch, "play", name.partition("-")[0], "--seed=5", *flags, typed=typed)
    match = ["match", "elements", f"--bots={FAILING},easy", "--games=1", "--seed=5"]
    run(scratch, *match, f"--records={release / 'records/elements-from-a-match.json'}")
    (failure,) = (scratch / "home" / "failures").iterdir()
    shutil.move(failure, release / "records" / "elements-bot-failed.json")
    for name, flags in LISTS.items():
        (path := release / "components" / f"{name}.csv").unlink(missing_ok=True)
        run(scratch, "components", name.partition("-")[0], f"--out={path}", *flags)
    for kind in READERS:
        write_meanings(release / kind)


def write_mud(release: Path, scratch: Path) -> None:
    """Writes records of a game from another package, and a study that names the game's file."""
    records, studies = release / "mud" / "records", release / "mud" / "studies"
    with installed(scratch):
        ended = finished(prismbox.load("mud", players=3, pure=True).new(1))
        write_record(records / "mud-finished.json", ended.record())
        begun = after(prismbox.load("mud", pot_count=2).new(2), 13)
        write_record(records / "mud-unfinished.json", begun.record())
        write_meanings(records)
    studies.mkdir()
    shutil.copy(MUD / "mud.py", studies)
    (studies / "mud.toml").write_text(MUD_STUDY, encoding="utf-8")
    with forgetting_game_files():
        write_meanings(studies)
    shutil.rmtree(studies / "__pycache__", ignore_errors=True)
