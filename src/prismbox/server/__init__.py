"""The web server: routes, tables in play, and their store."""
