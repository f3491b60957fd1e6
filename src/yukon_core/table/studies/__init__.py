"""Cards shown in place of the game, and never touching it: reviews, lessons and puzzles."""
