"""Arrows for a plan point at where its cards lie now."""

from games import won_game
from yukon_core import HOME
from yukon_core.table.play.places import BASE, plan_arrows


def test_each_arrow_joins_the_cards_of_its_move_and_none_is_face_down():
    game, longest = won_game(), 0
    for start, now in enumerate(game.positions[:-1]):
        moves = game.moves()[start:]
        arrows = plan_arrows(now, moves)
        longest = max(longest, len(arrows))
        assert [number for *_, number in arrows] in ([0], list(range(1, len(arrows) + 1)))
        for (source, target, _, _), move, then in zip(arrows, moves, game.positions[start:]):
            assert now.columns[source[0]][source[1]] == then.lead(move)
            assert source[1] >= now.hidden[source[0]]
            if move.target == HOME:
                assert target == (HOME, then.lead(move) % 4)
            elif below := then.columns[move.target]:
                assert now.columns[target[0]][target[1]] == below[-1]
                assert target[1] >= now.hidden[target[0]]
            else:
                assert target == (move.target, BASE)
    assert longest == 4
