"""Output to the screen, and input from the keyboard or a pipe."""

import contextlib
import io
import sys
import time
from collections.abc import Callable, Iterator

from rich.console import Console
from rich.text import Text

from prismbox.engine.errors import BadInput
from prismbox.formats.files import cause_of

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
        # Names and typed lines are printed here, so Rich must not read them as markup.
        self._out = Console(markup=False, emoji=False, highlight=False)
        self._err = Console(markup=False, emoji=False, highlight=False, stderr=True)
        self.is_interactive = sys.stdin is not None and sys.stdin.isatty()
        self.has_screen = self._out.is_terminal

    def show(self, *paragraphs: Text | str) -> None:
        for paragraph in paragraphs:
            self._out.print(paragraph)

    def warn(self, message: str) -> None:
        # In a pipe or a log, a message stays on one line.
        self._err.print(Text(message, "bold"), soft_wrap=not self._err.is_terminal)

    def show_path(self, message: str) -> None:
        """Prints a message without wrapping, so that a path or command in it can be copied."""
        self._err.print(message, soft_wrap=True)

    def ask(self, prompt: str = "> ") -> str:
        """Reads one line. Raises EOFError at the end of input."""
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
        """Asks yes or no. With piped input, the answer is always yes."""
        return not self.is_interactive or self.ask(f"{question} (y/n) ").lower() in ("y", "yes")

    def wait(self, message: str) -> None:
        """Waits for Enter on an empty line.

        Keys typed just before are dropped, so that a double press cannot uncover another's secrets.
        """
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
        """Yields a function that starts a spinner, on a terminal. It stops when the block ends."""
        status = self._out.status(Text(message, "dim"), spinner="line", spinner_style="dim")
        try:
            yield status.start if self.has_screen else lambda: None
        finally:
            status.stop()

    def pause(self, seconds: float) -> None:
        if self.has_screen:
            time.sleep(seconds)

    def clear(self) -> None:
        if self.is_interactive:
            self._out.clear()
            if self.has_screen and not self._out.legacy_windows:
                self._out.file.write(CLEAR_SCROLLBACK)
                self._out.file.flush()
