"""`yukon survey`: its figures, and its results file through interruptions and joins."""

import csv
import multiprocessing
import sys
from pathlib import Path

import pytest

from yukon_core import deal
from yukon_core.cli import survey
from yukon_core.cli.records import Tally, wilson
from yukon_core.solver import solve

SURVEY = "survey russian --nodes 2000 --jobs 1"
RESULTS = Path("survey-russian.csv")


def verdicts(path=RESULTS):
    with path.open(newline="") as file:
        return sorted((int(row["deal"]), row["verdict"]) for row in csv.DictReader(file))


def expected(count):
    return [(n, solve(deal("russian", n), nodes=2000).verdict) for n in range(1, count + 1)]


@pytest.fixture
def searched(monkeypatch):
    """Gathers the positions that the survey gives to the solver."""
    positions = []
    monkeypatch.setattr(
        survey, "solve", lambda p, *budget: positions.append(p) or solve(p, *budget)
    )
    return positions


@pytest.mark.parametrize("jobs", [1, 2])
def test_it_records_every_deal_and_sums_them_up(yukon, jobs):
    status, out, err = yukon(f"{SURVEY} --count 40 --jobs {jobs}")
    won = sum(verdict == "winnable" for _, verdict in expected(40))
    assert status == 0
    assert verdicts() == expected(40)
    assert f"won {won} {won / 40:.2%} lost {40 - won}" in " ".join(out.split())
    assert err == ""


def test_each_result_is_saved_as_it_comes_and_an_interrupted_survey_resumes(yukon, monkeypatch):
    def interrupting(position, *budget):
        if len(verdicts()) == 4:
            raise KeyboardInterrupt
        return solve(position, *budget)

    with monkeypatch.context() as patch:
        patch.setattr(survey, "solve", interrupting)
        status, out, err = yukon(f"{SURVEY} --count 10")
    assert (status, out) == (130, "")
    assert "Run the same command" in err
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert " 4/10" in yukon(f"{SURVEY} --count 10").err
    assert verdicts() == expected(10)


@pytest.mark.parametrize(("cut", "again"), [(1, 0), (2, 1), (15, 1)])
def test_a_row_cut_short_is_searched_again(yukon, searched, cut, again):
    yukon(f"{SURVEY} --count 3")
    RESULTS.write_bytes(RESULTS.read_bytes()[:-cut])
    yukon(f"{SURVEY} --count 5")
    assert verdicts() == expected(5)
    assert len(searched) == 5 + again


def test_ranges_run_apart_can_be_joined(yukon, searched):
    whole = yukon(f"{SURVEY} --count 20").out
    yukon(f"{SURVEY} --count 12 --out a.csv")
    yukon(f"{SURVEY} --start 10 --count 30 --out b.csv")
    yukon("survey yukon --count 1 --nodes 1 --out c.csv")
    RESULTS.write_text("".join(Path(name).read_text() for name in ("b.csv", "c.csv", "a.csv")))
    searched.clear()
    assert "deals 1 to 20" in whole
    assert yukon(f"{SURVEY} --count 20").out == whole
    assert not searched


def test_only_a_larger_budget_retries_the_unknown(yukon, searched):
    command = "survey yukon --start 2 --count 1 --nodes"
    assert "unknown 1" in " ".join(yukon(f"{command} 5").out.split())
    assert "unknown 1" in " ".join(yukon(f"{command} 5").out.split())
    assert len(searched) == 1
    assert "won 1" in " ".join(yukon(f"{command} 5000").out.split())
    assert "won 1" in " ".join(yukon(f"{command} 5").out.split())
    assert len(searched) == 2


def test_a_file_that_a_spreadsheet_saved_still_resumes(yukon, searched):
    first = yukon(f"{SURVEY} --count 3").out
    rows = ['"' + row.replace(",", '","') + '",' for row in RESULTS.read_text().splitlines()]
    RESULTS.write_bytes("\r\n".join([*rows, ",,,,,"]).encode("utf-8-sig"))
    assert yukon(f"{SURVEY} --count 3").out == first
    assert len(searched) == 3


@pytest.mark.parametrize("content", [b"my notes", b"a,b\n1,2\n", b"\0\xff" * 5000, b"\nmy notes"])
def test_some_other_file_is_refused_and_left_alone(yukon, content):
    RESULTS.write_bytes(content)
    assert yukon(SURVEY).is_refusal("is not a survey's row")
    assert RESULTS.read_bytes() == content


@pytest.mark.parametrize("note", ["checked by Ann", "russian is hard", "russian,4,to do", "63"])
def test_a_last_line_that_is_not_ours_is_never_deleted(yukon, note):
    yukon(f"{SURVEY} --count 3")
    RESULTS.write_text(noted := RESULTS.read_text() + note)
    assert yukon(f"{SURVEY} --count 5").is_refusal("line 5 is not a survey's row")
    assert RESULTS.read_text() == noted


@pytest.mark.parametrize(
    ("save", "cause"),
    [
        (lambda text: text.replace(",", ";").replace(".", ",").encode(), "by semicolons"),
        (lambda text: text.replace(",", "\t").encode(), "separated by tabs"),
        (lambda text: text.replace(",", "\t").encode("utf-16"), "in UTF-16"),
        (lambda text: text.replace("deal,nodes", "nodes,deal").encode(), "in another order"),
        (lambda text: text.replace("\n", ",note\n").encode(), "has more columns"),
        (lambda text: text.replace("russian,2,", "russian,two,").encode(), "deal cannot be “two”"),
    ],
)
def test_a_file_that_a_spreadsheet_changed_is_refused_with_that_cause(yukon, save, cause):
    yukon(f"{SURVEY} --count 3")
    RESULTS.write_bytes(saved := save(RESULTS.read_text()))
    assert yukon(f"{SURVEY} --count 5").is_refusal(cause)
    assert RESULTS.read_bytes() == saved


def test_a_worker_that_dies_ends_the_survey_which_then_resumes(yukon, monkeypatch):
    def kill_a_worker(bar):
        for worker in multiprocessing.active_children()[:1]:
            worker.kill()

    with monkeypatch.context() as patch:
        patch.setattr(survey.tqdm, "update", kill_a_worker)
        status, out, err = yukon(f"{SURVEY} --count 100000 --jobs 2")
    assert (status, out, multiprocessing.active_children()) == (1, "", [])
    assert err.startswith("yukon: A worker was killed")
    assert yukon(f"{SURVEY} --count 10").status == 0
    assert verdicts()[:10] == expected(10)


def test_wilsons_interval():
    assert wilson(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)
    assert wilson(10, 10) == pytest.approx((0.7225, 1), abs=1e-4)


def test_the_interval_counts_the_unknown_both_ways():
    assert Tally(100, 50, 30, 20).interval == (wilson(50, 100)[0], wilson(70, 100)[1])
