"""Hints, verdicts and watching the solver, and the link to the solver's worker."""
