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
    notes: list[str]  # a sentence for each reason why records were skipped, or may not belong
    exported: dict[str, list[ExportedGame]]  # by variant, with those that were abandoned


class _Source(NamedTuple):
    place: str  # for messages
    name: str  # for games.csv
    data: Any
    exported: ExportedGame | None


def read_people(paths: Sequence[Path], study: Study) -> People:
    """Raises BadInput for a file that is no record, and skips records that do not belong."""
    reader = _Reader(study)
    for source in _sources(paths, reader.reasons):
        with error_prefix(source.place):
            if reason := reader.add(source):
                reader.reasons[reason] += 1
    tables = {
        StudyTable(variant, reader.games[options], played_by, len(played)): played
        for (variant, options, played_by), played in reader.played.items()
    }
    notes = [
        f"{counted(count, 'record')} left out: {why}." for why, count in reader.reasons.items()
    ]
    titles = (game.study for games in reader.exported.values() for game in games)
    if others := sum(title not in (None, study.title) for title in titles):
        notes.append(f"{counted(others, 'game')} came from a playtest with another title.")
    if paths and not (tables or notes or reader.exported):
        notes.append("The records hold no game yet.")
    return People(tables, notes, dict(reader.exported))


class _Reader:
    def __init__(self, study: Study) -> None:
        self._study = study
        self._seen: set[bytes] = set()
        self.games: dict[str, Game] = {}  # by their options, as text
        # By variant, options and who played.
        self.played: dict[tuple[str, str, str], list[PackedGame]] = defaultdict(list)
        self.exported: dict[str, list[ExportedGame]] = defaultdict(list)
        self.reasons: Counter[str] = Counter()

    def add(self, source: _Source) -> str | None:
        """Returns why the game is left out, if it is."""
        study, exported = self._study, source.exported
        if not exported:
            return self._add_record(source, None)
        if source.data.get("game") != study.game.id:
            return f"not a game of {study.game.title}"
        if exported.is_second_try:
            return "a second try"
        if exported.is_played_out and (reason := self._add_record(source, exported)):
            return reason
        game = study.game(read_field(source.data, "options", dict))
        variant = _variant_of(game, study, exported.variant)
        # Ratings and minutes at a table of another size are not those of this variant.
        sizes = {table.game.players for table in study.tables if table.variant == variant}
        if sizes and game.players not in sizes:
            variant += f", {counted(game.players, 'player')}"
        self.exported[variant].append(exported)
        return None

    def _add_record(self, source: _Source, exported: ExportedGame | None) -> str | None:
        # Another game's record may not replay, since its file has not been named.
        match source.data:
            case {"game": str(game_id)} if game_id != self._study.game.id:
                return f"not a game of {self._study.game.title}"
        state = replay(source.data, 0)
        names, bots = _names_and_bots(source.data, state.game.players)
        if reason := _why_left_out(state, bots):
            return reason
        digest = hashlib.sha256(json.dumps(state.record(), sort_keys=True).encode()).digest()
        if digest in self._seen:
            return "a repeat"
        self._seen.add(digest)
        self.games[repr(state.game)] = state.game
        variant = _variant_of(state.game, self._study, exported.variant if exported else None)
        played_by = "people with bots" if any(bots) or source.data.get("stand_ins") else "people"
        facts = measure_game(state, {MINUTES: exported.minutes if exported else None})
        packed = pack_game(state, None, names, facts, source.name)
        self.played[variant, repr(state.game), played_by].append(packed)
        return None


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


def _why_left_out(state: State, bots: Sequence[bool]) -> str | None:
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
