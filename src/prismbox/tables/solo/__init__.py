"""The tables that one person plays against bots: dailies, rated games and second tries."""
