"""What is known of a browser by its name."""

import pytest

import devices
from app.device import Device


@pytest.mark.parametrize(
    ("agent", "touch_points", "is_ios", "is_webkit"),
    [
        (devices.IPHONE, 5, True, True),
        (devices.CHROME_ON_IPHONE, 5, True, True),
        (devices.SAFARI, 5, True, True),
        (devices.SAFARI, 0, False, True),
        (devices.CHROME_ON_MAC, 0, False, False),
        (devices.ANDROID, 5, False, False),
        (devices.FIREFOX, 0, False, False),
    ],
)
def test_each_browser_is_spared_only_what_it_cannot_do(agent, touch_points, is_ios, is_webkit):
    guest, own_tab = Device(agent, touch_points, True), Device(agent, touch_points, False)
    assert own_tab.can_run_pyodide == own_tab.can_drag_in_full_screen == (not is_ios)
    assert (guest.forgets_saves, own_tab.forgets_saves) == (is_webkit, False)
    assert own_tab.asks_before_keeping == (agent == devices.FIREFOX)
