"""What the player has picked in Choose a game, and so what will be dealt."""

from ... import catalogue
from ...variants import Variant


class Choice:
    """`kind` is one of the choices of the preference `deals`."""

    def __init__(self, variant: Variant, kind: str) -> None:
        self.variant = variant
        self.kind = kind

    def is_possible(self, kind: str) -> bool:
        return kind not in catalogue.GRADES or catalogue.is_graded(self.variant.id)

    @property
    def dealt_kind(self) -> str:
        """A variant without grades gives a winnable deal. The grade waits for one that has them."""
        return self.kind if self.is_possible(self.kind) else "winnable"
