"""Adapters for PettingZoo and OpenSpiel. Each needs its extra, and neither names a game."""
