from itertools import zip_longest

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games import positions
from yukon_core import HOME, Move, deal, format_board, parse_board, parse_move
from yukon_core.cards import PACK, code
from yukon_core.notation import MOST_WORDS

BOARD = """Foundations: C-K D-K H-0 S-A
<3S> AH 2H
2S
KS QS JS TS 9S 8S 7S 6S 5S 4S
KH QH JH TH 9H 8H 7H 6H 5H 4H 3H
:
:
:"""

AS_PEOPLE_SAVE_IT = {
    "lower case": BOARD.lower(),
    "tens": BOARD.replace("TS", "10S").replace("TH", "10h"),
    "symbols": BOARD.replace("S", "♠\ufe0f").replace("H", "♥"),
    "KPat": BOARD.replace("<3S>", "|3S"),
    "KPat in a spreadsheet": BOARD.replace("<3S> ", '"|3♠",'),
    "bars": BOARD.replace(" ", "|"),
    "ruled table": "\n".join("| " + " | ".join(line.split()) + " |" for line in BOARD.split("\n")),
    "tabs": BOARD.replace(" ", "\t"),
    "commas": BOARD.replace(" ", ", "),
    "spreadsheet": "\n".join('"' + '";"'.join(line.split()) + '";;' for line in BOARD.split("\n"))
    + "\n;;;",
    "leading colons": BOARD.replace("\n", "\n: "),
    "Founds": BOARD.replace("Foundations:", "Founds:"),
    "left-out foundation": BOARD.replace(" H-0", ""),
    "comments": "# hard\n" + BOARD.replace("2S\n", "2S # the trap\n"),
    "title": "Yukon deal as of 10 May\n" + BOARD,
    "title that speaks of a card": "Stuck with the 2H here\n" + BOARD,
    "title that spells a card": "The Ace of hearts is buried\n" + BOARD,
    "comment on variants": "# one variant: move the 2S\n" + BOARD,
    "short title": "617\n" + BOARD,
    "blank lines": "\n\n" + BOARD.replace("\n", "\n \n") + "\n\n",
    "CRLF": BOARD.replace("\n", "\r\n"),
    "BOM": "\ufeff" + BOARD,
    "UTF-8 bytes": BOARD.replace("S", "♠").encode("utf-8-sig"),
    "UTF-16": BOARD.encode("utf-16"),
    "UTF-16 big end": BOARD.encode("utf-16-be"),
    "Windows": ("Partie n° 5 – Élise\n" + BOARD).encode("cp1252"),
    "Windows hard spaces": BOARD.replace(" ", "\u00a0").encode("cp1252"),
}


@given(positions())
def test_boards_and_moves_round_trip(position):
    assert parse_board(format_board(position), position.variant.id) == position
    assert parse_board(format_board(position), position.variant).foundations == position.foundations
    assert [parse_move(str(move)) for move in position.moves()] == position.moves()


@pytest.mark.parametrize("form", AS_PEOPLE_SAVE_IT)
def test_boards_are_read_as_people_save_them(form):
    assert format_board(parse_board(AS_PEOPLE_SAVE_IT[form])) == BOARD


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (BOARD.replace(" 4S", ""), "Line 8: .* 4S missing"),
        (BOARD.replace("4S", "4S 2H"), "Line 4: 2H appears once too often: it is also on line 2"),
        (BOARD.replace("4S", "4X"), "Line 4: “4X” is not a card"),
        (BOARD[:-2], "Line 7: the board ends after 6 columns, but Yukon has 7"),
        (BOARD + "\n:", "Line 9: one column too many"),
        (BOARD.replace("<3S> AH", "3S <AH>"), "Line 2: the face-down card <AH> lies on a face-up"),
        (BOARD.replace("\n2S", "\n<2S>"), "Line 3: <2S> is face down"),
        (BOARD.replace("H-0", "H-X"), "Line 1: “H-X” is not a foundation"),
        (BOARD.replace("H-0", "H-0 H-0"), "Line 1: H-0 is one too many"),
        ("3X\n" + ":\n" * 6, "Line 1: “3X” is not a card"),
        (BOARD.replace("<3S> AH", "3S |AH"), "Line 2: the face-down card <AH> lies on a face-up"),
        (BOARD.replace("<3S> AH", "|3S|AH"), r"Line 2: “\|3S\|AH” is not a card"),
        ("Deal 5\n" + "\n".join(map(code, PACK)), "Line 2: this has one card a line"),
        ("", "no board here"),
        ("x" * 1_000_001, "limit is 1 MB"),
    ],
    ids=range(15),
)
def test_a_bad_board_is_refused_with_its_line_and_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        parse_board(text)


