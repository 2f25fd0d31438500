"""Compiles the kernels once, in a process of its own, so that no other process loads Numba."""
