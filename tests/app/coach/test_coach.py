import json
from itertools import count

import pytest

from app.links.embedding import Host
from app.worker import findings
from app.worker.answers import HintAnswer
from app.worker.findings import FollowedGame, way_back
from app.worker.hinting import Guide, best_hint
from app.worker.protocol import WayBackAnswer
from fakes import Tab, tab_with
from games import finish, won_game, yukon_game
from yukon_core import catalogue
from yukon_core.hints import fair_hint
from yukon_core.plans.lines import carried_over
from yukon_core.review import review
from yukon_core.solver import solve


def follow_hints(tab):
    seen = set()
    while not tab.game.position.won:
        assert tab.game.position not in seen
        seen.add(tab.game.position)
        tab.do("hint")
        tab.settle()
        assert tab.message.startswith("Winning hint.")
        tab.do("hint")


@pytest.mark.parametrize("variant", ["yukon", "alaska", "double-yukon"])
def test_following_hints_wins_while_safe_cards_go_home_by_themselves(variant):
    tab = Tab(f"variant={variant}&deal={catalogue.winnable_deals(variant)[4]}").with_solver()
    tab.preferences.choose("auto_home", True)
    follow_hints(tab)
    assert tab.table.wins == 1


def test_a_daily_deal_that_is_won_is_marked():
    tab = Tab().with_solver()
    tab.dealer.daily("2027-01-05")
    follow_hints(tab)
    assert tab.records.calendar(tab.game.variant).has("2027-01-05")


def test_a_winning_hint_is_the_natural_move_where_that_wins():
    tab = tab_with(won_game(), 0).with_solver()
    natural = fair_hint(tab.game.position, quick=True).moves[0]
    tab.do("hint")
    tab.settle()
    tab.do("hint")
    assert tab.game.moves() == [natural]


def test_the_first_press_waits_for_the_solver_and_gets_a_winning_hint():
    tab = Tab("deal=617")
    tab.do("hint")
    tab.scheduler.wait(1)
    assert tab.message == "Thinking…"
    tab.started[0].report(ready=True)
    tab.settle()
    assert tab.message.startswith("Winning hint.")
    assert {mark for _, mark in tab.marks} >= {"hint", "hint-target"}


def test_a_setting_keeps_hints_fair():
    tab = Tab("deal=617").with_solver()
    tab.preferences.choose("fair_hints_only", True)
    tab.do("hint")
    tab.settle()
    assert tab.message.startswith("Fair hint. Move ")
    tab.do("why")
    assert tab.message == fair_hint(tab.game.position).reason
    assert tab.view.hint_kind() == "fair"


def test_a_reply_about_an_earlier_position_is_never_shown():
    tab = Tab("deal=617").with_solver()
    tab.do("hint")
    assert tab.message == "Thinking…"
    tab.play(tab.game.position.moves()[:1]).settle()
    assert tab.message == ""


@pytest.mark.parametrize(
    ("game", "moves", "verdict"),
    [
        (yukon_game("mistake"), -1, "Yes."),
        (yukon_game("mistake"), None, "No longer."),
        (yukon_game("never_winnable"), None, "No. This deal never could be won."),
    ],
)
def test_verdicts(game, moves, verdict):
    tab = tab_with(game, moves).with_solver()
    tab.verdicts.judge()
    tab.settle()
    assert tab.message.startswith(verdict)


def test_unknown_is_not_sure_and_offers_to_think_longer():
    tab = Tab("deal=617").with_solver()
    tab.verdicts.judge()
    asked = tab.started[0].questions.pop()
    tab.started[0].report(id=asked["id"], answer={"verdict": "unsure"})
    assert (tab.message[:9], tab.view.actions()) == ("Not sure.", ["think-longer"])
    tab.verdicts.think_longer()
    assert tab.started[0].questions[-1]["seconds"] > asked["seconds"]


def test_a_lock_is_shown_even_with_no_solver():
    tab = Tab("variant=russian&deal=15&solver=0")
    tab.verdicts.judge()
    assert "A♣ and the 2♣ block" in tab.message
    assert ((1, 2), "locked") in tab.marks
    assert tab.started == []


def test_the_verdict_can_stay_on_show():
    game = yukon_game("mistake")
    tab = tab_with(game, -1).with_solver()
    tab.preferences.choose("always_judge", True)
    tab.play(game.moves()[-1:]).settle()
    assert tab.message.startswith("No longer.")


def test_take_me_back_names_the_move_and_redo_leads_forward():
    game = yukon_game("mistake")
    tab = tab_with(game).with_solver()
    for _ in range(2):
        tab.play(tab.game.position.moves()[:1])
    lost = tab.game.position
    tab.verdicts.take_back()
    tab.settle()
    assert tab.game.position == game.positions[-2]
    assert tab.message.startswith("Back 3 moves.")
    assert tab.message.endswith("is what lost it.")
    tab.settle()
    assert review(game).blame in tab.message.partition("is what lost it. ")[2]
    for _ in range(3):
        tab.table.redo()
    assert tab.game.position == lost


