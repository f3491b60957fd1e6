"""The page's side of hints and verdicts."""
