"""Bots for any game. `custom` runs people's own."""
