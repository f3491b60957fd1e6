"""The browser's services."""
