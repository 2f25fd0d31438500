"""The solver's inner loops, which `compiler` turns into machine code or WebAssembly.

They are written in the part of Python that Numba compiles, and allocate nothing: the caller passes
in all memory. Start at `search`. These words are used throughout:

- A *gem* is a piece with at most 256 placements, so that a set of them fits one vector. The diamond
  has 284, so it is two gems, of which a mine has one.
- A *slot* is the number of one of a gem's placements. A *place* is `gem * SLOTS + slot`.
- Two places *clash* if they overlap or share a stretch of edge.
- A *box* is a set of possible mines: some gems are placed, and each *free* gem has a set of places
  that are still *open* to it. A *candidate* takes one open place for each free gem.
- A *ray* is a wave about to enter a cell. The first rays are those of the labels.
- A wave is *settled* once it gives its answer in every mine of the box.
- A piece's *lines* are the rows and columns aimed at it. It is hidden if all are blocked.
"""
