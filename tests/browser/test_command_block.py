"""The editor and the sandbox, on the shipped Python."""

from pathlib import Path

import pytest

from pylab.lessons.command_block.state import PLACE_SCRIPTS, read_bundled_script
from tests.browser.browser_driver import IS_PLAYABLE
from tests.browser.test_other_browsers import game  # noqa: F401 - a fixture
from tests.lab.test_scripts import generate_random_dataset
from tests.lessons.script_probes import run_and_export_scripts
from tests.pyodide_runner import call_in_pyodide
from tests.script_runner import run_in_terminal
from tools.site import SINGLE_FILE
from tools.static_server import simulate_outage

DAY_5, BLANK = "command-block/day05_two_neurons", "command-block/my_script"
IS_RUN_FINISHED = "document.querySelector('#action-run') !== null"

NETWORK_AND_STORAGE_SCRIPT = """
import js, socket, time, urllib.request
address = {address!r}

def request():
    xhr = js.XMLHttpRequest.new()
    xhr.open("GET", address + "probe-xhr", False)
    xhr.send()

for name, attempt in dict(
    saves=lambda: js.indexedDB.open("probe"),
    caches=lambda: js.caches.keys(),
    xhr=request,
    urllib=lambda: urllib.request.urlopen(address + "probe-urllib", timeout=0.2),
).items():
    try:
        attempt()
        print(name, "reached")
    except Exception:
        print(name, "refused")

# These fail later, if at all, so the test checks the server's log.
for attempt in (
    lambda: js.WorkerGlobalScope.prototype.fetch.call(js.self, address + "probe-fetch"),
    lambda: js.WebSocket.new(address.replace("http", "ws", 1) + "probe-socket"),
    lambda: js.EventSource.new(address + "probe-events"),
    lambda: js.Worker.new(f"data:text/javascript,import('{{address}}probe-import');fetch('{{address}}probe-child')"),
):
    try:
        attempt()
    except Exception:
        pass
print("origin", js.self.origin)
time.sleep(1)
"""

STANDARD_LIBRARY_SCRIPT = r"""
import asyncio, errno, os, time
for step in range(3):
    print("\rstep", step, end="")
    time.sleep(0.06)
print("\n\033[31mred\033[0m")

async def wait(seconds, name):
    await asyncio.sleep(seconds)
    return name

async def main():
    return await asyncio.gather(wait(0.1, "slow"), wait(0, "fast"))

print(asyncio.run(main()))
print(asyncio.run(wait(0, "fast")))

file, size = open("f", "wb", buffering=0), 300 * 2**20
for grow in (
    lambda: (file.seek(size), file.write(b"x")),
    lambda: file.truncate(size),
    lambda: os.pwrite(file.fileno(), b"x", size),
):
    try:
        grow()
    except OSError as error:
        print(errno.errorcode[error.errno])
file.seek(1000), file.write(b"x")
print(os.path.getsize("f"))
import turtle
"""


def set_source(driver, source):
    driver.page.locator(".cm-content").focus()
    driver.page.keyboard.press("ControlOrMeta+a")
    driver.page.keyboard.insert_text(source)


def run_script(driver, source=None):
    if source:
        set_source(driver, source)
    driver.press("run")
    driver.wait_until(IS_RUN_FINISHED)
    return driver.get_text("#output")


def wait_for_output(driver, expected_text):
    driver.wait_until(f"document.querySelector('#output').textContent.includes({expected_text!r})")


@pytest.mark.extended
def test_script_is_run_edited_stored_and_downloaded_by_keyboard(open_game):
    driver = open_game("command-block", input_device="keyboard")
    page = driver.page
    assert not page.evaluate("performance.getEntriesByType('resource').some(file => /library|editor/.test(file.name))")
    driver.press("talk")
    assert run_script(driver) == " ".join(run_in_terminal(read_bundled_script("day05_two_neurons")).split())
    assert "Sheep safe: 3/3, Zombies blocked: 6/6" in page.get_attribute("#canvas", "aria-label")

    driver.tab_to("#editor")
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type("for word in 'wasd', 'e':\nprint(word)\nprint(“baa”)")
    page.keyboard.press("ControlOrMeta+Enter")
    wait_for_output(driver, "curly quote")
    assert page.locator(".cm-lintRange-error").all_text_contents()[0].startswith("print")
    assert (driver.find_overflow(), driver.find_accessibility_violations()) == ([], [])
    driver.press("go-to-line")
    page.keyboard.press("Shift+End")
    page.keyboard.press("Delete")
    assert run_script(driver) == "wasd e"

    driver.reload()
    page.locator(".cm-content").wait_for()
    assert "will be here" in driver.get_text("#output")
    with page.expect_download() as download:
        driver.press("download")
    assert Path(download.value.path()).read_text() == "for word in 'wasd', 'e':\n    print(word)\n    "
    driver.press("reset", "confirm")
    page.locator(".cm-content", has_text="River Valley").wait_for()


