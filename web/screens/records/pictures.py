"""The pictures of Records. Each has words beside it that say the same, for those who cannot see."""

from app.days import day_name
from app.storage.results import GRADES, percent
from app.tab import Tab
from app.types import Js, Work
from page.browser.dom import create, to_js, window
from page.browser.words import LOCALE, day_and_month, today, written
from screens.records import trends
from screens.records.history import GRADE_NAMES
from screens.records.trends import FEWEST, WON_ALONE, earlier_and_lately, mean
from yukon_core.habits import COSTS, HABITS
from yukon_core.language import Sentence, _, grouped, in_a_row, ngettext, pgettext
from yukon_core.puzzles import THEME_NAMES
from yukon_core.variants import Variant

_FEWEST_GAMES = _FEWEST_DAYS = 3
_POINTS_IN_A_CURVE = 120
_SLIPS = {
    "king": _("Giving an empty column to the wrong King"),
    "place": _("Taking another card’s place"),
    "keep": _("Sending a card home too soon"),
    "deep": _("Leaving a deeper column for later"),
    "uncover": _("Moving a card just because it fits"),
}


def pictures(tab: Tab, variant: Variant) -> Work[list[Js]]:
    """Those that have enough behind them."""
    on_table = tab.table.game.origin
    in_play = on_table.number if on_table.variant is variant else 0
    sections = [_wins((yield from trends.results_by_grade(tab.records.book(variant), in_play)))]
    career = yield from tab.coach.slip_log.progress.career(variant)
    sections.append(_rating(career))
    yield
    sections.append(_themes(variant, career))
    sections.append(_habits(variant, (yield from tab.coach.slip_log.counts(variant))))
    yield
    sections.append(_months(trends.daily_months(tab.records.calendar(variant), today())))
    return [section for section in sections if section]


def _wins(by_grade: list[list[int]]) -> Js:
    rows = []
    others = _("Other deals") if any(by_grade[1:]) else _("All deals")
    for grade, name in GRADE_NAMES + ((None, others),):
        if len(results := by_grade[GRADES.index(grade)]) < _FEWEST_GAMES:
            continue
        bars = trends.bars(results)
        shares = in_a_row([_("{percent}%", percent=won) for won, _alone in bars])
        chart = _image("bars", _("Won, from your first deals to your latest: {list}.", list=shares))
        for won, alone in bars:
            chart.append(create("i", "", {"style": f"--won:{won}%;--alone:{alone}%"}))
        counts = trends.won_in(results), len(results), results.count(WON_ALONE)
        wins, played, own = map(grouped, counts)
        total = _("{won} of {played} won, {own} on your own.", won=wins, played=played, own=own)
        rows.append(_holding("div", _words(name, total, trends.wins_trend(results)), chart))
    key = create("small", "", {"class": "key", "aria-hidden": "true"})
    key.append(create("span", str(_("On your own"))), create("span", str(_("With help"))))
    note = _("From your first deals to your latest. A full bar means that all were won.")
    return rows and _section(_("Wins over time"), note, _holding("div", *rows, kind="list"), key)


