"""The network side of the server: listening, connections, and the checks on every request."""
