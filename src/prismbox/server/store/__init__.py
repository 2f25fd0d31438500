"""The database: opening and owning it, the tables in it, and backups."""
