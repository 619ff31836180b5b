"""Getting better at Barbu: the deal of the day, deals to send, puzzles and lessons."""
