"""The three main bots (`levels`), the rungs around them (`ladder`), and what they decide with."""
