"""Addresses, boards that players bring, and the messages of an embed."""
