"""What each route does, with no HTTP and no SQL."""
