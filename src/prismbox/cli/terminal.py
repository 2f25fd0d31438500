"""The screen and the keyboard."""

import contextlib
import io
import sys
import time
from collections.abc import Callable, Iterator

from rich.console import Console
from rich.text import Text

from prismbox.engine.errors import BadInput
from prismbox.engine.files import cause_of

MAX_LINE = 500
QUIT = ("quit", "exit")
CLEAR_SCROLLBACK = "\x1b[3J"
SECOND_PRESS_SECONDS = 1.0

if sys.platform == "win32":
    import msvcrt

    def _drop_typed_keys() -> None:
        while msvcrt.kbhit():
            msvcrt.getwch()

else:
    import termios

    def _drop_typed_keys() -> None:
        termios.tcflush(sys.stdin, termios.TCIFLUSH)


class Terminal:
    def __init__(self) -> None:
        # Names and typed lines pass through here, and must stay plain text.
        self._out = Console(markup=False, emoji=False, highlight=False)
        self._err = Console(markup=False, emoji=False, highlight=False, stderr=True)
        self.is_interactive = sys.stdin is not None and sys.stdin.isatty()
        self.is_watched = self._out.is_terminal

    def show(self, *paragraphs: Text | str) -> None:
        for paragraph in paragraphs:
            self._out.print(paragraph)

    def warn(self, message: str) -> None:
        # In a pipe or a log, a message stays on one line.
        self._err.print(Text(message, "bold"), soft_wrap=not self._err.is_terminal)

    def point_to(self, message: str) -> None:
        """For a path or a command, which must not be broken across lines."""
        self._err.print(message, soft_wrap=True)

    def ask(self, prompt: str = "> ") -> str:
        """A typed line. Raises EOFError at the end of input."""
        if self.is_interactive:
            with contextlib.suppress(ImportError):
                import readline  # noqa: F401  (line editing, where there is any)
            line = input(prompt)
        else:
            line = self._piped_line()
            self.show(prompt + "".join(filter(str.isprintable, line[:MAX_LINE])))
        if len(line) > MAX_LINE:
            raise BadInput(f"That line is longer than {MAX_LINE} characters.")
        return line.strip()

    def _piped_line(self) -> str:
        try:
            line = rest = sys.stdin.readline(MAX_LINE + 2) if sys.stdin else ""
        except OSError as error:
            self.warn(f"Cannot read standard input: {cause_of(error)}.")
            raise EOFError from None
        if not line:
            raise EOFError
        while rest and not rest.endswith("\n"):
            rest = sys.stdin.readline(io.DEFAULT_BUFFER_SIZE)
        return line.rstrip("\r\n")

    def confirm(self, question: str) -> bool:
        """Piped moves are taken as meant."""
        return not self.is_interactive or self.ask(f"{question} (y/n) ").lower() in ("y", "yes")

    def wait(self, message: str) -> None:
        """Only a fresh, bare Enter goes on: no stray command or second press uncovers a secret."""
        if not self.is_interactive:
            return
        time.sleep(SECOND_PRESS_SECONDS)
        _drop_typed_keys()
        while line := input(f"{message} ").strip().lower():
            if line in QUIT:
                raise EOFError
            self.warn("Press Enter alone to go on, or type 'quit'.")

    @contextlib.contextmanager
    def spinner(self, message: str) -> Iterator[Callable[[], None]]:
        """Gives a way to start it, if anyone is watching. It is gone when the block ends."""
        status = self._out.status(Text(message, "dim"), spinner="line", spinner_style="dim")
        try:
            yield status.start if self.is_watched else lambda: None
        finally:
            status.stop()

    def pause(self, seconds: float) -> None:
        if self.is_watched:
            time.sleep(seconds)

    def wipe(self) -> None:
        """Clear the screen, and what has scrolled off it."""
        if self.is_interactive:
            self._out.clear()
            if self.is_watched and not self._out.legacy_windows:
                self._out.file.write(CLEAR_SCROLLBACK)
                self._out.file.flush()
