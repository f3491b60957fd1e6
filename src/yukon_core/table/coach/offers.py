"""Which of the coach's services can help now. It goes only by what the player has been told."""

from ...game import Game
from ...protocol.verdicts import LOSSES, NEVER, YES


def offers(game: Game, verdict: str, dead_end: bool, has_solver: bool) -> list[str]:
    """By command."""
    playing = not game.position.won and not dead_end
    may_win = playing and verdict not in LOSSES
    can_look_back = has_solver and game.move_count > 0 and verdict != NEVER
    helps = (
        ("nudge", playing),
        ("judge", has_solver and may_win and verdict != YES),
        ("take-back", can_look_back and not game.position.won and verdict != YES),
        ("review", can_look_back),
        ("show", has_solver and may_win),
    )
    return [command for command, can_help in helps if can_help]
