"""The commands that run bots against each other."""
