"""“Can I still win?”, “Take me back”, and what the coach finds out unasked as a game runs out."""

from app.coach.coach import RESTING, Activity, Coach
from app.coach.preview import CAN_BE_WON, naming
from app.coach.workers import FAILED, OFF
from app.play.endgame import LOOKED
from app.play.messages import BAD, GOOD, PLAIN, Message
from app.play.stage import MOVED_ON
from app.play.table import CHANGED
from app.worker.answers import FinishAnswer, ReviewAnswer
from app.worker.protocol import NEVER, NO, NO_LONGER, UNSURE, YES, VerdictAnswer, WayBackAnswer
from yukon_core import catalogue
from yukon_core.hints import locked_pairs
from yukon_core.language import Card, Sentence, _, ngettext, paragraph
from yukon_core.moves import HOME, Move
from yukon_core.position import Position

_FIRST_SECONDS, _LONGER_SECONDS = 3, 15
_WAY_BACK_SECONDS, _LONGER_WAY_BACK_SECONDS = 8, 30
_UNASKED_SECONDS = 4

VERDICTS = {
    YES: (_("Yes."), _("This game can still be won.")),
    NO_LONGER: (_("No longer."), _("This deal could be won, but not from here.")),
    NEVER: (_("No."), _("This deal never could be won. It is not your fault.")),
    NO: (_("No."), _("This game cannot be won from here.")),
    UNSURE: (_("Not sure."), _("The coach has found no win yet, but there may be one.")),
}
NO_WAY_BACK = _("The coach found no earlier position that it is sure can be won.")


class Doubting(Activity):
    """Take me back is not sure. `turns` are the most that are known to leave a win, or -1."""

    def __init__(self, message: Message, turns: int) -> None:
        super().__init__(message)
        self.turns = turns


