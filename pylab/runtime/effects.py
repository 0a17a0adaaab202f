"""The effect queue: requests for things that only the page can do."""

from collections.abc import Callable
from typing import Any

from htpy import Node, fragment


class EffectQueue:
    def __init__(self, is_muted: Callable[[], bool]) -> None:
        self._is_muted = is_muted
        self._effects: list[dict[str, Any]] = []

    def emit(self, name: str, **arguments: object) -> None:
        """Queue the effect `name`. `web/effects/` has one module per name."""
        self._effects.append({"name": name, **arguments})

    def play_sound(self, sound: str) -> None:
        if not self._is_muted():
            self.emit("sound", sound=sound)

    def play_verdict(self, is_correct: bool) -> None:
        self.play_sound("right" if is_correct else "wrong")

    def announce(self, text: str) -> None:
        """Send `text` to screen readers only."""
        self.emit("announce", text=text)

    def download(self, filename: str, text: str) -> None:
        self.emit("download", filename=filename, text=text)

    def print_page(self, page: Node) -> None:
        """Print `page` instead of the screen."""
        self.emit("print", html=str(fragment[page]))

    def drain(self) -> list[dict[str, Any]]:
        """Remove and return the queued effects."""
        effects, self._effects = self._effects, []
        return effects
