"""What there is to show, and where."""
