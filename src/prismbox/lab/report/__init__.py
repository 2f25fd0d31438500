"""Writes a run's `report.html` and `games.csv`."""
