import os
import subprocess
import sys

import pytest

from scripts.write_types import modules
from tests.browser.chromium import ADVICE
from tests.serving import ROOT


def test_the_pages_types_match_the_servers():
    for path, text in modules().items():
        assert path.read_text(encoding="utf-8") == text, "Run: make types"


@pytest.mark.slow
def test_without_a_browser_one_line_says_how_to_get_one_and_no_test_passes():
    def run(*arguments):
        env = os.environ | {"CHROMIUM": "no-such-browser"}
        command = [sys.executable, "-m", *arguments]
        return subprocess.run(command, cwd=ROOT, env=env, capture_output=True, encoding="utf-8")

    check = run("tests.browser.chromium")
    assert (check.returncode, check.stdout, check.stderr) == (1, "", f"{ADVICE}\n")
    tests = run("pytest", "-p", "no:cacheprovider", "tests/browser/waves/test_hints.py")
    assert tests.returncode == 1
    assert ADVICE in tests.stdout
