"""The parts and commands of a tab that can wait until the game is playable."""

from collections.abc import Callable

from app.coach.hints import Hints
from app.coach.progress import SlipLog
from app.coach.show import Show
from app.coach.verdicts import Verdicts
from app.coach.workers import Workers
from app.dealing import Dealer, daily_deal
from app.input.keys import Keys
from app.play.messages import Message
from app.play.table import DEALT, GAME_WON
from app.storage.preferences import Preferences
from app.studies.lessons import LessonStudy
from app.studies.puzzles import Practice, puzzle_on
from app.studies.review import ReviewStudy, open_review, whole_attempt
from app.tab import Tab
from app.transfer import Transfer
from app.types import Callback, Fetch
from app.worker.protocol import LOSSES, NEVER, YES
from yukon_core.catalogue import grade_of
from yukon_core.game import Game
from yukon_core.habits import COSTS
from yukon_core.hints import safe_moves
from yukon_core.language import _
from yukon_core.moves import Move
from yukon_core.position import Position
from yukon_core.variants import VARIANTS, Variant

_SECONDS_BEFORE_CHORES = 5
WAY_BACK = _("A new game. Undo brings the old one back.")


def safe_followers(preferences: Preferences, position: Position) -> list[Move]:
    """For the setting that sends provably safe cards home by themselves."""
    moves: list[Move] = []
    while preferences["auto_home"] and (safe := safe_moves(position)):
        moves.append(safe[0])
        position = position.play(safe[0])
    return moves


class Extras:
    def __init__(
        self,
        tab: Tab,
        workers: Workers,
        random_below: Callable[[int], int],
        today: Callable[[], str],
        fetch_puzzles: Fetch,
    ) -> None:
        coach, table = tab.coach, tab.table

        def day_of(game: Game) -> str:
            day = today()
            return day if game.number == daily_deal(game.variant, day) else ""

        def tell_of_the_way_back() -> None:
            if not table.game.turns and tab.games.is_in_progress(table.saved.previous):
                tab.messages.say(Message(WAY_BACK))

        def see_to_the_room() -> None:
            tab.scheduler.after("room", _SECONDS_BEFORE_CHORES, self.transfer.warn_of_little_room)

        tab.records.grade_by(grade_of, table.saved)
        table.know_dailies_by(day_of)
        table.follow_moves_with(lambda position: safe_followers(tab.preferences, position))
        table.events.on(DEALT, tell_of_the_way_back)
        self.workers = workers
        coach.equip(workers, SlipLog(table, tab.endgame, tab.store, tab.scheduler, today))
        self.practice = Practice(coach, fetch_puzzles, random_below, tab.address.locked)
        self.hints = Hints(coach)
        self.verdicts = Verdicts(coach)
        self.show = Show(coach)
        self.dealer = Dealer(tab, random_below)
        self.transfer = Transfer(tab)
        self.keys = Keys(tab.cursor, tab.hand, tab.stage)
        tab.commands.add("key", self.keys.press)
        # In a puzzle, New game would be taken for the next one.
        tab.commands.add("new", self.dealer.new_game, lambda: not puzzle_on(tab.stage))
        tab.commands.add("easier", self.dealer.deal_easier, self.dealer.easier_grade)
        self._add_coaching_commands(tab)
        self._add_study_commands(tab)
        tab.scheduler.run("recount", self.transfer.mend_records(), lambda _: table.read_records())
        see_to_the_room()
        table.events.on(GAME_WON, see_to_the_room)

    def _add_coaching_commands(self, tab: Tab) -> None:
        add, coach, stage = tab.commands.add, tab.coach, tab.stage
        hints, verdicts, show = self.hints, self.verdicts, self.show

        def empty_handed(do: Callback) -> Callback:
            def let_go_and_do() -> None:
                tab.hand.let_go()
                do()

            return let_go_and_do

        def is_coached() -> bool:
            return not stage.position.won and (not stage.study or stage.study.is_coached)

        def is_playing() -> bool:
            return not stage.position.won and not stage.study

        def may_win() -> bool:
            return coach.has_solver and not coach.is_at_a_dead_end and coach.verdict not in LOSSES

        def may_have_lost() -> bool:
            return bool(coach.remedies) and coach.verdict != YES

        add("hint", empty_handed(hints.press), is_coached)
        add("nudge", empty_handed(hints.nudge), is_coached, lambda: not coach.is_at_a_dead_end)
        add("why", empty_handed(hints.explain), lambda: coach.activity.hint_kind())
        add("stop", stage.end_preview)
        add("judge", verdicts.judge, is_coached, lambda: may_win() and coach.verdict != YES)
        add("think-longer", verdicts.think_longer)
        add("take-back", verdicts.take_back, is_playing, may_have_lost)
        add("go-back", verdicts.go_back_anyway)
        add("show", show.start, is_playing, may_win)
        add("pause", show.pause)
        add("resume", show.pause)
        add("step", show.step)
        add("take-over", show.stop)

    def _add_study_commands(self, tab: Tab) -> None:
        add, coach, stage, practice = tab.commands.add, tab.coach, tab.stage, self.practice

        def can_review() -> object:
            """Slips need no solver."""
            can_tell = (
                coach.verdict != NEVER if coach.has_solver else stage.game.variant.id in COSTS
            )
            return can_tell and whole_attempt(tab.table.saved).game.turns

        def to_practise() -> Variant | None:
            return practice.variant_for(stage.position.variant)

        def practise() -> None:
            slip = stage.study.replay.slip if isinstance(stage.study, ReviewStudy) else None
            if slip and (variant := to_practise()):
                practice.play_endless(f"{variant.id}.{slip.habit}")

        add("review", lambda: open_review(coach), lambda: not stage.study, can_review)
        add("lesson", lambda index="0": LessonStudy(coach, int(index)).open())
        add("puzzle", lambda id: practice.open(id, tab.address.queue))
        add("puzzle-again", practice.open)
        add("puzzles-waiting", practice.play_waiting)
        add("todays-three", lambda variant: practice.play_three(VARIANTS[variant]))
        add("endless", practice.play_endless)
        add("practise", practise, to_practise)
