"""The base of every game: state, options, chance, events and records. It knows no game."""
