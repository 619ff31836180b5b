"""Keeping the score of Barbu played with real cards, by the same contracts as the game."""
