"""The cards, and the pointer on them."""
