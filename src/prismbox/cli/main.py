"""Where the `prismbox` command starts, and how it ends."""

import io
import logging
import os
import sys

from prismbox.cli.waves.solve import shortcut
from prismbox.engine.errors import BadInput

BAD_INPUT = 2
INTERRUPTED = 130


def _use_utf8() -> None:
    """For pipes, Windows would otherwise use a code page that cannot draw the boards."""
    for stream, encoding in (
        (sys.stdout, "utf-8"),
        (sys.stderr, "utf-8"),
        (sys.stdin, "utf-8-sig"),
    ):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8" if stream.isatty() else encoding, errors="replace")


def _run_app() -> None:
    from prismbox.cli.app import app

    app(prog_name="prismbox")


def main() -> None:
    _use_utf8()
    progress = logging.getLogger("prismbox")
    progress.addHandler(logging.StreamHandler())
    progress.setLevel(logging.INFO)
    try:
        (shortcut(sys.argv[1:]) or _run_app)()
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except BrokenPipeError:
        # The reader has left, so the flush at exit would fail too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except BadInput as error:
        from prismbox.cli.terminal import Terminal

        Terminal().warn(str(error))
        sys.exit(BAD_INPUT)
