"""Each game as a PettingZoo AEC environment. `docs/pettingzoo.md` is the manual."""

from prismbox.interop.extras import require

require("rl", "gymnasium", "pettingzoo")

from prismbox.interop.environment import env  # noqa: E402

__all__ = ["env"]
