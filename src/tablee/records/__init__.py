"""Records and rules files: reading, writing, and their limits."""
