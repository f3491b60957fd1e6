"""The rules written out again, on the board's text, from nothing but a variant's row."""

from yukon_core import VARIANTS


def naive_moves(board, variant):
    lines, row = board.split("\n"), VARIANTS[variant]
    decks = row.decks
    tops = lines.pop(0).split()[1:] if "Found" in lines[0] else [f"{s}-0" for s in "CDHS" * decks]
    columns = [line.replace(":", "").split() for line in lines]
    ranks = "A23456789TJQK"
    home_order = "0" + (ranks[::-1] if row.first_home == 13 else ranks)
    space_ranks = [ranks[rank - 1] for rank in row.space_ranks]

    def fits(card, below):
        suits_agree = {
            "same suit": card[1] == below[1],
            "other suit": card[1] != below[1],
            "other colour": (card[1] in "DH") != (below[1] in "DH"),
            "any suit": True,
        }[row.suits]
        return suits_agree and ranks.index(below[0]) - ranks.index(card[0]) in row.steps

    moves = []
    for a, source in enumerate(columns, 1):
        for depth, card in enumerate(reversed(source), 1):
            if card.startswith("<"):
                break
            for b, target in enumerate(columns, 1):
                if a != b and (fits(card, target[-1]) if target else card[0] in space_ranks):
                    moves.append(f"{a}-{b}" + (f"x{depth}" if depth > 1 else ""))
            if depth == 1 and f"{card[1]}-{home_order[home_order.index(card[0]) - 1]}" in tops:
                moves.append(f"{a}-f")
    return moves
