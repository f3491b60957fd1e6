"""Games and settings in the browser's storage."""
