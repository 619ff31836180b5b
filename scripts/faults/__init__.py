"""Faults that are too slow, or need too much of the machine, for the tests."""
