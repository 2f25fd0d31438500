"""Games in numbers, for learning agents. `docs/researchers/environments.md` is the manual."""

from prismbox.interop.policies import encoding

__all__ = ["encoding"]
