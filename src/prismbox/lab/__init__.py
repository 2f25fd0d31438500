"""Matches and studies between bots, with their statistics and reports."""
