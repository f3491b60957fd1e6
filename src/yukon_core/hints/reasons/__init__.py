"""Why a move is worth making, as far as the face-up cards show."""

from .advice import Advice, explain, explanation, instruction
from .goals import HORIZON
from .steps import is_swap
from .temptations import obvious_moves

__all__ = ["HORIZON", "Advice", "explain", "explanation", "instruction", "is_swap", "obvious_moves"]
