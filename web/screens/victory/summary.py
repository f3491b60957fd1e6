"""What is said of a won game, what the coach adds once it has looked, and how it is shared."""

from app.coach.coach import Coach
from app.days import day_number, day_of_number
from app.play.narration import duration, game_name, move_count, victory
from app.play.stage import MOVED_ON
from app.play.table import Events, Table
from app.storage.records import Records
from app.storage.results import WON, Figures, attempt_of
from app.storage.saved_game import LINK, PLAYER
from app.worker.answers import OwnGameAnswer
from screens.games.choices import grade_name
from yukon_core.habits import COSTS, Slip
from yukon_core.language import Sentence, _, ngettext, paragraph, pgettext
from yukon_core.origin import Origin

FOUND = "found"

_FIRST_WINS = {"medium": _("Your first Medium win."), "hard": _("Your first Hard win.")}


class WinSummary:
    def __init__(self, coach: Coach) -> None:
        self.events = Events()
        self.has_no_slips = self.is_waiting = False
        self._coach = coach
        self._own_game: tuple[Origin, int] | None = None
        coach.stage.events.on(MOVED_ON, self._look)
        self._look()

    @property
    def coachs_moves(self) -> int | None:
        """0 if the fair hints do not win the deal on the table, and None if that is not known."""
        known = self._own_game
        return known[1] if known and known[0] == self._coach.table.game.origin else None

    def _look(self) -> None:
        coach, saved = self._coach, self._coach.table.saved
        game, cursor = saved.game, saved.game.cursor

        def examined(slips: list[Slip]) -> None:
            if coach.table.saved is saved and game.cursor == cursor:
                self.has_no_slips = not slips
                self.events.announce(FOUND)

        def played(answer: OwnGameAnswer | None) -> None:
            if answer:
                self._own_game = game.origin, answer.moves
            self.is_waiting = False
            self.events.announce(FOUND)

        self.has_no_slips = self.is_waiting = False
        if coach.stage.study or not coach.table.win:
            return
        # With several decks the answer would come long after the player had gone on.
        if self.coachs_moves is None and game.variant.decks == 1:
            self.is_waiting = True
            coach.ask(OwnGameAnswer, 0, played, aside=True)
        if saved.is_own_work and game.variant.id in COSTS:
            coach.slip_log.examine(saved.attempt(cursor), examined)


class Victory:
    """`date` is that of a daily deal, as the player writes it."""

    def __init__(self, table: Table, records: Records, today: str, date: str, timed: bool) -> None:
        game, saved = table.game, table.saved
        self.title, summary = victory(saved)
        deal = game_name(game.origin, date)
        if grade := grade_name(game.origin):
            deal = pgettext("a deal and its grade", "{deal} · {grade}", deal=deal, grade=grade)
        self.deal = deal
        self.note = summary if saved.finished_by_solver else None
        # The clock did not run for a link's moves, and the solver sets its own pace.
        timed = timed and LINK not in saved.attempt_makers and not saved.helped_by_solver
        self.figures = _figures(table, records.figures(game.variant), timed)
        self.streak = _streak(table, records, today) if table.win else None
        self.week = _week(table, records)
        self.boast = _boast(table, self.deal, timed) if saved.is_the_players_win else None

    def news(self) -> list[Sentence]:
        """What the panel adds to the announcement of the win."""
        bests = [name for name, _value, is_new_best in self.figures if is_new_best]
        return bests + ([self.streak] if self.streak else [])


def earned(table: Table, records: Records, win_summary: WinSummary) -> Sentence | None:
    """The one best thing that is true of a recorded win that was mostly the player's."""
    game, figures = table.game, records.figures(table.game.variant)
    record = records.book(game.variant).find(game.origin.number)
    makers = table.saved.attempt_makers
    if not table.win or not record or 2 * makers.count(PLAYER) < len(makers):
        return None
    is_alone = table.saved.is_own_work
    if [attempt.outcome for attempt in record.attempts].count(WON) == 1:
        if record.grade in _FIRST_WINS and figures.by_grade[record.grade].won == 1:
            return _FIRST_WINS[record.grade]
        if figures.all.won == 1:
            return _("Your first win at {variant}.", variant=game.variant.title)
        if is_alone and record.won_alone and figures.all.won_alone == 1:
            return _("Your first win on your own.")
    if is_alone and (moves := win_summary.coachs_moves) is not None:
        if not moves:
            return _("You beat the coach.")
        if (fewer := moves - game.move_count) > 0:
            return ngettext(
                "{count} move fewer than the coach.", "{count} moves fewer than the coach.", fewer
            )
    # While the coach still plays, something better may come, and would replace this.
    is_final = win_summary.has_no_slips and not win_summary.is_waiting
    return _("The coach found no slips.") if is_final else None


def coachs_game(win_summary: WinSummary) -> Sentence | None:
    """When the player watches it, the coach sees every card, and takes another way."""
    if (moves := win_summary.coachs_moves) is None:
        return None
    if not moves:
        return _("The coach, without peeking, lost this deal.")
    return ngettext(
        "The coach, without peeking, took {count} move.",
        "The coach, without peeking, took {count} moves.",
        moves,
    )


def _week(table: Table, records: Records) -> list[tuple[str, bool]]:
    """The seven days up to that of a daily deal which is won, and whether each is."""
    calendar, day = records.calendar(table.game.variant), table.saved.day
    if not (table.win and day and calendar.has(day)):
        return []
    days = [day_of_number(day_number(day) - ago) for ago in range(6, -1, -1)]
    return [(each, calendar.has(each)) for each in days]


def _figures(table: Table, bests: Figures, timed: bool) -> list[tuple[Sentence, str, bool]]:
    """Each has a name, and may be a new best.

    After Undo a game can end again with other figures, which the records have not taken.
    """
    now, win = attempt_of(table.saved), table.win
    moves = ngettext("Move", "Moves", now.moves), str(now.moves), False
    time = _("Time"), duration(now.seconds), False
    if win and now.sets_bests:
        if bests.fewest_moves.is_new_in(win) and now.moves == win.moves:
            moves = _("Fewest moves yet!"), moves[1], True
        if bests.best_time.is_new_in(win) and now.seconds == win.seconds:
            time = _("Best time yet!"), time[1], True
    return [moves, time] if timed else [moves]


def _streak(table: Table, records: Records, today: str) -> Sentence | None:
    game = table.game
    if table.saved.day:
        if days := records.calendar(game.variant).streak(today):
            return ngettext("Daily streak: {count} day", "Daily streak: {count} days", days)
        return None
    streak = records.figures(game.variant).streak
    if streak.deal == game.number and streak.length > 1:
        return ngettext("{count} win in a row", "{count} wins in a row", streak.length)
    return None


def _boast(table: Table, deal: Sentence, timed: bool) -> Sentence:
    attempt = attempt_of(table.saved)
    moves, time = move_count(attempt.moves), duration(attempt.seconds)
    if not table.saved.is_own_work:
        won = _("I won in {moves}, with some help.", moves=moves)
    elif timed:
        won = _("I won in {moves} and {time}.", moves=moves, time=time)
    else:
        won = _("I won in {moves}.", moves=moves)
    return _("{deal}\n{won}", deal=deal, won=paragraph([won, _("Your turn:")]))
