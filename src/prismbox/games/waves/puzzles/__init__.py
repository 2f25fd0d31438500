"""Mines to solve alone: the numbered puzzles and the daily mine."""
