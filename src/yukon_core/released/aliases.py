"""Where everything released now lives. Paths are within `yukon_core`."""

HOMES: dict[str, str] = {
    "hints.sentences": "released.hint_sentences",
    "words": "language wording released.words",
}
"""A released module, and the modules that hold its names now. A later one overrides an earlier."""

RENAMED: dict[str, dict[str, str]] = {
    "hints.planner": {"Search": "Planner"},
    "solver.descent": {"Attempt": "Outcome", "Descent.attempt": "run"},
    "solver.exhaustive": {"Exhaustive.attempt": "run"},
}
"""A released module's old names, or `Class.method`, and the new ones."""

PLAIN_TEXT = {"words"}
"""Released modules that gave `str` where their successors give a `Sentence`."""
