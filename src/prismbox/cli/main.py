"""The entry point: sets up the standard streams, runs a command, and gives the exit code."""

import io
import logging
import sys

from prismbox.cli.waves.solve import shortcut
from prismbox.engine.errors import BadInput
from prismbox.formats.files import cause_of
from prismbox.system.garbage import collect_rarely
from prismbox.system.streams import OutputLost, guard_streams

OUTPUT_LOST = 1
BAD_INPUT = 2
INTERRUPTED = 130


def _run_app() -> None:
    from prismbox.cli.app import app

    app(prog_name="prismbox")


def main() -> None:
    collect_rarely()
    guard_streams()
    if isinstance(sys.stdin, io.TextIOWrapper):
        encoding = "utf-8" if sys.stdin.isatty() else "utf-8-sig"
        sys.stdin.reconfigure(encoding=encoding, errors="replace")
    logger = logging.getLogger("prismbox")
    logger.addHandler(logging.StreamHandler())
    logger.setLevel(logging.INFO)
    try:
        (shortcut(sys.argv[1:]) or _run_app)()
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except OutputLost as lost:
        # A closed pipe, as with `| head`, is no error worth a message.
        if not isinstance(lost.error, BrokenPipeError):
            cause = cause_of(lost.error) if sys.__stdout__ else "it is closed"
            print(f"Cannot write to standard output: {cause}.", file=sys.stderr)
        sys.exit(OUTPUT_LOST)
    except BadInput as error:
        from prismbox.cli.terminal import Terminal

        Terminal().warn(str(error))
        sys.exit(BAD_INPUT)
