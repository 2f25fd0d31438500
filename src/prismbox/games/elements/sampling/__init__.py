"""Draws a full state at random from among those that fit what one seat knows."""
