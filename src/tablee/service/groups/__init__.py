"""A group's routes, and what tables and sheets ask of their group."""
