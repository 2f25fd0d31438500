"""The commands of the playtest lab."""
