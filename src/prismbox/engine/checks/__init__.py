"""Checks on other people's code: a game's play, and its source files."""
