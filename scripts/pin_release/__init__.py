"""Writes fixtures of all that a release stores, for `tests/compatibility/` to open ever after."""
