"""Live tables: seats, versions, slap judging and the bots' turns, over a `Store`."""
