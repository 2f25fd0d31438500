"""Waves in a terminal."""
