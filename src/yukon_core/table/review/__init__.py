"""The review in the page: a game replayed on the board, with what the adviser finds in it."""
