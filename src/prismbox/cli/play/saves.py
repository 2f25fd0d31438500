"""Saves and loads terminal games. A save is a record with one more key, `table`, for the seats."""

import json
import re
import secrets
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from prismbox.bots.custom.bot import is_custom
from prismbox.bots.levels import DEFAULT_BOT
from prismbox.cli.paths import home, program_name
from prismbox.cli.play.seating import Participant, bot_participants, checked_name
from prismbox.cli.terminal import Terminal
from prismbox.engine.chance import seed_or_secret
from prismbox.engine.errors import BadInput, quoted
from prismbox.engine.registry import GameFile, file_of, find_named, named_files
from prismbox.engine.replay import replay
from prismbox.engine.state import State
from prismbox.formats import record_file
from prismbox.formats.files import cause_of, replacing_durably

MAX_SEED_DIGITS = 4000


class SavedGame(NamedTuple):
    state: State
    participants: Sequence[Participant]
    seed: int
    notes: Sequence[Any]  # by seat, what its presenter keeps, such as a draft

    @property
    def custom_bots(self) -> list[str]:
        bots = (each.bot for each in self.participants if each.bot and is_custom(each.bot))
        return [*dict.fromkeys(bots)]

    @property
    def game_file(self) -> GameFile | None:
        return file_of(type(self.state.game))


def folder() -> Path:
    return home() / "saved"


def is_autosave(path: Path) -> bool:
    return path.parent.resolve() == folder().resolve()


def unfinished() -> list[Path]:
    """Returns the paths of the unfinished games, the latest first."""
    try:
        return sorted(folder().glob("*.json"), key=lambda path: path.stat().st_mtime, reverse=True)
    except OSError:
        return []


def write(path: Path, saved: SavedGame) -> None:
    table = {
        "seats": [participant._asdict() for participant in saved.participants],
        # The seed is text, because tools that read numbers as floats would round it.
        "seed": str(saved.seed),
        "notes": saved.notes,
    }
    # A file that may be passed on names its game by id alone.
    if saved.game_file and is_autosave(path):
        table["game_file"] = str(saved.game_file)
    with replacing_durably(path) as new, new.open("w", encoding="utf-8") as file:
        json.dump({**saved.state.record(), "table": table}, file)


def write_copy(name: str, saved: SavedGame) -> Path:
    """Saves under a name that a person chose. Only another saved game is overwritten."""
    try:
        path = Path(name.strip("'\"")).expanduser()
        if path.exists() and not _is_saved_game(path):
            raise BadInput(f"{path} exists and is not a saved game. Choose another name.")
        write(path, saved)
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


def read(path: Path) -> SavedGame:
    """Loads a saved game. A plain record gets a person in the first seat, and bots in the rest."""
    data = record_file.read(path)
    table = data.get("table") if isinstance(data, dict) else None
    try:
        if table is not None:
            if is_autosave(path):
                _load_game_file(data)
            return _saved_game(data, table)
        seed = seed_or_secret(None)
        state = replay(data, seed)
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None
    bots = bot_participants([DEFAULT_BOT] * (state.game.players - 1), first_seat=1)
    return SavedGame(state, [Participant("Player A"), *bots], seed, [None] * state.game.players)


def _load_game_file(autosave: object) -> None:
    """Loads the file that the game was begun with, unless --game has named another."""
    match autosave:
        case {"game": str(game_id), "table": {"game_file": str(name)}}:
            try:
                if game_id not in named_files():
                    find_named(name)
            except BadInput as error:
                raise BadInput(f"{error} To use another file, add --game file.py:Class.") from None


def check_may_load(path: Path, saved: SavedGame, allowed: Sequence[str]) -> None:
    """Refuses a file that names a bot's code without --bot, since it may have come from anyone."""
    for name in saved.custom_bots:
        if name not in allowed and not is_autosave(path):
            raise BadInput(
                f"{path} seats the bot {quoted(name)}. To run its code, name it with --bot."
            )


def _saved_game(record: dict[str, Any], table: object) -> SavedGame:
    match table:
        case {"seats": [*seats], "seed": str(seed), "notes": [*notes]} if _is_whole_number(seed):
            state = replay(record, int(seed))
            participants = [_participant(seat) for seat in seats]
            if len(participants) == len(notes) == state.game.players:
                return SavedGame(state, participants, int(seed), notes)
    raise BadInput("Its 'table' should give a seed, and a seat and notes for each player.")


def _is_whole_number(text: str) -> bool:
    return text.removeprefix("-").isdecimal() and len(text) < MAX_SEED_DIGITS


def _participant(seat: object) -> Participant:
    match seat:
        case {"name": name, "bot": str() | None as bot}:
            return Participant(checked_name(name), bot)
    raise BadInput("Each seat of its 'table' should have a name and a bot, which may be null.")


def resume_command(path: Path | None, saved: SavedGame) -> str:
    words = [program_name() or "prismbox", "resume", *([str(path)] if path else [])]
    words += [word for name in saved.custom_bots if path for word in ("--bot", name)]
    words += ["--game", str(saved.game_file)] if path and saved.game_file else []
    # Double quotes are the ones that every shell takes, on Windows too.
    return " ".join(f'"{word}"' if re.search(r"[ '()&;#]", word) else word for word in words)


class Autosave:
    """Saves the game at every move, so that it survives however the program ends."""

    def __init__(self, terminal: Terminal, game_id: str, resumed: Path | None = None) -> None:
        """A resumed file is written to only if it is itself an autosave."""
        self._terminal = terminal
        self.path = folder() / f"{game_id}-{datetime.now():%Y%m%d-%H%M}-{secrets.token_hex(2)}.json"
        if resumed and is_autosave(resumed.resolve()):
            self.path = resumed
        self.is_current = False
        self._has_warned = False

    def save(self, saved: SavedGame) -> None:
        """Saves the game. If its folder cannot be written, the current folder is tried."""
        self.is_current = self._try_write(self.path, saved)
        fallback = Path(self.path.name)
        if not self.is_current and self._try_write(fallback, saved):
            self._terminal.warn(f"Cannot write to {self.path.parent}, so the game is kept here.")
            self.path, self.is_current = fallback, True
        if not self.is_current and not self._has_warned:
            self._terminal.warn(f"Cannot write {self.path}. To keep this game, type 'save FILE'.")
            self._has_warned = True

    def finish(self, saved: SavedGame) -> None:
        """Moves the game from the unfinished games to the finished ones."""
        finished = home() / "finished" / self.path.name
        if self._try_write(finished, saved):
            self.path.unlink(missing_ok=True)
            self.path, self.is_current = finished, True
        else:
            self.save(saved)

    def _try_write(self, path: Path, saved: SavedGame) -> bool:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            write(path, saved)
        except OSError:
            return False
        return True
