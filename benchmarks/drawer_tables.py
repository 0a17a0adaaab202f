"""What a table ten times as large costs in the drawer: opening it, training ten epochs, and reloading."""

import tracemalloc
from binascii import b2a_base64
from time import process_time

from pylab.nn.rng import Mulberry32
from tests.headless_driver import HeadlessDriver

INPUT_COUNT = 20


def _generate_upload(row_count: int) -> str:
    """Return a table of `row_count` rows, encoded as the page sends a file."""
    rng, lines = Mulberry32(1), []
    for _ in range(row_count):
        values = [rng.uniform_signed() for _ in range(INPUT_COUNT)]
        lines.append(",".join([*(f"{value:.4f}" for value in values), "yes" if values[0] * values[1] > 0 else "no"]))
    return b2a_base64("\n".join(lines).encode(), newline=False).decode() + " table.csv"


def _time_session(upload: str) -> tuple[float, float]:
    """Return the total processor seconds, and those of the longest tick."""
    driver = HeadlessDriver("workshop/drawer")
    driver.press("show-training")
    driver.press("epochs", value=10)
    tick_seconds = []
    for event in ({"action": "open-table", "value": upload}, {"action": "train"}, None):
        start_time = process_time()
        driver.tick(0, event) if event else driver.reload()
        tick_seconds.append(process_time() - start_time)
        while driver.needs_tick:
            start_time = process_time()
            driver.tick(0.012)
            tick_seconds.append(process_time() - start_time)
    assert "Epoch 10" in driver.get_text("score")
    return sum(tick_seconds), max(tick_seconds)


def main() -> None:
    _time_session(_generate_upload(50))  # Excludes the cost of imports.
    costs = []
    for row_count in (1000, 10_000):
        seconds, longest = _time_session(upload := _generate_upload(row_count))
        tracemalloc.start()
        _time_session(upload)
        megabytes = tracemalloc.get_traced_memory()[1] / 1e6
        tracemalloc.stop()
        costs.append((seconds, megabytes))
        print(f"{row_count:6} rows: {seconds:5.2f} s, {megabytes:5.1f} MB, longest tick {longest:.2f} s")
    time_ratio, memory_ratio = (large / small for small, large in zip(*costs))
    print(f"Ten times the rows: {time_ratio:.1f} times the time, {memory_ratio:.1f} times the memory")