@pytest.mark.extended
def test_each_resource_limit_ends_run_and_next_run_works(open_game):
    driver = open_game(BLANK, size="phone", input_device="touch")
    for source in (
        "print('going', end='')\nwhile True: pass",
        "from craftlab import draw\nprint('going')\nwhile True: draw([(0.5, 0.5, 1)])",
    ):
        set_source(driver, source)
        driver.press("run")
        wait_for_output(driver, "going")
        driver.press("stop")
        assert "Stopped" in driver.get_text()
    explanation_by_source = {
        "while True: print('baa')": "printed too much",
        "while True: print(end='z')": "printed too much",
        "def f(): f()\nf()": "calling itself",
        "import sys\nsys.setrecursionlimit(10**9)\ndef f(n): return list(map(f, [n]))\nf(0)": "calling itself",
        "herd = []\nwhile True: herd.append(bytearray(10**5))": "256 MB of memory",
        "file = open('f', 'w')\nwhile True: file.write('z' * 10**6)": "room for files",
    }
    for source, expected_text in explanation_by_source.items():
        assert expected_text in run_script(driver, source), source
    assert (driver.find_overflow(), driver.find_accessibility_violations()) == ([], [])
    assert (
        run_script(
            driver, "import decimal, fractions, os, sqlite3\nprint(fractions.Fraction(6, 9), os.path.exists('f'))"
        )
        == "2/3 False"
    )


@pytest.mark.extended
def test_run_that_ends_while_dialog_is_open_reports_its_result(open_game):
    driver = open_game(BLANK)
    set_source(driver, "import time\nprint('before')\ntime.sleep(1.5)\nprint('after')\n1 / 0")
    driver.press("run", "menu")
    wait_for_output(driver, "after")
    driver.press("close")
    wait_for_output(driver, "divides by zero")
    assert driver.get_text(".stdout") == "before after"


def test_script_cannot_access_storage_or_network(server, tab):
    requested_filenames = []
    server.intercept = lambda response: requested_filenames.append(response.filename)
    tab.open(f"{server.url}#{BLANK}")
    output = run_script(tab, NETWORK_AND_STORAGE_SCRIPT.format(address=server.url))
    assert output.startswith("saves refused caches refused xhr refused urllib refused origin null")
    tab.page.evaluate("fetch('probe-page').then(() => {})")
    assert [name for name in requested_filenames if "probe" in name] == ["probe-page"]


@pytest.mark.extended
def test_asyncio_carriage_returns_turtle_and_sparse_files_behave_in_pyodide(open_game):
    driver = open_game(BLANK)
    output = run_script(driver, STANDARD_LIBRARY_SCRIPT)
    assert driver.page.text_content(".stdout") == "step 2\nred\n['slow', 'fast']\nfast\n" + "ENOSPC\n" * 3 + "1001\n"
    assert "There is no turtle here" in output


@pytest.mark.extended
def test_sandbox_download_failure_is_explained_and_retried(server, tab):
    server.intercept = lambda response: response.filename.startswith("library") and simulate_outage(response)
    tab.open(f"{server.url}#{BLANK}")
    assert "could not be started" in run_script(tab)
    server.intercept = lambda _response: None
    assert run_script(tab) == "Hello, sheep!"


@pytest.mark.extended
def test_single_file_runs_exported_script(tab):
    tab.open(f"{SINGLE_FILE.as_uri()}#pasture/bet-one")
    for action in ("answer-yes", (0.5, 0.35), "next", "dad", "show-python"):
        tab.perform(action)
    assert "Score: 6 / 9 Loss: 0.6367" in run_script(tab)
    tab.press("return")
    tab.page.locator(".lesson-pasture.has-sidebar").wait_for()


@pytest.mark.extended
def test_scripts_print_same_numbers_in_pyodide_and_cpython():
    scripts = [read_bundled_script(name) for name in PLACE_SCRIPTS.values()]
    cases = [(generate_random_dataset(seed, 12).rows, 1 + seed % 3) for seed in range(9)]
    outputs, exports = call_in_pyodide(["library", "game", "deferred"], run_and_export_scripts, scripts, cases)
    assert outputs == [run_in_terminal(script) for script in scripts]
    for correct_count, script in exports:
        assert f"Score: {correct_count} / 12" in run_in_terminal(script)


@pytest.mark.other_browsers
@pytest.mark.parametrize("source", ["site", "one file"])
def test_day_5_runs_and_stops_in_other_browsers(game, server, source):  # noqa: F811
    game.driver.get(f"{server.url if source == 'site' else SINGLE_FILE.as_uri()}#{DAY_5}")
    game.wait_until(f"{IS_PLAYABLE} && document.querySelector('#editor')?.shadowRoot")
    for expected_text in ("6 / 9", "9 / 9"):
        game.perform("run")
        game.wait_until(f"document.querySelector('#output').textContent.match('{expected_text}|could not')")
        assert expected_text in game.evaluate("document.querySelector('#output').textContent")
        game.evaluate("document.querySelector('#action-stop')?.click()")
        game.wait_until(IS_RUN_FINISHED)
