"""Where everything released now lives. Paths are within `yukon_core`."""

HOMES: dict[str, str] = {
    "hints.sentences": "released.hint_sentences",
    "table.address": "table.links.address released.address",
    "table.aim": "table.input.aim",
    "table.arrival": "released.table",
    "table.automatic": "released.table",
    "table.backup": "table.transfer.file released.parts",
    "table.clock": "released.saves",
    "table.consultation": "table.play.places table.coach.pointing released.parts",
    "table.cursor": "released.parts",
    "table.dealer": "table.dealing released.parts",
    "table.demonstration": "released.parts",
    "table.embedding": "table.links.embedding released.parts",
    "table.hand": "released.parts",
    "table.hinter": "released.parts",
    "table.judge": "released.parts",
    "table.messages": "",
    "table.messages.coach": "table.coach.wording released.messages",
    "table.messages.menus": "table.menus.wording table.menus.records_wording "
    "table.transfer.wording released.messages",
    "table.messages.play": "table.play.wording table.saves.wording table.links.wording "
    "table.input.wording table.drawing.wording released.messages",
    "table.messages.speech": "table.input.reading released.messages",
    "table.notice": "table.play.places table.play.voice released.table",
    "table.preferences": "table.saves.preferences",
    "table.records": "released.ledger",
    "table.scene": "released.scene",
    "table.sharing": "table.links.address released.parts",
    "table.shelf": "table.saves.game_store released.saves",
    "table.sitting": "table.saves.saved_game released.saves",
    "table.solver_link": "table.coach.advisers released.link",
    "table.statistics": "released.ledger",
    "table.store": "table.saves.store released.saves",
    "table.table": "released.table",
    "table.view": "table.play.places released.view",
    "words": "language wording released.words",
}
"""A released module, and the modules that hold its names now. A later one overrides an earlier."""

RENAMED: dict[str, dict[str, str]] = {
    "hints.planner": {"Search": "Planner"},
    "solver.descent": {"Attempt": "Outcome", "Descent.attempt": "run"},
    "solver.exhaustive": {"Exhaustive.attempt": "run"},
}
"""A released module's old names, or `Class.method`, and the new ones."""

GATHERED = {"catalogue": ("SURVEY",), "catalogue.data": ("MARKS", "NODE_BUDGET", "SURVEY")}
"""Names that `released.catalogue` supplies on first use, since they load every variant's data."""

PLAIN_TEXT = {"words"} | {old for old in HOMES if old.startswith("table.messages.")}
"""Released modules that gave `str` where their successors give a `Sentence`."""
