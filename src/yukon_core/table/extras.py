"""The parts and commands of a tab that can wait until the game is playable."""

from ..catalogue import grade_of
from .coach.asking import Asker
from .coach.hints import Hints
from .coach.link import SolverLink, Workers
from .coach.lookout import Lookout
from .coach.rehearsal import Rehearsal
from .coach.show import Show
from .coach.verdicts import Verdicts
from .dealing.dealer import Dealer, daily_deal
from .input.keys import Keys
from .lessons.teacher import Teacher
from .menus.way_back import tell_of_the_way_back
from .play.automatic import safe_followers
from .review.reviewer import Reviewer
from .transfer.export_import import Transfer
from .wiring import Tab

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def open_extras(
    tab: Tab, workers: Workers, random_below: "Callable[[int], int]", today: "Callable[[], str]"
) -> "Extras":
    tab.records.grade_by(grade_of, tab.table.saved)
    tab.table.know_dailies_by(
        lambda game: today() if game.number == daily_deal(game.variant, today()) else ""
    )
    link = SolverLink(workers if tab.address.solver else Workers(None), tab.scheduler)
    tab.table.follow_moves_with(lambda position: safe_followers(tab.preferences, position))
    tell_of_the_way_back(tab.table, tab.games, tab.voice)
    extras = Extras(tab, link, random_below)
    tab.scheduler.run("recount", extras.transfer.mend_records(), lambda _: tab.table.read_records())
    return extras


class Extras:
    def __init__(self, tab: Tab, link: SolverLink, random_below: "Callable[[int], int]") -> None:
        table, outlook, coach, voice = tab.table, tab.outlook, tab.coach, tab.voice
        preferences, scheduler = tab.preferences, tab.scheduler
        self.link = link
        self.asker = asker = Asker(coach, table, link, voice, scheduler)
        self.rehearsal = rehearsal = Rehearsal(coach, tab.stage, voice, scheduler)
        self.hints = hints = Hints(
            coach, asker, link, table, outlook, preferences, voice, rehearsal
        )
        self.verdicts = verdicts = Verdicts(
            coach, asker, link, table, outlook, preferences, voice, scheduler
        )
        self.show = show = Show(coach, asker, table, outlook, tab.clock, scheduler)
        self.reviewer = reviewer = Reviewer(
            coach, link, table, tab.stage, voice, scheduler, rehearsal
        )
        Lookout(coach, asker, link, table, outlook)
        self.teacher = teacher = Teacher(coach, table, tab.stage, outlook, voice)
        self.dealer = dealer = Dealer(
            table, tab.games, tab.records, tab.store, preferences, random_below
        )
        self.transfer = Transfer(
            table, tab.store, tab.games, tab.records, preferences, tab.address.locked
        )
        self.keys = keys = Keys(tab.cursor, tab.hand, tab.stage, table, voice, tab.do, tab.view.can)

        def hint(_: str) -> None:
            tab.hand.let_go()
            hints.press()

        def think_longer(_: str) -> None:
            verdicts.think_longer()
            link.speed_up()

        def nudge(_: str) -> None:
            tab.hand.let_go()
            hints.nudge()

        def why(_: str) -> None:
            tab.hand.let_go()
            hints.explain()

        tab.commands.update(
            {
                "new": lambda _: dealer.new_game(),
                "hint": hint,
                "nudge": nudge,
                "why": why,
                "stop": lambda _: rehearsal.stop(),
                "judge": lambda _: verdicts.judge(),
                "think-longer": think_longer,
                "take-back": lambda _: verdicts.take_back(),
                "review": lambda _: reviewer.open(table.game),
                "lesson": lambda index: teacher.open(int(index or 0)),
                "show": lambda _: show.start(),
                "pause": lambda _: show.pause(),
                "resume": lambda _: show.pause(),
                "step": lambda _: show.step(),
                "take-over": lambda _: show.stop(),
                "key": keys.press,
            }
        )
