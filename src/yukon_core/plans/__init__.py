"""Lines of play, and all that the coach may say of a move: for hints, slips, puzzles and reviews.

`lines` follows the cards through a plan, `claims` finds what is true of a move, and `words`
says it.
"""
