"""Reads records of people's games into tables, to show beside the bots' tables."""

import hashlib
import json
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from prismbox.engine.errors import BadInput, counted
from prismbox.engine.game import Game
from prismbox.engine.replay import replay
from prismbox.engine.state import State
from prismbox.formats import record_file
from prismbox.lab.run.journal import PackedGame, pack_game
from prismbox.lab.study.fields import error_prefix
from prismbox.lab.study.measures import measure_game
from prismbox.lab.study.model import Study, StudyTable
from prismbox.lab.study.variants import variant_name
from prismbox.text.names import nearest_name

MAX_RECORDS = 5000


class People(NamedTuple):
    games: dict[StudyTable, list[PackedGame]]
    left_out: list[str]  # a sentence for each reason why records were skipped


def read_people(paths: Sequence[Path], study: Study) -> People:
    """Raises BadInput for a file that is no record, and skips records that do not belong."""
    found: dict[tuple[str, str], list[PackedGame]] = defaultdict(list)
    games: dict[str, Game] = {}
    reasons: Counter[str] = Counter()
    seen = set()
    for path in _files(paths):
        data = record_file.read(path)
        with error_prefix(str(path)):
            state = replay(data, 0)
        names, bots = _names_and_bots(data, state.game.players)
        digest = hashlib.sha256(json.dumps(state.record(), sort_keys=True).encode()).digest()
        if reason := _why_left_out(state, bots, study) or ("a repeat" if digest in seen else None):
            reasons[reason] += 1
            continue
        seen.add(digest)
        games[repr(state.game)] = state.game
        played_by = "people with bots" if any(bots) else "people"
        source = "".join(each if each.isprintable() else " " for each in path.name)
        game = pack_game(state, None, names, measure_game(state, {}), source)
        found[repr(state.game), played_by].append(game)
    tables = {}
    for (options, played_by), played in found.items():
        variant = _variant_of(games[options], study)
        tables[StudyTable(variant, games[options], played_by, len(played))] = played
    notes = [f"{counted(count, 'record')} left out: {reason}." for reason, count in reasons.items()]
    return People(tables, notes)


def _files(paths: Sequence[Path]) -> list[Path]:
    files = []
    for path in paths:
        if not path.is_dir():
            files.append(path)
        elif inside := sorted(path.glob("[!.]*.[jJ][sS][oO][nN]")):
            files += inside
        else:
            raise BadInput(f"{path} holds no records: no file in it ends in .json.")
    if len(files) > MAX_RECORDS:
        raise BadInput(f"There are {len(files):,} records, and the limit is {MAX_RECORDS:,}.")
    return files


def _names_and_bots(data: Any, players: int) -> tuple[list[str], list[bool]]:
    """Returns each seat's name, and whether a bot sat there, from either kind of saved file."""
    names, bots = data.get("names"), data.get("bots")
    match data.get("table"):
        case {"seats": [*seats]} if all(isinstance(seat, dict) for seat in seats):
            names, bots = ([seat.get(key) for seat in seats] for key in ("name", "bot"))
    names, bots = (
        each if isinstance(each, list) and len(each) == players else [None] * players
        for each in (names, bots)
    )
    return [
        nearest_name(name) if isinstance(name, str) else f"Seat {seat}"
        for seat, name in enumerate(names)
    ], [*map(bool, bots)]


def _why_left_out(state: State, bots: Sequence[bool], study: Study) -> str | None:
    if not isinstance(state.game, study.game):
        return f"not a game of {study.game.title}"
    if not state.is_over:
        return "unfinished"
    if state.resigned:
        return "someone resigned"
    return "only bots played" if all(bots) else None


def _variant_of(game: Game, study: Study) -> str:
    """Returns the study's variant with this game's options and no tactic, or else a new name."""
    options = {**game.options, "players": 0}
    alike = [
        table
        for table in study.tables
        if {**table.game.options, "players": 0} == options
        and not any(bot_spec.tactic for bot_spec in table.bots)
    ]
    if alike:
        return min(alike, key=lambda table: table.game.players != game.players).variant
    baseline = {**study.tables[0].game.options, "players": 0}
    changes = {name: value for name, value in options.items() if value != baseline[name]}
    return f"As played: {variant_name(changes, study.game) or 'no tactic'}"
