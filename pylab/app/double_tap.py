"""Treats a double tap as one press when the first tap has put something else under the finger."""

from collections.abc import Hashable, Mapping
from math import dist
from typing import Any, NamedTuple

DOUBLE_TAP_MS = 350
DOUBLE_TAP_DISTANCE_PX = 20


class _Tap(NamedTuple):
    time_ms: float
    position: tuple[float, float]
    target: Hashable


class DoubleTapFilter:
    """Repeated taps on one control of one screen, such as a plus button, all count."""

    def __init__(self) -> None:
        self._last_tap: _Tap | None = None
        self._is_ignoring_gesture = False

    def accepts(self, event: Mapping[str, Any], screen_id: Hashable) -> bool:
        """Return whether to handle `event`. `screen_id` changes whenever a control's name may mean something new."""
        if event.get("pointer") in ("move", "up"):
            return not self._is_ignoring_gesture
        self._is_ignoring_gesture = False
        match event:
            case {"tap": {"time_ms": time_ms, "x": x, "y": y}}:
                tap, last_tap = _Tap(time_ms, (x, y), (event.get("action"), screen_id)), self._last_tap
            case _:
                return True
        if (
            last_tap
            and tap.target != last_tap.target
            and 0 <= tap.time_ms - last_tap.time_ms <= DOUBLE_TAP_MS
            and dist(tap.position, last_tap.position) <= DOUBLE_TAP_DISTANCE_PX
        ):
            self._is_ignoring_gesture = "pointer" in event
            return False
        self._last_tap = tap
        return True
