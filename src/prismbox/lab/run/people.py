"""Reads records of people's games into tables, to show beside the bots' tables."""

import hashlib
import json
from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from prismbox.engine.errors import BadInput, counted
from prismbox.engine.game import Game
from prismbox.engine.record import read_field
from prismbox.engine.replay import replay
from prismbox.engine.state import State
from prismbox.formats import record_file
from prismbox.lab.run.exports import ExportedGame, is_exported, read_exported
from prismbox.lab.run.journal import PackedGame, pack_game
from prismbox.lab.study.fields import error_prefix
from prismbox.lab.study.measures import MINUTES, measure_game
from prismbox.lab.study.model import Study, StudyTable
from prismbox.lab.study.variants import variant_name
from prismbox.text.names import nearest_name

MAX_RECORDS = 5000
SUFFIXES = (".json", ".jsonl")


class People(NamedTuple):
    games: dict[StudyTable, list[PackedGame]]
    left_out: list[str]  # a sentence for each reason why records were skipped
    exported: dict[str, list[ExportedGame]]  # by variant, with those that were abandoned


class _Source(NamedTuple):
    place: str  # for messages
    name: str  # for games.csv
    data: Any
    exported: ExportedGame | None


def read_people(paths: Sequence[Path], study: Study) -> People:
    """Raises BadInput for a file that is no record, and skips records that do not belong."""
    found: dict[tuple[str, str, str], list[PackedGame]] = defaultdict(list)
    by_variant: dict[str, list[ExportedGame]] = defaultdict(list)
    games: dict[str, Game] = {}
    reasons: Counter[str] = Counter()
    seen = set()
    for place, source, data, exported in _sources(paths, reasons):
        with error_prefix(place):
            if exported and data.get("game") != study.game.id:
                reasons[f"not a game of {study.game.title}"] += 1
                continue
            if exported and exported.is_abandoned:
                game = study.game(read_field(data, "options", dict))
                by_variant[_variant_of(game, study, exported.variant)].append(exported)
                continue
            state = replay(data, 0)
        names, bots = _names_and_bots(data, state.game.players)
        digest = hashlib.sha256(json.dumps(state.record(), sort_keys=True).encode()).digest()
        reason = _why_left_out(state, bots, study) or ("a repeat" if digest in seen else None)
        if exported and data["times"][:1] == [None]:
            reason = "a second try"
        if reason:
            reasons[reason] += 1
            continue
        seen.add(digest)
        games[repr(state.game)] = state.game
        variant = _variant_of(state.game, study, exported.variant if exported else None)
        if exported:
            by_variant[variant].append(exported)
        played_by = "people with bots" if any(bots) or data.get("stand_ins") else "people"
        facts = measure_game(state, {MINUTES: exported.minutes if exported else None})
        found[variant, repr(state.game), played_by].append(
            pack_game(state, None, names, facts, source)
        )
    tables = {
        StudyTable(variant, games[options], played_by, len(played)): played
        for (variant, options, played_by), played in found.items()
    }
    notes = [f"{counted(count, 'record')} left out: {reason}." for reason, count in reasons.items()]
    return People(tables, notes, dict(by_variant))


def _sources(paths: Sequence[Path], reasons: Counter[str]) -> list[_Source]:
    """Lists exported games first, since they say more, and each from its latest export only."""
    records: list[_Source] = []
    latest: dict[str, tuple[datetime, _Source]] = {}
    for path in _files(paths):
        name = "".join(each if each.isprintable() else " " for each in path.name)
        for place, data in record_file.read_all(path):
            if not is_exported(data):
                records.append(_Source(place, name, data, None))
            else:
                with error_prefix(place):
                    game = read_exported(data)
                if game.id in latest:
                    reasons["a repeat"] += 1
                if game.id not in latest or latest[game.id][0] <= game.exported_at:
                    latest[game.id] = game.exported_at, _Source(place, name, data, game)
            if len(records) + len(latest) > MAX_RECORDS:
                raise BadInput(f"There are over {MAX_RECORDS:,} records, which is the limit.")
    return [*(source for _, source in latest.values()), *records]


def _files(paths: Sequence[Path]) -> list[Path]:
    files = []
    for path in paths:
        if not path.is_dir():
            files.append(path)
        elif inside := [each for each in path.glob("[!.]*") if each.suffix.lower() in SUFFIXES]:
            files += sorted(inside)
        else:
            raise BadInput(f"{path} holds no records: no file in it ends in .json or .jsonl.")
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


def _variant_of(game: Game, study: Study, named: str | None) -> str:
    """Returns the study's variant with this game's options and no tactic, or else a new name.

    Of several, it prefers the one that a playtest `named`.
    """
    options = {**game.options, "players": 0}
    alike = [
        table
        for table in study.tables
        if {**table.game.options, "players": 0} == options
        and not any(bot_spec.tactic for bot_spec in table.bots)
    ]
    if alike:
        return min(
            alike, key=lambda at: (at.variant != named, at.game.players != game.players)
        ).variant
    baseline = {**study.tables[0].game.options, "players": 0}
    changes = {name: value for name, value in options.items() if value != baseline[name]}
    return f"As played: {variant_name(changes, study.game) or 'no tactic'}"
