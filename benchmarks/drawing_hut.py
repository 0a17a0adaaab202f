"""The Drawing Hut in the built game: training time, the delay of a guess after a stroke, and frames under the pen."""

from statistics import median, quantiles

from pylab.lab.doodles.ndjson import format_classes
from tests.browser.browser_driver import BrowserDriver, launch_chromium
from tests.sample_drawings import SHAPES, generate_classes, generate_strokes
from tools.bootstrap import ROOT
from tools.site import SITE_DIRECTORY
from tools.static_server import serve_directory

SET_SIZES = ((5, 10), (8, 40))
REPEAT_COUNT = 3


def _time_set(driver: BrowserDriver, class_count: int, class_size: int, seed: int) -> tuple[float, float, list[float]]:
    """Return the milliseconds to open and train a new set, to train again after a correction, and for each guess."""

    def take_timings() -> list[float]:
        timings: list[float] = driver.page.evaluate("hutTimings.busyMs.splice(0)")
        return timings

    driver.press(*(["more"] if driver.page.locator("#action-more").count() else []), "sets")
    classes = generate_classes(list(SHAPES)[:class_count], class_size, 100 * seed)
    classes["sun"].pop()  # Leaves room for the correction.
    take_timings()
    file = {"name": "set.ndjson", "mimeType": "text/plain", "buffer": format_classes(classes).encode()}
    driver.page.set_input_files("#action-import-set", file)
    driver.wait_until("hutTimings.busyMs.length")
    [open_ms] = take_timings()
    for stroke in generate_strokes("sun", seed):
        driver.draw_stroke([[x / 255, y / 255] for x, y in stroke])
    guess_ms = take_timings()
    driver.press("pile-0")
    return open_ms, take_timings()[-1], guess_ms


def main() -> None:
    with serve_directory(SITE_DIRECTORY) as server, launch_chromium() as browser:
        driver = BrowserDriver.start(browser, server.url, "drawing-hut/studio")
        driver.wait_until_idle()
        driver.page.evaluate((ROOT / "benchmarks/drawing_hut.js").read_text("utf-8"))
        for class_count, class_size in SET_SIZES:
            results = [_time_set(driver, class_count, class_size, class_size + i) for i in range(REPEAT_COUNT)]
            open_ms, retrain_ms = (median(column) for column in list(zip(*results))[:2])
            guess_ms, drawing_count = [ms for *_, timings in results for ms in timings], class_count * class_size
            print(
                f"{class_count} x {class_size}: open and train {open_ms:.0f} ms ({open_ms / drawing_count:.1f} each),"
                f" train again {retrain_ms:.0f} ms, guess {median(guess_ms):.0f} ms (longest {max(guess_ms):.0f})"
            )
        frame_ms = driver.page.evaluate("hutTimings.frameMs")
        print(
            f"Frames under the pen: median {median(frame_ms):.1f} ms, 95% within {quantiles(frame_ms, n=20)[-1]:.1f} ms"
        )
