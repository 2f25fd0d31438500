"""Games on disk. A saved game is a record with one more key, `table`, for who sits where."""

import json
import os
import secrets
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from platformdirs import user_data_path

from prismbox.bots.levels import DEFAULT_BOT
from prismbox.bots.own.bot import is_own
from prismbox.cli.seating import Sitter, bot_sitters, checked_name
from prismbox.engine import record_file
from prismbox.engine.chance import seed_or_secret
from prismbox.engine.disk import replacing_durably
from prismbox.engine.errors import BadInput, quoted
from prismbox.engine.files import cause_of
from prismbox.engine.replay import replay
from prismbox.engine.state import State

MAX_SEED_DIGITS = 4000


class Sitting(NamedTuple):
    """All that it takes to carry a game on."""

    state: State
    sitters: Sequence[Sitter]
    seed: int
    notes: Sequence[Any]  # each seat's own working, such as a draft

    @property
    def own_bots(self) -> list[str]:
        return [*dict.fromkeys(each.bot for each in self.sitters if each.bot and is_own(each.bot))]


def home() -> Path:
    return Path(os.environ.get("PRISMBOX_HOME") or user_data_path("prismbox", appauthor=False))


def folder(*, finished: bool = False) -> Path:
    return home() / ("finished" if finished else "saved")


def failures() -> Path:
    return home() / "failures"


def is_listed(path: Path) -> bool:
    """Whether the file is one of the unfinished games that prismbox keeps by itself."""
    return path.parent.resolve() == folder().resolve()


def new_path(game_id: str) -> Path:
    return folder() / f"{game_id}-{datetime.now():%Y%m%d-%H%M}-{secrets.token_hex(2)}.json"


def unfinished() -> list[Path]:
    """The latest first."""
    try:
        return sorted(folder().glob("*.json"), key=lambda path: path.stat().st_mtime, reverse=True)
    except OSError:
        return []


def write(path: Path, sitting: Sitting) -> None:
    """The file is replaced whole or not at all."""
    table = {
        "seats": [sitter._asdict() for sitter in sitting.sitters],
        # As text, since tools that read numbers as floats would round it.
        "seed": str(sitting.seed),
        "notes": sitting.notes,
    }
    with replacing_durably(path) as new, new.open("w", encoding="utf-8") as file:
        json.dump({**sitting.state.record(), "table": table}, file)


def write_copy(name: str, sitting: Sitting) -> Path:
    """Save under a name that a person chose. Only another saved game is overwritten."""
    try:
        path = Path(name.strip("'\"")).expanduser()
        if path.exists() and not _is_saved_game(path):
            raise BadInput(f"{path} exists and is not a saved game. Choose another name.")
        write(path, sitting)
    except BadInput:
        raise
    except (OSError, RuntimeError, ValueError) as error:
        raise BadInput(f"Cannot save to {name!r}: {cause_of(error)}.") from None
    return path


def _is_saved_game(path: Path) -> bool:
    try:
        data = record_file.read(path) if path.is_file() else None
    except BadInput:
        return False
    return isinstance(data, dict) and "table" in data and "actions" in data


def read(path: Path) -> Sitting:
    """A bare record opens too, with a person in the first seat and bots in the others."""
    data = record_file.read(path)
    table = data.get("table") if isinstance(data, dict) else None
    try:
        if table is not None:
            return _sitting(data, table)
        seed = seed_or_secret(None)
        state = replay(data, seed)
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None
    bots = bot_sitters([DEFAULT_BOT] * (state.game.players - 1), first_seat=1)
    return Sitting(state, [Sitter("Player A"), *bots], seed, [None] * state.game.players)


def check_may_load(path: Path, sitting: Sitting, allowed: Sequence[str]) -> None:
    """A file may have come from anyone, so only those that prismbox keeps may name code."""
    for name in sitting.own_bots:
        if name not in allowed and not is_listed(path):
            raise BadInput(
                f"{path} seats the bot {quoted(name)}. To run its code, name it with --bot."
            )


def _sitting(record: dict[str, Any], table: object) -> Sitting:
    match table:
        case {"seats": [*seats], "seed": str(seed), "notes": [*notes]} if _is_whole_number(seed):
            state = replay(record, int(seed))
            sitters = [_sitter(seat) for seat in seats]
            if len(sitters) == len(notes) == state.game.players:
                return Sitting(state, sitters, int(seed), notes)
    raise BadInput("Its 'table' should give a seed, and a seat and notes for each player.")


def _is_whole_number(text: str) -> bool:
    return text.removeprefix("-").isdecimal() and len(text) < MAX_SEED_DIGITS


def _sitter(seat: object) -> Sitter:
    match seat:
        case {"name": name, "bot": str() | None as bot}:
            return Sitter(checked_name(name), bot)
    raise BadInput("Each seat of its 'table' should have a name and a bot, which may be null.")
