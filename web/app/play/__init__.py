"""The game on the table, the cards in view, and what the player is told."""
