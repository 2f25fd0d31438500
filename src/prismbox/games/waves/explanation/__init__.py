"""Finds the simplest next deduction from some answers, proves it, and says why.

Start at `steps`. It searches for the fewest answers that prove one of the `facts`, by asking
`proofs`. `reasons`, `routes` and `wording` then show the step to a person.
"""
