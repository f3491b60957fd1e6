"""Can this position be won? The solver sees every card, face down or not.

Read `outline`, `obstacles`, `traps` and `descent` in that order; docs/solver.md is the map.
"""

from .search import DEFAULT_SECONDS, UNKNOWN, UNWINNABLE, WINNABLE, Result, Search, solve

__all__ = ["DEFAULT_SECONDS", "UNKNOWN", "UNWINNABLE", "WINNABLE", "Result", "Search", "solve"]
