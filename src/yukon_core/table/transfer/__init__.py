"""All that a player has, moved in one piece: to a file, from a file, or out of format 1."""
