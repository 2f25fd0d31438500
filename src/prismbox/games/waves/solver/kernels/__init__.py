"""The solver's inner loops. They are written in the part of Python that Numba compiles, and make no
array: the caller hands in all memory. `compiler` turns them into machine code or WebAssembly.
"""
