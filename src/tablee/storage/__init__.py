"""The `Store` in a database: SQLite or PostgreSQL, on the same code and migrations."""
