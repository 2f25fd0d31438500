"""A Python process that runs one page's blocks in turn, as a reader's own session would."""

import io
import json
import os
import subprocess
import sys
import traceback
from contextlib import redirect_stdout
from importlib import invalidate_caches


class Interpreter:
    def __init__(self, env):
        # Run as text, so that modules are found in the reader's folder and not in this one.
        start = f"import runpy; runpy.run_path({__file__!r})['serve']()"
        pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
        command = [sys.executable, "-c", start]
        self._process = subprocess.Popen(command, env=env, encoding="utf-8", **pipes)

    def run(self, code, folder):
        """What it prints."""
        print(json.dumps([code, str(folder)]), file=self._process.stdin, flush=True)
        reply = self._process.stdout.readline()
        assert reply, "Python has ended."
        printed, error = json.loads(reply)
        assert not error, error
        return printed

    def close(self):
        self._process.kill()
        self._process.communicate()


def serve():
    # Libraries in C write to the real output, which would garble the replies.
    replies = os.fdopen(os.dup(1), "w", encoding="utf-8")
    os.dup2(2, 1)
    for request in sys.stdin:
        code, folder = json.loads(request)
        os.chdir(folder)
        invalidate_caches()
        error = None
        with redirect_stdout(io.StringIO()) as printed:
            try:
                exec(compile(code, "<block>", "exec"), vars(sys.modules["__main__"]))
            except BaseException:
                error = traceback.format_exc()
        print(json.dumps([printed.getvalue(), error]), file=replies, flush=True)
