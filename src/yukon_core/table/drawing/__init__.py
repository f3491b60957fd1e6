"""What there is to show, as pure functions of the state."""
