"""The commands that host a server."""
