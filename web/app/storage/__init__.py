"""Games, records and settings in the browser, and in a backup file."""
