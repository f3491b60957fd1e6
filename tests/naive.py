"""The rules written out again, on the board's text, sharing nothing with the engine."""


def naive_moves(board, variant, space_ranks=""):
    lines = board.split("\n")
    decks = {"double-yukon": 2, "triple-yukon": 3, "quadruple-yukon": 4}.get(variant, 1)
    tops = lines.pop(0).split()[1:] if "Found" in lines[0] else [f"{s}-0" for s in "CDHS" * decks]
    columns = [line.replace(":", "").split() for line in lines]
    ranks = "A23456789TJQK"
    home_order = "0" + (ranks[::-1] if variant == "alaska-ascending" else ranks)
    space_ranks = space_ranks or home_order[-1]

    def fits(card, below):
        step, same_suit = ranks.index(below[0]) - ranks.index(card[0]), card[1] == below[1]
        return {
            "russian": step == 1 and same_suit,
            "alaska": abs(step) == 1 and same_suit,
            "alaska-ascending": step == -1 and same_suit,
            "moosehide": step == 1 and not same_suit,
        }.get(variant, step == 1 and (card[1] in "DH") != (below[1] in "DH"))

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
