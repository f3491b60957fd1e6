"""The cards on screen, and the pointer and keys that move them."""
