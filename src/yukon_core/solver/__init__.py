"""Can this position be won? The solver sees every card, face down or not."""

from .search import UNKNOWN, UNWINNABLE, WINNABLE, Result, Search, solve

__all__ = ["UNKNOWN", "UNWINNABLE", "WINNABLE", "Result", "Search", "solve"]
