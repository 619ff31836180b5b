"""Score sheets as files: their `grid`, `tables` and `marks`; `reading`, `importing`, `export`."""
