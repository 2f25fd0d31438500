"""The types and the defaults of a game's optional hooks."""
