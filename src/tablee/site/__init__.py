"""The static site: the pages, with the Python that they talk to, for any file host."""
