"""The duration of Python's ticks in the shipped Pyodide, by lesson, with the slowest actions."""

from benchmarks.action_timer import Timing, time_lesson
from tests.pyodide_runner import GAME_PACKS, call_in_pyodide, load_walkthroughs

RANDOM_INPUT_COUNT = 600
SLOWEST_ACTION_COUNT = 4


def _print_summary(label: str, timings: list[Timing]) -> None:
    timings = sorted(timings, key=lambda timing: timing[2])
    median_ms, p95_ms = (1000 * timings[int(quantile * len(timings))][2] for quantile in (0.5, 0.95))
    slowest_by_action: dict[str, str] = {}
    for action, location, seconds in reversed(timings):
        slowest_by_action.setdefault(action, f"{action} at {location} {1000 * seconds:.0f}")
    print(f"  {len(timings)} {label}: median {median_ms:.1f}, 95th percentile {p95_ms:.1f}")
    print(f"    slowest: {'; '.join(list(slowest_by_action.values())[:SLOWEST_ACTION_COUNT])}")


def main() -> None:
    print("Milliseconds in Pyodide under Node, unthrottled. 50 ms is 200 ms on a CPU that is 4 times slower.")
    for place_id, walkthrough in load_walkthroughs().items():
        print(place_id)
        results = call_in_pyodide((*GAME_PACKS, "language-es"), time_lesson, place_id, walkthrough, RANDOM_INPUT_COUNT)
        for label, timings in results.items():
            _print_summary(label, timings)
