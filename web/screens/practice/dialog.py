"""Practice: today's three puzzles, those that wait, endless ones, and the lessons."""

from app.studies.course import LESSONS
from app.studies.puzzles import Practice
from app.tab import Tab
from page.browser.dom import boot, by_id, callback, create
from screens.dialogs import Dialogs, VariantSelect, fill_list
from yukon_core.language import Sentence, _, ngettext
from yukon_core.puzzles import PUZZLE_VARIANTS, THEME_NAMES
from yukon_core.variants import VARIANTS, Variant

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from page.browser.dom import Js


def fetch_puzzles(variant_id: str, then: "Callable[[bool], None]") -> None:
    coming = boot.fetchLate(getattr(boot.site, "puzzles_" + variant_id))
    coming.then(callback(lambda _: then(True)), callback(lambda _: then(False)))


class PracticePage:
    def __init__(self, dialogs: Dialogs, tab: Tab, practice: Practice) -> None:
        self._stage, self._practice = tab.stage, practice
        variants = [VARIANTS[variant_id] for variant_id in PUZZLE_VARIANTS]
        self._select = VariantSelect("practice-variant", variants, tab.address.locked, self._fill)
        fill_list("lessons", [_lesson(index) for index in range(len(LESSONS))])
        dialogs.add("practice", self._open)

    def _open(self) -> None:
        variant = self._practice.variant_for(self._stage.position.variant)
        by_id("puzzles").hidden = not variant
        if variant:
            self._select.choose(variant)

    def _fill(self) -> None:
        practice, variant = self._practice, self._select.variant
        waiting = len(practice.waiting())
        by_id("waiting").hidden = not waiting
        by_id("waiting").querySelector("small").textContent = str(count_waiting(waiting))
        by_id("endless").setAttribute("data-argument", variant.id)
        self._describe_endless()
        offer_three("practice-three", practice, variant)
        practice.load(variant, lambda _: self._describe_endless())

    def _describe_endless(self) -> None:
        practice = self._practice
        note = endless_note(practice.progress.level(), practice.weakest(self._select.variant))
        by_id("endless").querySelector("small").textContent = str(note)


def _lesson(index: int) -> "Js":
    attributes = {"data-command": "lesson", "data-argument": str(index), "data-closes": ""}
    return create("button", f"{index + 1}. {LESSONS[index].title}", attributes)


def offer_three(id_: str, practice: Practice, variant: Variant) -> None:
    """Which puzzles are today's is known only once they have come."""
    button = by_id(id_)

    def count(has_come: bool) -> None:
        if has_come and button.getAttribute("data-argument") == variant.id:
            solved = sum([is_done for _, is_done in practice.three(variant)])
            button.querySelector("small").textContent = str(solved_of_three(solved))

    button.setAttribute("data-argument", variant.id)
    button.querySelector("small").textContent = str(solved_of_three(0))
    practice.load(variant, count)


def solved_of_three(count: int) -> Sentence:
    if not count:
        return _("The same for everyone today")
    return _("All three are solved") if count == 3 else _("{count} of 3 solved", count=count)


def count_waiting(count: int) -> Sentence:
    return ngettext("{count} of your slips and misses", "{count} of your slips and misses", count)


def endless_note(level: int, weakest: str) -> Sentence:
    if not weakest:
        return _("At your level, which is {level} of 5", level=level)
    return _("Level {level} of 5, with more of “{theme}”", level=level, theme=THEME_NAMES[weakest])
