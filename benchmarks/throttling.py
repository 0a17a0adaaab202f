"""Throttles the page and Python by the environment variables PAGE_THROTTLE and PYTHON_THROTTLE, which default to 4."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page

from tools.static_server import Response

PAGE_THROTTLE, PYTHON_THROTTLE = (float(os.environ.get(name, 4)) for name in ("PAGE_THROTTLE", "PYTHON_THROTTLE"))
REFERENCE_LAYOUT_MS = 15
"""The median of `time_fixed_layout` on the benchmark machine, throttled 4 times."""
_TIME_LAYOUT = """() => {
  const [startTime, element] = [performance.now(), document.createElement("div")];
  element.style = "position: fixed; top: 0; width: 400px; visibility: hidden";
  element.innerHTML = "<p>Some <b>words</b> to lay out".repeat(150);
  document.body.appendChild(element).getBoundingClientRect();
  element.remove();
  return performance.now() - startTime;
}"""


def inject_worker_throttle(response: Response) -> None:
    if response.filename.startswith("worker-"):
        script = Path(__file__).with_name("throttle_worker.js").read_text("utf-8")
        response.body += f";{script};throttleWorker({PYTHON_THROTTLE})".encode()


def _prioritize_worker_threads(browser: Browser) -> None:
    """DevTools throttles by spinning on one core. Any time that Python waits for the other would be multiplied too."""
    if sys.platform != "linux":
        return
    for process in browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]:
        for thread in Path(f"/proc/{process['id']}/task").glob("*"):
            with suppress(FileNotFoundError, ProcessLookupError):  # The thread has ended.
                if not (thread / "comm").read_text().startswith("DedicatedWorker"):
                    os.sched_setscheduler(int(thread.name), os.SCHED_IDLE, os.sched_param(0))


def throttle_page(browser: Browser, page: Page) -> None:
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": PAGE_THROTTLE})
    _prioritize_worker_threads(browser)


def time_fixed_layout(page: Page) -> float:
    """Return the median milliseconds of one fixed layout in `page`, which depends on the machine and not the game."""
    times_ms: list[float] = []
    for _repetition in range(30):
        page.wait_for_timeout(100)
        times_ms.append(page.evaluate(_TIME_LAYOUT))
    return median(times_ms)
