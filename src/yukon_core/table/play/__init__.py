"""The game on the table: its turns, its clock, its events, and what the player is told."""
