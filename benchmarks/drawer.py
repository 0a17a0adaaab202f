"""Seconds to 95% held out in the built game, beside ConvNetJS in the same browser and Playground's figures."""

from math import ceil, inf
from statistics import median
from typing import Any

from pylab.lab.jobs import run_to_completion
from pylab.lab.preprocessing.split import split_dataset
from pylab.lab.synthetic import DatasetShape, generate_dataset
from pylab.lessons.workshop.drawer.settings import DrawerSettings
from pylab.nn.rng import Mulberry32
from tests.browser.browser_driver import BrowserDriver, launch_chromium
from tools.bootstrap import ROOT
from tools.site import SITE_DIRECTORY
from tools.static_server import serve_directory

SEEDS = range(1, 21)
MAX_EPOCHS = 3000
PLAYGROUND_SECONDS: dict[DatasetShape, float] = {"circle": 52 / 60, "xor": 46 / 60, "spiral": 2800 / 60}
"""The median epochs that TensorFlow Playground needs, at its rate of one epoch per frame."""
CONVNETJS_SETUPS = {
    "ConvNetJS, its defaults, flat out": ({}, False),
    "ConvNetJS, as its 2-D demo": ({"learning_rate": 0.01, "momentum": 0.1, "batch_size": 10, "l2_decay": 0.001}, True),
}
"""The trainer's options, and whether to imitate the demo's raw inputs and pacing."""
PAGE_SCRIPT = (ROOT / "benchmarks/drawer.js").read_text("utf-8")

Result = dict[str, float] | None
"""Seconds and epochs, or None for a failure."""


def _time_drawer(driver: BrowserDriver, shape: DatasetShape, seed: int) -> Result:
    driver.press("show-data", f"data-{shape}")
    driver.page.fill("#action-data-seed", str(seed))
    driver.press("show-network")
    driver.page.fill("#action-seed", str(seed))
    driver.wait_until_idle()
    assert driver.get_text("#epoch") == "0"
    result: Result = driver.page.evaluate("count => timeDrawer(count)", _create_task(shape, seed)["targetCount"])
    driver.page.evaluate("document.getElementById('action-stop')?.click()")
    driver.wait_until_idle()
    return result


def _create_task(shape: DatasetShape, seed: int, *, is_demo: bool = False) -> dict[str, Any]:
    """Return the drawer's rows and shape for ConvNetJS. The demo's settings were made for unstandardized rows."""
    settings = DrawerSettings()
    dataset = generate_dataset(shape, settings.data.row_count, settings.data.noise, seed)
    split = run_to_completion(split_dataset(dataset, settings.data.features, settings.data.test_fraction, seed))
    training_set = dataset.select_rows(split.train_indices) if is_demo else split.training_set
    test_set = dataset.select_rows(split.test_indices) if is_demo else split.test_set
    Mulberry32(seed).shuffle(training_rows := list(training_set.rows))
    return {
        "trainingRows": training_rows,
        "testRows": list(test_set.rows),
        "hiddenSizes": settings.network.hidden_sizes,
        "targetCount": ceil(0.95 * len(test_set)),
        "maxEpochs": MAX_EPOCHS,
        "seed": seed,
        "isPaced": is_demo,
    }


def _compute_median(results: list[Result], key: str) -> float:
    """Return the median of `key`, counting a failure as infinite."""
    return median(result[key] if result else inf for result in results)


def _print_results(name: str, results: list[Result], drawer_seconds: float | None = None) -> None:
    seconds = _compute_median(results, "seconds")
    ratio = f"; {seconds / drawer_seconds:.2f} times ours" if drawer_seconds else ""
    counts = f"{_compute_median(results, 'epochs'):.0f} epochs, {results.count(None)} of {len(results)} failed"
    print(f"  {name:36}{seconds:7.3f} s  ({counts}{ratio})", flush=True)


def main() -> None:
    print(f"Medians of {len(SEEDS)} seeds. A run fails if it has not reached 95% after {MAX_EPOCHS} epochs.")
    with serve_directory(SITE_DIRECTORY) as server, launch_chromium() as browser:
        driver = BrowserDriver.start(browser, server.url, "workshop/drawer")
        driver.page.evaluate(f"() => {{{PAGE_SCRIPT}}}")
        driver.press("show-training")
        driver.page.select_option("#action-epochs", str(MAX_EPOCHS))
        results = {shape: [_time_drawer(driver, shape, seed) for seed in SEEDS] for shape in PLAYGROUND_SECONDS}
        driver.context.close()
        page = browser.new_page()
        page.add_script_tag(path=ROOT / "node_modules/convnetjs/build/convnet.js")
        page.add_script_tag(content=PAGE_SCRIPT)
        for shape, published in PLAYGROUND_SECONDS.items():
            print(shape)
            _print_results("The drawer, to the frame that shows it", results[shape])
            seconds = _compute_median(results[shape], "seconds")
            print(f"  {'Playground, not run here':36}{published:7.3f} s  ({published / seconds:.2f} times ours)")
            for name, (options, is_demo) in CONVNETJS_SETUPS.items():
                tasks = [_create_task(shape, seed, is_demo=is_demo) | {"options": options} for seed in SEEDS]
                _print_results(name, [page.evaluate("task => timeConvNet(task)", task) for task in tasks], seconds)
