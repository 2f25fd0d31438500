"""Matches and studies between bots, with their statistics and reports.

Imports run one way: `report` uses `analysis`, which uses `run`, which uses `study`.
"""
