"""Records, rules files and presets: reading, writing, and their limits."""
