"""Colorful Clues, by Jorge Arroyo (2007). Rule numbers are those of `docs/rules/clues.md`."""
