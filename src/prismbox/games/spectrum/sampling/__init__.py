"""Draws a full state, or a whole past, at random from among those that fit what one seat knows."""
