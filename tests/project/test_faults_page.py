"""The page of known faults against the tests."""

import re

from tests.serving import ROOT


def test_every_fault_names_tests_that_exist():
    page = (ROOT / "docs" / "contributors" / "faults.md").read_text(encoding="utf-8")
    _heading, *rows = re.findall(r"(?m)^\| .*", page)
    named = [re.findall(r"`(test_\w+)`", row) for row in rows]
    code = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("tests/**/test_*.py"))
    assert named
    assert all(named)
    assert {name for row in named for name in row} <= set(re.findall(r"(?m)^def (\w+)", code))
