"""Both Batailles, compiled: many games from their deals to their ends."""
