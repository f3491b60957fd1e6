"""What the coach remembers of its player: their slips, and how they fare at puzzles."""