def test_show_me_pauses_steps_and_is_not_the_players_win():
    tab = tab_with(won_game(), 0).with_solver()
    tab.show.start()
    tab.settle()
    tab.settle(7)
    tab.show.pause()
    tab.settle(9)
    assert tab.game.move_count == 1
    tab.show.step()
    tab.settle(9)
    assert tab.game.move_count == 2
    tab.show.pause()
    for _ in range(200):
        tab.settle(7)
    figures = tab.figures
    assert (figures.all.won, figures.all.solved, figures.best_time.value) == (0, 1, 0)


@pytest.mark.parametrize("how", ["take over", "undo"])
def test_show_me_stops_when_the_player_steps_in(how):
    tab = tab_with(won_game(), 2).with_solver()
    tab.show.start()
    tab.settle()
    tab.show.stop() if how == "take over" else tab.table.undo()
    position = tab.game.position
    tab.settle(9)
    tab.settle(9)
    assert tab.game.position == position


@pytest.mark.parametrize("fault", ["crash", "hang"])
def test_a_failing_solver_is_told_once_leaves_fair_hints_and_is_tried_again(fault):
    tab = tab_with(won_game(), 0).with_solver()
    tab.do("hint")
    tab.started[0].report(error="boom") if fault == "crash" else tab.scheduler.wait(11)
    tab.scheduler.wait()
    assert tab.started[0].stopped
    assert tab.message.startswith("Fair hint.")
    assert "Only fair hints for now" in tab.message
    tab.do("hint")
    tab.do("hint")
    tab.scheduler.wait()
    assert tab.message.startswith("Fair hint.")
    assert "Only fair hints for now" not in tab.message
    tab.scheduler.wait(30)
    tab.do("judge")
    assert len(tab.started) == 2


@pytest.mark.parametrize(
    ("message", "reply"),
    [
        ({"yukon": 1, "type": "new-game", "deal": 9}, "deal"),
        ({"yukon": 1, "type": "new-game"}, "deal"),
        ({"yukon": 1, "type": "new-game", "deal": 0}, "error"),
        ({"yukon": 1, "type": "new-game", "deal": 1.234}, "error"),
        ({"yukon": 1, "type": "new-game", "deal": [1]}, "error"),
        ({"yukon": 1, "type": "new-game", "variant": None}, "error"),
        ({"yukon": 1, "type": "new-game", "variant": "russian"}, "error"),
        ({"yukon": 2, "type": "new-game"}, "error"),
        ({"yukon": 1, "type": "win"}, "error"),
        ({"type": "new-game"}, "ready"),
        ("new-game", "ready"),
    ],
)
def test_a_hosts_messages_are_checked(message, reply):
    tab, posted = Tab("deal=617"), []
    Host(tab.table, tab.dealer.new_game, True, posted.append).receive(json.dumps(message))
    assert json.loads(posted[-1])["type"] == reply
    assert (tab.game.number != 617) == (reply == "deal")


def show_until(tab, done):
    tab.show.start()
    while not done():
        assert "auto-play" not in tab.view.actions()
        tab.settle(7)


def test_sending_home_what_the_solver_laid_out_is_not_the_players_win():
    tab = tab_with(won_game(), 0).with_solver()
    show_until(tab, lambda: tab.game.position.won)
    tab.table.undo()
    tab.scheduler.wait()
    tab.do("auto-play")
    assert (tab.game.position.won, tab.figures.all.won, tab.figures.all.solved) == (True, 0, 1)


def test_a_win_after_taking_over_counts_but_sets_no_best():
    tab = tab_with(won_game(), 0).with_solver()
    show_until(tab, lambda: tab.game.move_count == 2)
    tab.hand.tap((6, 0))
    assert "take-over" in tab.view.actions()
    tab.show.stop()
    follow_hints(tab)
    assert (tab.figures.all.won, tab.figures.fewest_moves.value) == (1, 0)


def test_a_hint_does_not_lead_on_in_a_game_proved_lost():
    tab = tab_with(yukon_game("mistake")).with_solver()
    tab.do("hint")
    tab.settle()
    assert tab.message.endswith("cannot be won from here.")
    assert tab.view.actions() == ["take-back", "review"]


@pytest.mark.parametrize("interruption", ["c", "l", "a card that does not fit"])
def test_a_passing_note_does_not_end_the_show(interruption):
    tab = Tab("deal=617").with_solver()
    tab.do("show")
    tab.settle()
    reason = tab.message
    if len(interruption) == 1:
        tab.do("key", interruption)
    else:
        tab.hand.tap((5, 5))
        tab.hand.tap((1, 5))
    assert tab.message not in ("", reason)
    assert tab.view.actions() == ["pause", "step", "take-over"]
    tab.settle(7)
    assert tab.game.move_count == 1


def test_a_show_that_a_hint_ended_stays_ended():
    tab = Tab("deal=617").with_solver()
    for command in ("show", "hint"):
        tab.do(command)
        tab.settle()
    tab.hand.tap((6, 0))
    assert (tab.message[:16], tab.view.actions()) == ("A face-down card", [])
    tab.settle(9)
    assert tab.game.move_count == 0


