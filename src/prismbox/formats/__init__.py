"""Reads users' files in whatever form they were saved, and writes files safely."""
