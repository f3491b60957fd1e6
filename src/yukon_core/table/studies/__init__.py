"""Cards shown in place of the game, and never touching it: reviews and lessons."""