DEALT = format_board(deal("yukon", 617))
COLUMNS = [line.split() for line in DEALT.split("\n")]


def upright(gap, between=" "):
    return "\n".join(between.join(row) for row in zip_longest(*COLUMNS, fillvalue=gap))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (upright(""), "Line 1: the columns seem to stand upright"),
        (upright("--", "\t"), "Line 1: the columns seem to stand upright"),
        ("1 2 3 4 5 6 7\n" + upright("").replace("<", "").replace(">", ""), "Line 2: .* upright"),
        ("\n-\n".join(map("\n".join, COLUMNS)), "Line 1: this has one card a line"),
        ("Foundations: C-K D-K H-J S-J\nKH\nQH\n-\nKS\nQS" + "\n-" * 5, "one card a line"),
        ("Ace of Spades\n7 of clubs\n" * 26, "Line 1: the cards are in words"),
        ("Six of clubs, ten hearts\n" * 7, "Line 1: the cards are in words"),
        (DEALT.replace("6C", "Column 1: six of clubs"), "Line 1: the cards are in words"),
        (DEALT.replace("6C", "First column: 6C"), "Line 1: “FIRST” is not a card"),
        (DEALT.replace("6C", "[6C]"), "Line 1: “.6C.” is not a card"),
        (DEALT.replace("6C", "6C7D8H"), "Line 1: “6C7D8H” is not a card"),
        ("The stock has 5D\n" + DEALT.replace(" 5D", ""), "Line 1: “THE” is not a card"),
        ("Deal 617\n" + DEALT.replace("6C\n", ""), "the board ends after 6 columns"),
        ("# variant: klondike\n" + DEALT, "Line 1: there is no variant called “klondike”"),
        ("x\n" * 25_000, "Line 1001: .* the limit is 1,000 words"),
        ("x " * 25_000, "Line 1: .* the limit is 1,000 words"),
    ],
    ids=range(16),
)
def test_another_programs_form_is_refused_for_what_it_is(text, cause):
    with pytest.raises(ValueError, match=cause):
        parse_board(text)


def test_a_board_just_within_the_limit_of_words_is_read():
    text = "# a comment\n\n" * 5000 + "word\n" * (MOST_WORDS - 52) + DEALT
    assert parse_board(text) == deal("yukon", 617)


@pytest.mark.parametrize(
    "line",
    [
        "# variant: alaska-ascending",
        "Variant: Alaska Ascending",
        '"#","variant:","alaska_ascending"',
    ],
)
def test_a_board_is_of_the_variant_that_it_names_unless_the_caller_says_otherwise(line):
    text = f"{line}\r\n{DEALT}"
    assert parse_board(text) == deal("alaska-ascending", 617)
    assert parse_board(text, "yukon") == deal("yukon", 617)


@given(st.one_of(st.text(), st.binary()))
def test_noise_is_refused_in_one_line(noise):
    with pytest.raises(ValueError, match=r"\A[^\n]+\Z"):
        parse_board(noise)


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("3-5", Move(2, 4)),
        (" 3 – 5 X 4", Move(2, 4, 4)),
        ("16-F", Move(15, HOME)),
        ("3-5x1", Move(2, 4)),
    ],
)
def test_moves_are_read_as_typed(text, move):
    assert parse_move(text) == move


@pytest.mark.parametrize(
    "text", ["", "3", "3-", "f-3", "0-1", "3-5x", "3-5x0", "3-fx2", "3-5-7", "-3-5"]
)
def test_other_text_is_no_move(text):
    with pytest.raises(ValueError, match="is not a move"):
        parse_move(text)


def test_a_secret_board_tells_no_face_down_card_and_says_why_it_cannot_be_read():
    text = format_board(deal("yukon", 2), secret=True)
    assert text.splitlines()[:3] == ["8D", "<??> 4S 7C 9S 2H KH", "<??> <??> 5D 6S TC 3H 7D"]
    assert text.count("<") == text.count("<??>") == 21
    with pytest.raises(ValueError, match=r"Line 1: <\?\?> keeps a card secret"):
        parse_board("\n".join(reversed(text.splitlines())))
