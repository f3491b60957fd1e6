"""What this browser cannot do, where nothing but its name tells so."""


class Device:
    """`is_guest` means in a frame of another origin's page."""

    def __init__(self, agent: str, touch_points: int, is_guest: bool) -> None:
        # An iPad calls itself a Mac. Only the page can count its touch points: a worker cannot.
        is_ios = "like Mac OS X" in agent or ("Macintosh" in agent and touch_points > 1)
        is_webkit = "AppleWebKit/" in agent and "Chrome/" not in agent
        self.can_run_pyodide = not is_ios
        """Pyodide can crash the whole tab on iOS."""
        self.can_drag_in_full_screen = not is_ios
        """On an iPad, any swipe down ends full screen."""
        self.forgets_saves = is_guest and (is_ios or is_webkit)
        """Safari takes a guest's writes without complaint, and keeps them only until it quits."""
        self.asks_before_keeping = "Firefox/" in agent
        """Firefox puts a request for lasting storage to the player."""
