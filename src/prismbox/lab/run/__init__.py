"""Plays matches and studies, on this machine or a cluster, and stores their games."""
