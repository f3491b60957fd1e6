"""Reviews, lessons and puzzles, as the player meets them."""
