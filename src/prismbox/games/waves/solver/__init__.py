"""Counts the mines that fit some answers, and draws from them."""
