"""Records of people's games, read into tables beside the bots'."""

import hashlib
import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from prismbox.engine import record_file
from prismbox.engine.errors import BadInput, counted
from prismbox.engine.game import Game
from prismbox.engine.names import mended
from prismbox.engine.replay import replay
from prismbox.engine.state import State
from prismbox.lab.journal import Packed, packed
from prismbox.lab.measures import facts_of
from prismbox.lab.study import Study, Table
from prismbox.lab.variants import name_for

MAX_RECORDS = 5000


class People(NamedTuple):
    games: dict[Table, list[Packed]]
    left_out: list[str]  # sentences


def read_people(paths: Sequence[Path], study: Study) -> People:
    """A file that is no record is refused. A record that does not belong is left out, and told."""
    found: dict[tuple[str, str], list[Packed]] = defaultdict(list)
    games: dict[str, Game] = {}
    reasons: Counter[str] = Counter()
    seen = set()
    for path in _files(paths):
        data = record_file.read(path)
        try:
            state = replay(data, 0)
        except BadInput as error:
            raise BadInput(f"{path}: {error}") from None
        names, bots = _seated(data, state.game.players)
        digest = hashlib.sha256(json.dumps(state.record(), sort_keys=True).encode()).digest()
        if reason := _why_left_out(state, bots, study) or ("a repeat" if digest in seen else None):
            reasons[reason] += 1
            continue
        seen.add(digest)
        games[repr(state.game)] = state.game
        who = "people with bots" if any(bots) else "people"
        game = packed(state, None, names, facts_of(state, {}), _printable(path.name))
        found[repr(state.game), who].append(game)
    return People(
        {
            Table(_variant_of(games[options], study), games[options], who, len(played)): played
            for (options, who), played in found.items()
        },
        [f"{counted(count, 'record')} left out: {reason}." for reason, count in reasons.items()],
    )


def _files(paths: Sequence[Path]) -> Iterator[Path]:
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
    yield from files


def _seated(data: Any, players: int) -> tuple[list[str], list[bool]]:
    """By seat, the name and whether a bot sat there, as the page or the terminal saved them."""
    names, bots = data.get("names"), data.get("bots")
    match data.get("table"):
        case {"seats": [*seats]} if all(isinstance(seat, dict) for seat in seats):
            names, bots = ([seat.get(key) for seat in seats] for key in ("name", "bot"))
    names, bots = (
        each if isinstance(each, list) and len(each) == players else [None] * players
        for each in (names, bots)
    )
    return [
        mended(name) if isinstance(name, str) else f"Seat {seat}" for seat, name in enumerate(names)
    ], [*map(bool, bots)]


def _printable(text: str) -> str:
    return "".join(each if each.isprintable() else " " for each in text)


def _why_left_out(state: State, bots: Sequence[bool], study: Study) -> str | None:
    if not isinstance(state.game, study.game):
        return f"not a game of {study.game.title}"
    if not state.is_over:
        return "unfinished"
    if state.resigned:
        return "someone resigned"
    return "only bots played" if all(bots) else None


def _variant_of(game: Game, study: Study) -> str:
    """The study's own, where one has these options and no tactic."""
    options = {**game.options, "players": 0}
    alike = [
        table
        for table in study.tables
        if {**table.game.options, "players": 0} == options
        and not any(sitter.tactic for sitter in table.sitters)
    ]
    if alike:
        return min(alike, key=lambda table: table.game.players != game.players).variant
    baseline = {**study.tables[0].game.options, "players": 0}
    changes = {name: value for name, value in options.items() if value != baseline[name]}
    return f"As played: {name_for(changes, study.game) or 'no tactic'}"
