"""HTTP and WebSocket over `service/`, and the pages."""
