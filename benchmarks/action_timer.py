"""Runs inside the shipped Pyodide for `benchmarks.actions`: plays a lesson, and times every tick."""

import re
from collections.abc import Sequence
from time import perf_counter
from typing import Any

from tests.fuzzer import Fuzzer

Timing = tuple[str, str, float]
"""An action name, the location after it, and seconds."""


class ActionTimer(Fuzzer):  # type: ignore[misc]
    """Records ticks with input in `input_timings`, and the ticks that follow them in `idle_timings`."""

    def __init__(self, place_id: str) -> None:
        self.input_timings: list[Timing] = []
        self.idle_timings: list[Timing] = []
        self.last_action = "start"
        super().__init__(1, place_id)
        self.idle_timings.clear()

    def tick(self, seconds: float, *inputs: dict[str, Any]) -> None:
        for event in inputs:  # One tick each, so that a timing belongs to one action.
            self.last_action = re.sub(r"^answer-.*|-[-\d.]+$", "", event.get("action") or next(iter(event))) or "answer"
            self._time_tick(self.input_timings, 0, event)
        if not inputs:
            self._time_tick(self.idle_timings, seconds)

    def check_reload(self) -> None:
        """Do nothing: start-up has its own benchmark."""

    def _time_tick(self, timings: list[Timing], seconds: float, *inputs: dict[str, Any]) -> None:
        start_time = perf_counter()
        super().tick(seconds, *inputs)
        elapsed_seconds = perf_counter() - start_time
        timings.append((self.last_action, "/".join(self.location or ["world"]), elapsed_seconds))


def time_lesson(place_id: str, walkthrough: Sequence[Any], input_count: int) -> dict[str, list[Timing]]:
    """Time `walkthrough`, and then `input_count` random inputs spread over the lesson's chapters."""
    timer = ActionTimer(place_id)
    timer.wait_until_idle()
    timer.press("talk")
    chapter_ids = timer.get_chapter_ids()
    for action in walkthrough:
        timer.perform(action)
    for chapter_number, chapter_id in enumerate(chapter_ids, 1):
        timer.tick(0, {"link": f"{place_id}/{chapter_id}"})
        timer.send_random_inputs(input_count * chapter_number // len(chapter_ids), place_id)
    return {"ticks with input": timer.input_timings, "ticks of training, playback and walking": timer.idle_timings}
