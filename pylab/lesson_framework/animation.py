"""The clock of a step's animation."""

from dataclasses import dataclass


@dataclass
class StepAnimation:
    """`fraction` runs from 0 to 1. It starts at 1, so that a step that never plays it shows its end."""

    fraction: float = 1.0
    speed: float = 0.0

    @property
    def is_running(self) -> bool:
        return bool(self.speed)

    def start(self, seconds: float) -> None:
        self.fraction, self.speed = 0.0, 1 / seconds

    def seek(self, fraction: float) -> None:
        """Pause at `fraction`."""
        self.fraction, self.speed = fraction, 0.0

    def advance(self, seconds: float) -> None:
        self.fraction += seconds * self.speed
        if self.fraction >= 1:
            self.seek(1.0)
