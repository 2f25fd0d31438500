"""Alembic migrations. The store runs them when it opens."""
