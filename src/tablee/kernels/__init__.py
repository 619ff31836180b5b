"""Compiled code on integers, tested equal to `games/`. Its modules import NumPy and Numba."""
