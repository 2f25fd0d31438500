"""Keeps the game on disk as it is played, so that no way of leaving loses it."""

from pathlib import Path

from prismbox.cli import saves
from prismbox.cli.program import program
from prismbox.cli.saves import Sitting
from prismbox.cli.terminal import Terminal


def resume_command(path: Path | None, sitting: Sitting) -> str:
    words = [program() or "prismbox", "resume", *([str(path)] if path else [])]
    words += [word for name in sitting.own_bots if path for word in ("--bot", name)]
    # Double quotes are the ones that every shell takes, on Windows too.
    return " ".join(f'"{word}"' if " " in word else word for word in words)


class Autosave:
    def __init__(self, terminal: Terminal, game_id: str, resumed: Path | None = None) -> None:
        """A file of the user's own is never written to unasked."""
        self._terminal = terminal
        self.path = saves.new_path(game_id)
        if resumed and saves.is_listed(resumed.resolve()):
            self.path = resumed
        self.is_current = False
        self._has_warned = False

    def keep(self, sitting: Sitting) -> None:
        self.is_current = self._try(self.path, sitting)
        beside = Path(self.path.name)
        if not self.is_current and self._try(beside, sitting):
            self._terminal.warn(f"Cannot write to {self.path.parent}, so the game is kept here.")
            self.path, self.is_current = beside, True
        if not self.is_current and not self._has_warned:
            self._terminal.warn(f"Cannot write {self.path}. To keep this game, type 'save FILE'.")
            self._has_warned = True

    def finish(self, sitting: Sitting) -> None:
        """Move the game out of the list of those to resume."""
        finished = saves.folder(finished=True) / self.path.name
        if self._try(finished, sitting):
            self.path.unlink(missing_ok=True)
            self.path, self.is_current = finished, True
        else:
            self.keep(sitting)

    def how_to_resume(self, sitting: Sitting) -> str:
        return resume_command(None if saves.is_listed(self.path) else self.path, sitting)

    def _try(self, path: Path, sitting: Sitting) -> bool:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            saves.write(path, sitting)
        except OSError:
            return False
        return True
