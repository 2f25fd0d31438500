"""The server's worker processes, which run bots, the solver and reviews."""
