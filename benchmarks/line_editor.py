"""The latency from dragging a string until the frame that shows the new shading."""

from math import sin
from statistics import median, quantiles

from benchmarks.responsiveness import open_with_probe
from benchmarks.throttling import PAGE_THROTTLE, inject_worker_throttle, throttle_page
from tests.browser.browser_driver import launch_chromium
from tests.lessons.walks import load_step_records
from tools.site import SITE_DIRECTORY
from tools.static_server import serve_directory

MOVE_COUNT = 120


def main() -> None:
    print("Two strings in River Valley, at 1366x600. Target: 100 ms at the median, and 500 ms at the 99th percentile.")
    with serve_directory(SITE_DIRECTORY) as server, launch_chromium() as browser:
        server.intercept = inject_worker_throttle
        for is_throttled in (False, True):
            driver = open_with_probe(browser, server.url, load_step_records("pasture")["two-strings"])
            if is_throttled:
                throttle_page(browser, driver.page)
            points = [driver.to_page_point(0.7 + 0.2 * sin(index / 5), 0.5) for index in range(MOVE_COUNT + 1)]
            driver.page.mouse.move(*points[0])
            driver.page.mouse.down()
            for point in points[1:]:
                driver.page.mouse.move(*point)
                driver.page.wait_for_timeout(16)
            times_ms = [entry["ms"] for entry in driver.page.evaluate("probe.latencies")]
            label = f"throttled {PAGE_THROTTLE:g} times" if is_throttled else "unthrottled"
            percentile_99 = quantiles(times_ms, n=100, method="inclusive")[-1]
            print(f"{label}: median {median(times_ms):.0f} ms, 99th percentile {percentile_99:.0f} ms")
            driver.context.close()
