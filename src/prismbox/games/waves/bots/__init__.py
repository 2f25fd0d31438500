"""The three main bots (`levels`), and the rungs around them (`ladder`)."""
