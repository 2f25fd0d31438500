"""Waves and Deduction (Orapa Mine), by Junghee Choi and Wanjin Gill.

Rule numbers are those of `docs/rules/waves.md`.
"""

from prismbox.games.waves.api import actions, analyse, answers, count_mines, problems

__all__ = ["actions", "analyse", "answers", "count_mines", "problems"]
