"""HTTP and WebSocket over the rooms above, and the pages."""
