"""Stands in for `pip install prismbox[a,b]`: each extra is declared, and its libraries are here."""

import sys
from importlib.metadata import requires, version

from packaging.requirements import Requirement

if __name__ == "__main__":
    declared = [each for each in map(Requirement, requires("prismbox")) if each.marker]
    for extra in sys.argv[1].split(","):
        needed = [each for each in declared if f'extra == "{extra}"' in str(each.marker)]
        assert needed, f"There is no extra {extra!r}."
        assert all(version(each.name) in each.specifier for each in needed)
