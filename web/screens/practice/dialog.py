"""Practice: today's three puzzles, those that wait, endless ones, the recent ones, and lessons."""

from collections.abc import Callable

from app.coach.progress import CLEAN, HELPED, MISSED, Entry
from app.studies.course import LESSONS
from app.studies.puzzles import Practice, queue_on, variant_id_of
from app.tab import Tab
from app.types import Js
from page.browser.dom import boot, by_id, callback, create, listen
from page.browser.words import day_and_month, today
from screens.dialogs import Dialogs, VariantSelect, fill_list
from yukon_core.language import Sentence, _, ngettext, pgettext
from yukon_core.puzzles import MISTAKE, PUZZLE_VARIANTS, THEME_NAMES, THEMES, puzzles, variant_of
from yukon_core.variants import VARIANTS, Variant

_MOST_RECENT = 12
_RESULTS = {
    CLEAN: ("★", pgettext("a puzzle’s result", "Solved")),
    HELPED: ("☆", _("Solved after a miss or a hint")),
    MISSED: ("–", pgettext("a puzzle’s result", "Not solved")),
}


def fetch_puzzles(variant_id: str, then: Callable[[bool], None]) -> None:
    coming = boot.fetchLate(getattr(boot.site, "puzzles_" + variant_id))
    coming.then(callback(lambda _: then(True)), callback(lambda _: then(False)))


class PracticePage:
    def __init__(self, dialogs: Dialogs, tab: Tab, practice: Practice) -> None:
        self._dialogs, self._stage, self._practice = dialogs, tab.stage, practice
        variants = [VARIANTS[variant_id] for variant_id in PUZZLE_VARIANTS]
        self._select = VariantSelect("practice-variant", variants, tab.address.locked, self._fill)
        self._theme = by_id("practice-theme")
        fill_list("lessons", [_lesson(index) for index in range(len(LESSONS))])
        dialogs.add("practice", self._open)
        dialogs.commands.add("share-three", self._share_three)
        listen(by_id("wishes"), "change", lambda _: self._note_wish())

    def _open(self) -> None:
        practice = self._practice
        variant = practice.variant_for(self._stage.position.variant)
        by_id("puzzles").hidden = not variant
        if variant:
            self._select.choose(variant)
        fill_list("recent-puzzles", [_recent(entry) for entry in practice.recent()[:_MOST_RECENT]])

    def _fill(self) -> None:
        practice, variant = self._practice, self._select.variant
        waiting = len(practice.waiting())
        by_id("waiting").hidden = not waiting
        by_id("waiting").querySelector("small").textContent = str(count_waiting(waiting))
        by_id("share-three").hidden = True
        self._note_wish()
        offer_three("practice-three", practice, variant)
        practice.load(variant, lambda has_come: self._fill_in(variant) if has_come else None)

    def _fill_in(self, variant: Variant) -> None:
        """What is known only once the puzzles have come. The choices are those of the one up."""
        if variant is not self._select.variant:
            return
        by_id("share-three").hidden = not self._practice.result_of_three(variant)
        by_id("share-three").setAttribute("data-argument", variant.id)
        present = {puzzle.theme for puzzle in puzzles(variant)}
        themes = [theme for theme in THEMES if theme in present]
        wished = queue_on(self._stage).split(".") + [self._theme.value]
        options = [create("option", str(THEME_NAMES[each]), {"value": each}) for each in themes]
        self._theme.replaceChildren(self._theme.firstElementChild, *options)
        self._theme.value = next((word for word in wished if word in themes), "")
        for step in by_id("wishes").querySelectorAll("input"):
            if step.value and step.value in wished:
                step.checked = True
        self._note_wish()

    def _note_wish(self) -> None:
        step = by_id("wishes").querySelector("input:checked").value
        wish = f"{self._select.variant.id}.{self._theme.value}.{step}"
        by_id("endless").setAttribute("data-argument", wish)

    def _share_three(self, variant_id: str = "") -> None:
        variant = VARIANTS.get(variant_id) or self._stage.position.variant
        if result := self._practice.result_of_three(variant):
            name = _("{variant} puzzles, {day}:", variant=variant.title, day=day_and_month(today()))
            link = f"{boot.page}?puzzle={self._practice.three(variant)[0].id}"
            self._dialogs.commands.do("share-result", f"{name} {result} {link}")
        else:  # Midnight has passed.
            self._dialogs.commands.do("share")


def _lesson(index: int) -> Js:
    attributes = {"data-command": "lesson", "data-argument": str(index), "data-closes": ""}
    return create("button", f"{index + 1}. {LESSONS[index].title}", attributes)


def _recent(entry: Entry) -> Js:
    mark, result = _RESULTS.get(entry.latest, _RESULTS[MISSED])
    variant = VARIANTS.get(variant_id_of(entry.id))
    words = create("span", f"{THEME_NAMES[entry.theme if variant_of(entry.id) else MISTAKE]} ")
    words.append(create("small", f"{result} · {variant.title}" if variant else str(result)))
    attributes = {"data-command": "puzzle-again", "data-argument": entry.id, "data-closes": ""}
    button = create("button", "", attributes)
    button.append(create("i", mark, {"aria-hidden": "true"}), words)
    return button


def offer_three(id_: str, practice: Practice, variant: Variant) -> None:
    """Which puzzles are today's is known only once they have come."""
    button = by_id(id_)

    def count(has_come: bool) -> None:
        if has_come and button.getAttribute("data-argument") == variant.id:
            solved = sum(map(practice.is_done, practice.three(variant)))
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
