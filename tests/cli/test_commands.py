"""`yukon deal`, `yukon solve`, and what every subcommand does with bad input."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from yukon_core import deal, format_board, parse_board, parse_move

BOARD = format_board(deal("yukon", 2))
MODULE = [sys.executable, "-m", "yukon_core.cli"]
ENV = os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))}


def test_deal_prints_a_board_that_reads_back(yukon):
    status, out, err = yukon("deal Russian 1,617")
    assert (status, err) == (0, "")
    assert parse_board(out, "russian") == deal("russian", 1617)


def test_a_board_carries_its_variant_from_deal_to_solve(yukon):
    board = yukon("deal russian 1").out
    assert board.startswith("# variant: russian\n")
    assert yukon("solve --nodes 5000 -", board.encode()).out == "unwinnable\n"
    assert yukon("solve --nodes 5000 --variant yukon -", board.encode()).out.startswith("winnable")
    assert yukon("deal yukon 2").out == BOARD + "\n"


def test_a_verdict_on_guessed_cards_says_so(yukon):
    board = ("# guessed: some cards were dealt at random\n" + BOARD).encode()
    assert "holds for the guessed cards" in yukon("solve --nodes 5000 -", board).err
    assert json.loads(yukon("solve --nodes 5000 --json -", board).out)["guessed"] is True


def test_solve_prints_the_verdict_and_a_line_that_wins(yukon):
    verdict, line = yukon("solve --deal 2 --nodes 5000").out.splitlines()
    position = deal("yukon", 2)
    for move in line.split():
        position = position.play(parse_move(move))
    assert verdict == "winnable"
    assert position.won


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_and_standard_input_give_what_the_number_gives(yukon, encoding):
    saved = BOARD.replace("\n", "\r\n").encode(encoding)
    Path("board.txt").write_bytes(saved)
    expected = yukon("solve --nodes 5000 --deal 2")
    assert expected.out.startswith("winnable")
    assert yukon("solve --nodes 5000 board.txt") == expected
    assert yukon("solve --nodes 5000 -", stdin=saved) == expected


def test_a_loss_and_a_search_cut_short_are_not_errors(yukon):
    assert yukon("solve --variant russian --deal 1 --nodes 5000") == (0, "unwinnable\n", "")
    status, out, err = yukon("solve --deal 2 --nodes 3")
    assert (status, out) == (0, "unknown\n")
    assert "--seconds" in err


def test_cards_that_kpat_marks_as_face_down_cannot_be_moved(yukon):
    board = format_board(deal("yukon", 10)).replace("<", "|").replace(">", "")
    assert yukon("solve --nodes 200000 -", board.encode()).out == "unwinnable\n"


def test_json_has_the_same_line(yukon):
    report = json.loads(yukon("solve --deal 2 --nodes 5000 --json").out)
    assert (report["variant"], report["deal"], report["verdict"]) == ("yukon", 2, "winnable")
    assert report["moves"] == yukon("solve --deal 2 --nodes 5000").out.split()[1:]
    assert 0 < report["nodes"] <= 5000


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("", "required: COMMAND"),
        ("shuffle", "invalid choice"),
        ("deal yukon", "required: NUMBER"),
        ("deal klondike 1", "no variant “klondike”"),
        ("deal yukon 0", "no deal “0”"),
        ("deal yukon 2147483648", "from 1 to 2,147,483,647"),
        ("solve", "--deal FILE is required"),
        ("solve --deal 1 board.txt", "not allowed with"),
        ("solve --deal 1 --seconds nan", "“nan” is not a number of seconds"),
        ("solve --deal 1 --seconds -1", "“-1” is not a number of seconds"),
        ("solve --deal 1 --nodes 1,5", "“1,5” is not a whole number"),
        ("solve missing.txt", "missing.txt: No such file"),
        ("solve 617", "write --deal 617"),
        ("solve -", "no board here"),
        ("survey yukon --count 0", "“0” is not a whole number above 0"),
        ("survey yukon --start 2147483647 --count 2", "past the last deal"),
        ("survey yukon --jobs 100000", "--jobs can be at most"),
        ("survey yukon --out missing/out.csv", "No such file"),
    ],
)
def test_bad_input_gets_one_line(yukon, command, cause):
    assert yukon(command).is_refusal(cause)


def test_a_bad_board_is_refused_with_its_line(yukon):
    lines = BOARD.splitlines()
    lines[2] += " 1X"
    assert yukon("solve -", "\n".join(lines).encode()).is_refusal("Line 3: “1X” is not a card")


def test_a_board_of_another_variant_is_told_its_flag(yukon):
    board = format_board(deal("double-yukon", 3))
    assert yukon("solve -", board.encode()).is_refusal("write --variant double-yukon.")
    assert "--variant" not in yukon("solve -", board[:-3].encode()).err


def test_a_huge_board_is_refused_unread(yukon):
    assert yukon("solve -", stdin=b"#" * 3_000_000).is_refusal("1 MB")
    assert sys.stdin.buffer.tell() == 1_000_001


@pytest.mark.parametrize("name", ["deal", "solve", "survey", "serve", "site"])
def test_help_lists_each_subcommand_and_gives_examples(yukon, name):
    assert f"\n    {name} " in yukon("--help").out
    status, out, _ = yukon(f"{name} --help")
    assert status == 0
    assert f"yukon {name}" in out.partition("examples:")[2]


def test_it_runs_as_a_module():
    assert (
        subprocess.check_output([*MODULE, "deal", "yukon", "2"], env=ENV, text=True) == BOARD + "\n"
    )


@pytest.mark.skipif(sys.platform != "linux", reason="needs sh and /dev/full")
@pytest.mark.parametrize(
    ("command", "status", "said"),
    [
        ("deal yukon 2 >&-", 0, ""),
        ("deal yukon 0 2>&-", 2, ""),
        ("deal yukon 0 2>/dev/full", 2, ""),
        ("deal yukon 2 >/dev/full", 2, "yukon: No space left on device.\n"),
        ("--help >/dev/full", 0, ""),
        ("survey russian --count 2 --nodes 9 --jobs 1 >&- 2>/dev/full", 0, ""),
    ],
)
def test_closed_streams_give_no_traceback(tmp_path, command, status, said):
    shell = ["sh", "-c", f'"$@" {command}', "sh", *MODULE]
    done = subprocess.run(shell, env=ENV, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stdout + done.stderr) == (status, said)
