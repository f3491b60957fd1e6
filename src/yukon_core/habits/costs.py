"""What each habit costs, as `python -m bench habits costs` measures it."""

CLEAR, OTHER = True, False

COSTS: dict[str, dict[tuple[str, bool], float]] = {
    "yukon": {
        ("king", CLEAR): 19.2,
        ("king", OTHER): 4.8,
        ("place", CLEAR): 13.6,
        ("place", OTHER): 2.8,
        ("keep", CLEAR): 13.8,
        ("deep", CLEAR): 5.5,
        ("uncover", CLEAR): 9.0,
        ("uncover", OTHER): 3.7,
    },
    "russian": {
        ("king", CLEAR): 6.7,
        ("king", OTHER): 2.5,
        ("uncover", CLEAR): 3.6,
    },
    "alaska": {
        ("king", CLEAR): 10.7,
        ("place", CLEAR): 5.0,
        ("uncover", CLEAR): 7.7,
    },
}
"""Wins lost in 100 each time: by variant, then by habit and whether the slip is `clear`.

Only costs clearly above nothing are listed, and what is not listed is never called a slip.
"""
