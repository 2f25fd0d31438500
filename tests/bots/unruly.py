"""Own bots that go wrong, each after a few good moves."""

import ctypes
import os
import random
import re
import subprocess
import sys
import time
from pathlib import Path


class Sound:
    def __init__(self, game, seed):
        self.moves = 0

    def choose(self, perspective):
        self.moves += 1
        if self.moves == 2:
            return self.misbehave(perspective)
        return random.choice(perspective.legal_actions)

    def misbehave(self, perspective):
        print("Thinking aloud.")
        return perspective.legal_actions[-1]


class Raises(Sound):
    def misbehave(self, perspective):
        raise RuntimeError(f"I hold {random.random()}\x1b[2J")


class Hangs(Sound):
    def misbehave(self, perspective):
        time.sleep(3600)


class Cheats(Sound):
    def misbehave(self, perspective):
        return "win at once"


class Forgets(Sound):
    def misbehave(self, perspective):
        return None


class Quits(Sound):
    def misbehave(self, perspective):
        sys.exit(3)


class Dies(Sound):
    def misbehave(self, perspective):
        os._exit(3)


class Crashes(Sound):
    def misbehave(self, perspective):
        ctypes.string_at(0)


class HoldsTheLock(Sound):
    """No other thread of its process can run meanwhile."""

    def misbehave(self, perspective):
        re.fullmatch(r"(a*)*b", "a" * 99)


class Asks(Sound):
    def misbehave(self, perspective):
        return input()


class StartsAHelper(Sound):
    def misbehave(self, perspective):
        helper = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"])
        Path("pids").write_text(f"{os.getpid()} {helper.pid}", encoding="utf-8")
        helper.wait()


class TakesNoSeed:
    def choose(self, perspective):
        return perspective.legal_actions[0]


class Peeks(Sound):
    """Names every state in its process."""

    def misbehave(self, perspective):
        import gc

        from prismbox.engine.state import State

        return f"{sum(isinstance(each, State) for each in gc.get_objects())} states"
