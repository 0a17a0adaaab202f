"""The size of a finished player, and what 30 of them cost in start-up, memory and a press, against an empty device."""

import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from tests.browser.browser_driver import BrowserDriver, find_chromium, launch_chromium
from tests.browser.stored_records import write_records
from tests.headless_driver import HeadlessDriver
from tests.lessons.walks import load_chapter_walks
from tests.saved_games import get_player_records, load_release_records
from tools.site import SITE_DIRECTORY
from tools.static_server import serve_directory

PLAYER_COUNT, VISIT_COUNT, PRESS_COUNT = 30, 3, 41
_TIME_PRESSES = """async count => {
  const durations = [];
  while (count--) {
    const start = performance.now();
    document.querySelector('#action-mute').click();
    await new Promise(resolve => new MutationObserver((_, observer) => {
      if (document.body.dataset.busy === 'false') resolve(observer.disconnect());
    }).observe(document.body, { attributes: true }));
    durations.push(performance.now() - start);
  }
  return durations;
}"""


def play_whole_game() -> dict[str, str]:
    """Return the records of a player who has earned every reward and is back in the world."""
    driver = HeadlessDriver()
    for place in driver.game.router.places:
        if place.reward:
            driver.press("menu", "journal", f"go-{place.id}")
            for actions in load_chapter_walks(place.id).values():
                for action in actions:
                    driver.perform(action)
            assert driver.runner.has_reward, place.id
    driver.press("leave")
    records: dict[str, str] = get_player_records(driver.records, "p1")
    return records


def _list_processes(context: Any) -> list[dict[str, Any]]:
    return list(context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"])


def _get_tab_megabytes(context: Any) -> float:
    """Return the private memory of the largest renderer process."""
    paths = [
        Path(f"/proc/{process['id']}/status") for process in _list_processes(context) if process["type"] == "renderer"
    ]
    lines = [line for path in paths if path.exists() for line in path.read_text().splitlines()]
    return max(int(line.split()[1]) for line in lines if line.startswith("RssAnon")) * 1024 / 1e6


def _measure_visit(context: Any, url: str) -> dict[str, float]:
    """Start the game in a new tab, enter the first lesson, and press a button that saves a record."""
    driver = BrowserDriver(context)
    cpu_seconds = {process["id"]: process["cpuTime"] for process in _list_processes(context)}
    driver.open(f"{url}#pasture")
    figures = {
        "start-up, s": driver.page.evaluate("performance.getEntriesByName('playable')[0].startTime / 1000"),
        "start-up CPU, s": sum(p["cpuTime"] - cpu_seconds.get(p["id"], 0) for p in _list_processes(context)),
    }
    if driver.page.locator("#action-talk").count():
        driver.press("talk")
    driver.page.wait_for_timeout(1500)  # The deferred packs arrive.
    figures["press, ms"] = median(driver.page.evaluate(_TIME_PRESSES, PRESS_COUNT))
    figures["tab memory, MB"] = _get_tab_megabytes(context)
    driver.page.close()
    return figures


def _time_backup(context: Any, url: str, path: Path) -> None:
    driver = BrowserDriver(context)
    driver.open(url)
    driver.press("menu", "backup")
    start_time = time.monotonic()
    with driver.page.expect_download(timeout=600_000) as download:
        driver.press("save-backup", wait=False)
    download.value.save_as(path)
    print(f"backup: {path.stat().st_size / 1e6:.1f} MB in {time.monotonic() - start_time:.1f} s")
    driver.page.close()


def _time_restore(context: Any, url: str, path: Path) -> None:
    driver = BrowserDriver(context)
    driver.open(url)
    driver.press("menu", "backup")
    start_time = time.monotonic()
    driver.page.set_input_files("#action-restore", path)
    driver.wait_until("document.querySelector('#dialog .notice')", timeout_seconds=600)
    print(f"restore: {time.monotonic() - start_time:.1f} s, tab at {_get_tab_megabytes(context):.0f} MB")
    print(driver.get_text("#dialog .notice"))


def main() -> None:
    player_records = play_whole_game()
    for label, records in (("3f2a06f", get_player_records(load_release_records(), "p1")), ("now", player_records)):
        byte_count = sum(len(key) + len(text) for key, text in records.items())
        print(f"a finished player, {label}: {byte_count / 1e6:.3f} MB in {len(records)} records", flush=True)
    with serve_directory(SITE_DIRECTORY) as server, launch_chromium() as browser, TemporaryDirectory() as directory:
        empty, full = (
            browser.browser_type.launch_persistent_context(
                Path(directory, name), executable_path=find_chromium(), service_workers="block", reduced_motion="reduce"
            )
            for name in ("empty", "full")
        )
        write_records(full.pages[0], server.url, player_records, [f"p{n + 1}" for n in range(PLAYER_COUNT)])
        visits = [[_measure_visit(context, server.url) for context in (empty, full)] for _ in range(VISIT_COUNT)]
        for name in visits[0][0]:
            empty_value, full_value = (median(visit[index][name] for visit in visits) for index in (0, 1))
            ratio = full_value / empty_value
            print(f"{name}: {empty_value:.2f} empty, {full_value:.2f} with {PLAYER_COUNT}: {ratio:.2f} (at most 1.5)")
        _time_backup(full, server.url, Path(directory, "backup"))
        _time_restore(empty, server.url, Path(directory, "backup"))
        for context in (empty, full):
            context.close()