def test_a_hint_under_a_note_is_shown_again_before_it_is_played():
    tab = Tab("deal=617").with_solver()
    tab.do("hint")
    tab.settle()
    hint = tab.message
    tab.do("key", "c")
    tab.do("hint")
    assert (tab.message, tab.game.move_count) == (hint, 0)


def test_looking_changes_nothing():
    tab = Tab("deal=617").with_solver()
    tab.do("hint")
    tab.settle()
    before = dict(tab.storage), list(tab.speech), tab.coach.activity
    for look in (tab.view.picture, tab.view.message, tab.view.texts, tab.view.actions):
        assert look() is not None
    assert (tab.storage, tab.speech, tab.coach.activity) == before


def test_after_a_harmless_detour_the_line_is_mended_and_not_searched_again(monkeypatch):
    game = won_game()
    tab = tab_with(game, 30).with_solver()
    tab.do("judge")
    tab.settle()
    start, line = tab.game.position, solve(tab.game.position, nodes=10_000).moves
    detour = next(m for m in start.moves() if m != line[0] and carried_over(start, line, [m]))
    monkeypatch.setattr(findings, "find_line", None)
    tab.play([detour]).do("judge")
    tab.settle()
    assert tab.message.startswith("Yes.")


UNFAIR = next(
    n for n in catalogue.winnable_deals("yukon", "easy") if not catalogue.is_fair("yukon", n)
)


def reply(tab, answer):
    """In place of the worker, as on a slow processor."""
    asked = tab.started[-1].questions.pop()
    tab.started[-1].questions.clear()
    tab.started[-1].report(id=asked["id"], answer=answer.to_json())
    return asked


def test_a_fair_hint_given_for_want_of_time_gives_way_to_a_win_found_since():
    tab = Tab("deal=617").with_solver()
    tab.do("hint")
    reply(tab, HintAnswer(fair_hint(tab.game.position).moves, "unsure"))
    assert tab.message.startswith("Fair hint.")
    tab.do("put-away")
    tab.do("hint")
    tab.settle()
    assert tab.message.startswith("Winning hint.")


@pytest.mark.parametrize("fair_only", [False, True])
def test_no_hint_advises_the_move_that_take_me_back_says_lost(fair_only):
    tab = Tab(f"deal={UNFAIR}").with_solver()
    tab.preferences.choose("fair_hints_only", fair_only)
    while not tab.endgame.dead_end and (hint := fair_hint(tab.game.position)):
        tab.play(hint.moves)
    tab.do("take-back")
    tab.settle()
    assert "is what lost it" in tab.message
    losing = tab.game.turns[tab.game.cursor][0]
    for _ in range(2):
        tab.do("hint")
        tab.settle()
    assert tab.game.last_turn[0] != losing


def test_an_unsure_hint_keeps_clear_of_what_is_proved_lost():
    game = won_game()
    followed = FollowedGame(game.origin, count(step=1).__next__)
    natural = fair_hint(game.positions[0]).moves[0]
    followed.findings.lose(game.positions[0].play(natural))
    followed.is_catalogued = False
    hint = finish(best_hint(followed, Guide(followed.findings), 0))
    assert (hint.verdict, hint.moves[0] != natural) == ("unsure", True)


def test_take_me_back_that_is_not_sure_says_so_and_lets_the_player_choose():
    tab = tab_with(won_game(), 30).with_solver()
    tab.do("take-back")
    first = reply(tab, WayBackAnswer(-1, proved=False))
    assert (tab.message[:9], tab.view.actions()) == ("Not sure.", ["think-longer"])
    tab.do("think-longer")
    second = reply(tab, WayBackAnswer(9, proved=False))
    assert (second["ask"], second["seconds"] > first["seconds"]) == (first["ask"], True)
    assert ("21 moves ago, and perhaps later" in tab.message, tab.game.cursor) == (True, 30)
    assert tab.view.actions() == ["think-longer", "go-back"]
    tab.do("go-back")
    assert (tab.game.cursor, tab.message[:14]) == (9, "Back 21 moves.")


def test_take_me_back_comes_close_even_if_no_loss_can_be_proved():
    game = won_game("double-yukon")
    followed = FollowedGame(game.origin, count(step=0.01).__next__)
    finish(followed.follow(" ".join(map(str, game.moves()[:160]))))

    def decide(cursor, seconds):
        for _ in range(int(seconds * 100) if cursor > 59 else 0):
            followed.now()
        yield
        return True if cursor <= 59 else None

    followed.decide = decide
    answer = finish(way_back(followed, 8))
    assert (answer.turns, answer.proved) == (59, False)


def test_a_solver_that_stalls_as_it_loads_keeps_no_hint_waiting():
    tab = Tab("deal=617")
    for seconds in (3, 0):
        tab.do("hint")
        tab.scheduler.wait(seconds)
        assert tab.message.startswith("Fair hint.")
        tab.play(tab.game.position.moves()[:1])
