"""The game and the world outside: addresses, start-up, sharing and embedding."""