class Verdicts:
    def __init__(self, coach: Coach) -> None:
        self._coach = coach
        coach.table.events.on(CHANGED, coach.workers.forget_aside)
        coach.endgame.events.on(LOOKED, self._look_further)
        coach.stage.events.on(MOVED_ON, self._moved_on)
        self._look_further()

    def judge(self, seconds: float = _FIRST_SECONDS) -> None:
        if not self._coach.stage.position.won:
            self._coach.wait()
            self._coach.ask(VerdictAnswer, seconds, self._give_verdict)

    def take_back(self, seconds: float = _WAY_BACK_SECONDS) -> None:
        self._coach.wait()
        self._coach.ask(WayBackAnswer, seconds, self._hear_way_back)

    def think_longer(self) -> None:
        if isinstance(self._coach.activity, Doubting):
            self.take_back(_LONGER_WAY_BACK_SECONDS)
        else:
            self.judge(_LONGER_SECONDS)
        self._coach.workers.speed_up()

    def go_back_anyway(self) -> None:
        if isinstance(doubting := self._coach.activity, Doubting):
            self._go_back(doubting.turns, proved=False)

    def judge_unasked(self) -> None:
        """For the setting that keeps the verdict on show. It never talks over another message."""
        coach = self._coach
        is_quiet = (
            coach.activity is RESTING and not coach.messages.passing and not coach.stage.study
        )
        can_ask = coach.workers.state not in (OFF, FAILED)
        if coach.preferences["always_judge"] and is_quiet and can_ask:
            self.judge()

    def _moved_on(self) -> None:
        self._look_further()
        if self._coach.preferences["always_judge"]:
            self._coach.scheduler.after("judge", 0, self.judge_unasked)

    def _look_further(self) -> None:
        """So that the game offers the right buttons at a dead end, or with every card face up."""
        coach, endgame = self._coach, self._coach.endgame
        origin, position = coach.table.game.origin, coach.table.game.position

        def judged(answer: VerdictAnswer | None) -> None:
            if answer and answer.verdict == NEVER and not coach.stage.study:
                coach.learn(NEVER)

        def solved(answer: FinishAnswer | None) -> None:
            endgame.offer_finish(list(answer.moves) if answer else None)

        if coach.stage.study or not endgame.has_looked:
            return
        if endgame.dead_end and not catalogue.is_winnable(origin.variant.id, origin.number):
            coach.ask(VerdictAnswer, _UNASKED_SECONDS, judged, aside=True)
        elif not (endgame.dead_end or endgame.finish or any(position.hidden) or position.won):
            coach.ask(FinishAnswer, _UNASKED_SECONDS, solved, aside=True)

    def _give_verdict(self, answer: VerdictAnswer | None) -> None:
        coach, verdict = self._coach, answer.verdict if answer else ""
        locks = [] if verdict == YES else locked_pairs(coach.stage.position)[:1]
        if verdict in ("", UNSURE) and (locks or coach.is_at_a_dead_end):
            verdict = NO
        if not verdict:
            coach.tell_of_no_solver()
            return
        coach.learn(verdict)
        title, text = VERDICTS[verdict]
        if verdict == YES:
            actions = [] if coach.preferences["always_judge"] else ["show"]
            coach.tell(Message(text, GOOD, title, actions))
        elif verdict == UNSURE:
            coach.tell(Message(text, PLAIN, title, ["think-longer"]))
        else:
            text = paragraph([text] + [lock.sentence for lock in locks])
            marks = [(place, "locked") for lock in locks for place in lock.places]
            coach.tell(Message(text, BAD, title, coach.remedies, marks))

    def _hear_way_back(self, answer: WayBackAnswer | None) -> None:
        coach, game = self._coach, self._coach.table.game
        if not answer:
            coach.tell_of_no_solver()
        elif answer.turns < 0 and answer.proved:
            self._give_verdict(VerdictAnswer(NEVER))
        elif game.attempt_start + answer.turns == game.cursor:
            coach.learn(YES)
            coach.tell(Message(_("No need to go back: this game can still be won."), GOOD))
        elif answer.proved:
            self._go_back(answer.turns, proved=True)
        else:
            text, actions = NO_WAY_BACK, ["think-longer"]
            if answer.turns >= 0:
                since = game.turns[game.attempt_start + answer.turns : game.cursor]
                text, actions = could_go_back(sum(map(len, since))), actions + ["go-back"]
            title = VERDICTS[UNSURE][0]
            coach.begin(Doubting(Message(text, PLAIN, title, actions), answer.turns))

    def _go_back(self, turns: int, proved: bool) -> None:
        """Go back at once. Whose fault the loss was takes longer to find, and follows."""
        coach, game = self._coach, self._coach.table.game
        whole = coach.table.saved.attempt(game.cursor)
        coach.table.go_to(game.attempt_start + turns)
        coach.learn(YES)
        undone = whole.game.move_count - game.move_count
        title = ngettext("Back {count} move.", "Back {count} moves.", undone)
        if not proved:
            coach.tell(Message(CAN_BE_WON, GOOD, title))
            return
        position, move = game.position, game.turns[game.cursor][0]
        coach.turning_points.add(position)
        text = paragraph([CAN_BE_WON, gave_it_away(position, move)])
        marks = naming(position, move)

        def add_blame(review: ReviewAnswer | None) -> None:
            if review and (loss := review.loss) and loss.index == turns and loss.finding:
                blamed = Message(paragraph([text, loss.finding]), GOOD, title, ["review"], marks)
                coach.begin(Activity(blamed), aloud=False)
                coach.messages.speak(loss.finding)

        coach.tell(Message(text, GOOD, title, ["review"], marks))
        coach.ask(ReviewAnswer, ReviewAnswer.PATIENCE * game.variant.decks, add_blame, whole)


def could_go_back(moves: int) -> Sentence:
    return ngettext(
        "The game could be won {count} move ago, and perhaps later too.",
        "The game could be won {count} moves ago, and perhaps later too.",
        moves,
    )


def gave_it_away(position: Position, move: Move) -> Sentence:
    card = Card(position.lead(move))
    if move.target == HOME:
        return _("Sending the {card} home is what lost it.", card=card)
    if column := position.columns[move.target]:
        return _(
            "Putting the {card} on the {below} is what lost it.", card=card, below=Card(column[-1])
        )
    return _("Moving the {card} to the empty column is what lost it.", card=card)
