"""Barbu, compiled: the rules of a deal, ways to play it, and searches over unseen cards."""
