"""What the player does and sees, with no DOM. Storage, time and the solver come as arguments."""
