"""What the dialogs say and do, with no DOM."""
