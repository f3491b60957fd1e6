"""The solver's side of the coach: it answers the page's questions, and remembers what it proved."""

from .answers import Adviser

__all__ = ["Adviser"]
