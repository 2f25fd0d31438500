"""Playing in the terminal: the table, its seats and its saved games."""
