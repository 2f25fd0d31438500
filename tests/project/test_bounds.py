"""The bounds in pyproject.toml. `make test-lowest` tries the lower ones."""

import tomllib

import pytest
from packaging.requirements import Requirement

from tests.serving import ROOT


@pytest.mark.parametrize("library", ["distributed", "llvmlite", "numba", "open_spiel", "uvicorn"])
def test_a_library_whose_internals_are_used_has_an_upper_bound(library):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = project["optional-dependencies"]
    declared = [*project["dependencies"], *extras["lab"], *extras["openspiel"]]
    everywhere = [each for each in map(Requirement, declared) if not each.marker]
    (bounds,) = (each.specifier for each in everywhere if each.name == library)
    assert "<" in {bound.operator for bound in bounds}
