"""All that is stored: games, records and settings."""
