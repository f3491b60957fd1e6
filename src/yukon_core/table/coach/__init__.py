"""Hints, verdicts and watching the solver, and the connections to the workers."""
