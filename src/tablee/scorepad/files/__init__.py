"""Score sheets as files: `rows` of cells, their `layout`, `reading` them, `importing`, `export`."""
