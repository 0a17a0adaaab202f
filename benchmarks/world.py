"""The size of the world's art, and the frame rate while walking, unthrottled and throttled."""

from playwright.sync_api import CDPSession

from tests.browser.browser_driver import BrowserDriver, launch_chromium
from tools.site import GENERATED_DIRECTORY, SITE_DIRECTORY
from tools.static_server import serve_directory

_MEASURE_FRAME_INTERVALS = """() => new Promise(resolve => {
  const times = [];
  const recordFrame = now => times.push(now) < 150 ? requestAnimationFrame(recordFrame) : resolve(times);
  requestAnimationFrame(recordFrame);
}).then(times => times.slice(1).map((now, i) => now - times[i]))"""


def _get_task_seconds(devtools: CDPSession) -> float:
    return float(
        next(m["value"] for m in devtools.send("Performance.getMetrics")["metrics"] if m["name"] == "TaskDuration")
    )


def main() -> None:
    for name in ("atlas.png", "ground.png", "art.json"):
        print(f"{name}: {(GENERATED_DIRECTORY / name).stat().st_size / 1000:.0f} kB")
    with serve_directory(SITE_DIRECTORY) as server, launch_chromium() as browser:
        for size in ("phone", "laptop"):
            driver = BrowserDriver.start(browser, server.url, "pasture", size, service_workers="block")
            devtools = driver.context.new_cdp_session(driver.page)
            devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
            for throttle_factor, key in ((1, "ArrowRight"), (4, "ArrowLeft")):
                devtools.send("Emulation.setCPUThrottlingRate", {"rate": throttle_factor})
                driver.page.keyboard.down(key)
                start_seconds, intervals_ms = (
                    _get_task_seconds(devtools),
                    driver.page.evaluate(_MEASURE_FRAME_INTERVALS),
                )
                task_ms, frame_rate = (
                    1000 * (_get_task_seconds(devtools) - start_seconds) / len(intervals_ms),
                    1000 * len(intervals_ms) / sum(intervals_ms),
                )
                driver.page.keyboard.up(key)
                print(f"{size}, throttled {throttle_factor}x: {frame_rate:.0f} fps, {task_ms:.1f} ms a frame")
            driver.context.close()
