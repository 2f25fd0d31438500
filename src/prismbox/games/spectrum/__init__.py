"""Spectrum!, from Game Sponge (2013). Rule numbers are those of `docs/rules/spectrum.md`."""
