"""The people at a table: who they are, what each may do, and their next game."""
