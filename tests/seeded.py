"""The `prismbox` command with its luck seeded, so that a test sees the same deals every time.

The luck starts again whenever the file `luck` in its folder changes. Each of a server's workers
imports this too, so it imports little.
"""

import secrets
import sys
from pathlib import Path
from random import Random

LUCK = Path("luck")

if __name__ == "__main__":
    from prismbox.cli.main import main

    seed, dice = sys.argv.pop(1), {}

    def randbits(count):
        mark = LUCK.read_text(encoding="utf-8") if LUCK.exists() else ""
        return dice.setdefault(mark, Random(seed)).getrandbits(count)

    secrets.randbits = randbits
    main()
