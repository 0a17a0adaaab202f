"""The Home Pen's latency in the shipped Pyodide, from a label until the scene's fences change."""

from benchmarks.label_timer import time_labels
from tests.pyodide_runner import GAME_PACKS, call_in_pyodide

LABEL_COUNT = 34
"""For each fence count."""
FENCE_COUNTS = (1, 2, 3)


def main() -> None:
    print(
        "Milliseconds in Pyodide under Node, as median / 99th percentile. The targets for a first move are 100 / 500."
    )
    for example_count in (10, 200):
        for noise in (0.0, 0.15):
            timings = call_in_pyodide(GAME_PACKS, time_labels, example_count, noise, FENCE_COUNTS, LABEL_COUNT)
            sorted_timings = {name: sorted(1000 * value for value in values) for name, values in timings.items()}
            summaries = [
                f"{name} {values[len(values) // 2]:.0f} / {values[int(0.99 * len(values))]:.0f}"
                for name, values in sorted_timings.items()
            ]
            print(f"{example_count} examples, {noise:.0%} wrong labels: {'; '.join(summaries)}")
