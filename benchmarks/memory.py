"""Memory use after many training runs, and activity while idle."""

from pathlib import Path
from typing import Any

from benchmarks.responsiveness import open_with_probe
from tests.browser.browser_driver import launch_chromium
from tools.site import SITE_DIRECTORY
from tools.static_server import Response, serve_directory

RUN_COUNT, IDLE_SECONDS = 200, 3
_EXPOSE_MEMORY = b""";{ const instantiate = WebAssembly.instantiate;
WebAssembly.instantiate = async (...options) => {
  const instance = await instantiate(...options);
  self.memory ??= instance.exports?.memory ?? options[1]?.env?.memory;
  return instance;
}}"""


def _enable_memory_measurement(response: Response) -> None:
    """Chromium measures memory only for an isolated page."""
    response.headers |= {"Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp"}
    if response.filename.startswith("worker-"):
        response.body += _EXPOSE_MEMORY


def _describe_memory(driver: Any, browser: Any) -> str:
    driver.wait_until_idle()
    page_bytes = driver.page.evaluate("performance.measureUserAgentSpecificMemory().then(result => result.bytes)")
    python_bytes = driver.page.workers[0].evaluate("memory.buffer.byteLength")
    report = f"{page_bytes / 1e6:.1f} MB of JavaScript and DOM, {python_bytes / 1e6:.1f} MB of Python"
    driver.context.new_cdp_session(driver.page).send("HeapProfiler.collectGarbage")
    driver.page.wait_for_timeout(5000)  # Lets the allocator return freed pages to the system.
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    status_paths = [Path(f"/proc/{process['id']}/status") for process in processes if process["type"] == "renderer"]
    lines = [line for file in status_paths if file.exists() for line in file.read_text().splitlines()]
    private_bytes = [int(line.split()[1]) * 1024 for line in lines if line.startswith("RssAnon")]
    return f"{report}; {max(private_bytes) / 1e6:.0f} MB private to the tab's process" if private_bytes else report


def _describe_idle_activity(driver: Any) -> str:
    driver.page.wait_for_timeout(500)
    driver.page.evaluate("probe.ticks = probe.frames = 0")
    driver.page.wait_for_timeout(IDLE_SECONDS * 1000)
    return "{} ticks of Python and {} frames in {} s".format(
        *driver.page.evaluate("[probe.ticks, probe.frames]"), IDLE_SECONDS
    )


def _train_once(driver: Any) -> None:
    """Replay River Valley's first chapter until its run has been shown."""
    driver.page.evaluate("location.hash = 'pasture/bet-one'")
    for action in ("answer-yes", (0.5, 0.35), "next"):
        driver.perform(action)


def main() -> None:
    with serve_directory(SITE_DIRECTORY) as server, launch_chromium() as browser:
        server.intercept = _enable_memory_measurement
        driver = open_with_probe(browser, server.url, {})
        print(f"standing in the world: {_describe_idle_activity(driver)}")
        for run in range(1, RUN_COUNT + 1):
            _train_once(driver)
            if run in (10, RUN_COUNT // 2, RUN_COUNT):
                print(f"after {run} runs: {_describe_memory(driver, browser)}", flush=True)
        print(f"after a run: {_describe_idle_activity(driver)}")
