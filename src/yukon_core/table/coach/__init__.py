"""Hints, verdicts and Show me, and the link to the solver's worker."""
