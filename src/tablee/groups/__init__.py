"""Groups that last: their members, the results of their games, and who is ahead."""
