"""Drawing and wording for the terminal."""
