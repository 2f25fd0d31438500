"""The grid, the gems on it, and what a wave does there."""
