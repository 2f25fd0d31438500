"""`prismbox waves`: the solver, the Referee and puzzles."""
