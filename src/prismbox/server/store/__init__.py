"""The database: its two backends, its schema, reading and writing tables, backups and exports."""
