"""Counts the mines that fit some answers, samples them, and works out what follows from them.

Start at `solver.Solver`. It runs `search`, whose inner loops are `kernels`, compiled by `compiler`.
`deduction`, `suspects`, `expert` and `analysis` build on it.

- *Work* is counted in steps of a nanosecond or two. Budgets are in work, not in time, so the same
  answers give the same result on any machine.
- A sample's *worth* is its effective size: the number of independent mines that would be as
  precise.
- A question's *bits* are the entropy of its answer, over the mines that fit.
"""
