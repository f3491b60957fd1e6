"""Whether following the fair hints wins a deal, which the catalogue marks."""

from collections.abc import Callable
from functools import cache

from yukon_core import Position, deal
from yukon_core.hints import fair_plan, is_spent
from yukon_core.plans.lines import finished
from yukon_core.types import Plan

# When a player asks for a new hint, given what is left of the last. The three games can differ.
_WAYS_TO_FOLLOW: tuple[Callable[[Position, Plan], bool], ...] = (
    lambda position, rest: not rest,
    is_spent,  # As the page does.
    lambda position, rest: True,
)


def hints_win(variant_id: str, number: int) -> bool:
    """True only if they win in every way of following them."""
    plan_for = cache(lambda position: finished(fair_plan(position)))
    return all(_wins(deal(variant_id, number), plan_for, asks) for asks in _WAYS_TO_FOLLOW)


def _wins(
    position: Position, plan_for: Callable[[Position], Plan], asks: Callable[[Position, Plan], bool]
) -> bool:
    rest: Plan = ()
    while not position.won:
        if asks(position, rest) and not (rest := plan_for(position)):
            return False
        position, rest = position.play(rest[0]), rest[1:]
    return True
