"""Turns a study's games into estimates and findings."""