def _rating(career: "trends.Career") -> Js:
    if (count := len(career)) < FEWEST:
        return None
    points = min(count, _POINTS_IN_A_CURVE)
    values = [career[(count - 1) * point // (points - 1)][1].value for point in range(points)]
    # With room above and below, so that a wobble does not look like a climb.
    low, high = int(min(values) - 50) // 100 * 100, int(max(values) + 150) // 100 * 100
    heights = [round(1000 * (high - value) / (high - low)) for value in values]
    line = " ".join([f"{at},{height}" for at, height in enumerate(heights)])
    first, now = grouped(round(values[0])), grouped(round(values[-1]))
    chart = _image("curve", _("Your rating went from {first} to {now}.", first=first, now=now))
    chart.innerHTML = (  # Nothing but numbers goes into it.
        f'<svg viewBox="0 0 {points - 1} 1000" preserveAspectRatio="none">'
        f'<polygon points="0,1000 {line} {points - 1},1000"/><polyline points="{line}"/></svg>'
    )
    start, end = _day_at(career[0][0].first_time), _day_at(career[-1][0].first_time)
    labels = grouped(high), grouped(low), "" if start == end else start, end
    chart.append(*[create("small", label) for label in labels])
    doubt = _("Give or take {points}.", points=int(career[-1][1].variance ** 0.5 / 5 + 0.5) * 10)
    note = ngettext(
        "From a first try at {count} puzzle.", "From first tries at {count} puzzles.", count
    )
    row = _holding("div", _words(now, doubt, trends.rating_trend(career)), chart, kind="rating")
    return _section(_("Puzzle rating"), note, _holding("div", row, kind="list"))


def _themes(variant: Variant, career: "trends.Career") -> Js:
    rows = []
    for theme, clean, tried in trends.results_by_theme(career):
        count = _("{won} of {played}", won=grouped(clean), played=grouped(tried))
        words = _words(THEME_NAMES[theme], None, None)
        words.append(_bar(percent(clean, tried), count))
        rows.append(_holding("div", words, _practise(variant, theme)))
    note = _("Solved at the first try, with no hint.")
    return rows and _section(_("Puzzles by theme"), note, _holding("div", *rows, kind="list"))


def _habits(variant: Variant, games: list[list[int]]) -> Js:
    if len(games) < _FEWEST_GAMES:
        return None
    sides = earlier_and_lately(games) if len(games) >= 2 * FEWEST else (games,)
    rates = [[mean([game[at] for game in side]) for side in sides] for at in range(len(HABITS))]
    most, rows = max(1, max(map(max, rates))), []
    for at, habit in enumerate(HABITS):
        if habit in [costly for costly, _is_clear in COSTS.get(variant.id, ())]:
            words = _words(_SLIPS[habit], None, trends.slips_trend([game[at] for game in games]))
            for rate, label in zip(rates[at], _rate_labels(rates[at])):
                words.append(_bar(round(100 * rate / most), label))
            rows.append(_holding("div", words, _practise(variant, habit)))
    note = ngettext("In {count} game.", "In {count} games.", len(games))
    if len(sides) > 1:
        note = ngettext(
            "Your last {count} game, against the {earlier} before.",
            "Your last {count} games, against the {earlier} before.",
            len(sides[1]),
            earlier=grouped(len(sides[0])),
        )
    return rows and _section(_("Slips per game"), note, _holding("div", *rows, kind="list"))


def _rate_labels(rates: list[float]) -> list[Sentence]:
    style = to_js({"minimumFractionDigits": 2, "maximumFractionDigits": 2})
    numbers = [str(window.Intl.NumberFormat.new(LOCALE, style).format(rate)) for rate in rates]
    if len(numbers) == 1:
        return [_("{slips} per game", slips=numbers[0])]
    return [_("{slips} earlier", slips=numbers[0]), _("{slips} lately", slips=numbers[1])]


def _months(months: list[tuple[str, int, int]]) -> Js:
    if (total := sum([won for _first, won, _days in months])) < _FEWEST_DAYS:
        return None
    grid = create("div", "", {"class": "months"})
    for first, won, days in months:
        name = written(first, month="long", year="numeric")
        said = _("{month}: {won} of {days} days won.", month=name, won=won, days=days)
        tile, share = _image("complete" * (won == days), said), f"--share:{percent(won, days)}%"
        ring = create("b", "★" if won == days else str(won), {"style": share})
        tile.append(ring, create("small", written(first, month="short")))
        if first[5:7] == "01" or first == months[0][0]:
            tile.append(create("small", first[:4]))
        grid.append(tile)
    note = ngettext("{count} day won.", "{count} days won.", total)
    return _section(_("Daily deals"), note, grid)


def _day_at(seconds: int) -> str:
    then = window.Date.new(seconds * 1000.0)
    return day_and_month(day_name(then.getFullYear(), then.getMonth() + 1, then.getDate()))


def _holding(tag: str, *children: Js, kind: str = "") -> Js:
    element = create(tag, "", {"class": kind})
    element.append(*children)
    return element


def _section(title: Sentence, note: Sentence, *parts: Js) -> Js:
    """The `note` says how much is behind it."""
    return _holding("section", create("h3", str(title)), create("small", str(note)), *parts)


def _image(kind: str, description: Sentence) -> Js:
    return create("div", "", {"class": kind, "role": "img", "aria-label": str(description)})


def _words(name: Sentence | str, detail: Sentence | None, trend: Sentence | None) -> Js:
    parts = ("b", name), ("small", detail), ("em", trend)
    return _holding("p", *[create(tag, f"{text} ") for tag, text in parts if text])


def _bar(share: int, label: Sentence) -> Js:
    return create("small", f"{label} ", {"class": "bar", "style": f"--share:{share}%"})


def _practise(variant: Variant, theme: str) -> Js:
    label = _("Practise: {theme}", theme=THEME_NAMES[theme])
    attributes = {"data-command": "endless", "data-closes": "", "aria-label": str(label)}
    attributes["data-argument"] = f"{variant.id}.{theme}"
    return create("button", str(pgettext("button", "Practise")), attributes)
