"""The first lesson in Firefox and WebKit, through Selenium. docs/hosting.md says how to run it."""

import shutil
import time

import pytest
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

from pylab.app.double_tap import DOUBLE_TAP_MS
from tests.browser.browser_driver import IS_IDLE, IS_PLAYABLE
from tests.lessons.walks import load_walk
from tools.bootstrap import ROOT
from tools.site import SINGLE_FILE
from tools.static_server import simulate_outage

pytestmark = pytest.mark.other_browsers


def launch_firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def launch_webkit():
    return webdriver.WebKitGTK(
        webdriver.WebKitGTKOptions(), webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"))
    )


class SeleniumDriver:
    def __init__(self, driver):
        self.driver = driver

    def evaluate(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def wait_until(self, expression):
        error_text = "document.querySelector('#error-dialog[open], #banner-restarted, #banner-unsaved')?.textContent"
        WebDriverWait(self.driver, 120, 0.05).until(lambda _: self.evaluate(f"!!({expression} || {error_text})"))
        assert not self.evaluate(error_text)

    def perform(self, action):
        time.sleep(DOUBLE_TAP_MS / 1000)  # A quicker press at the same position would be half of a double tap.
        if isinstance(action, str):
            self.driver.find_element("css selector", f"[data-action='{action}']").click()
        else:
            canvas = self.driver.find_element("id", "canvas")
            size = min(canvas.size.values()) / 1.1
            offset = round((action[0] - 0.5) * size), round((0.5 - action[1]) * size)
            webdriver.ActionChains(self.driver, 0).move_to_element_with_offset(canvas, *offset).click().perform()
        self.wait_until(f"document.querySelector('#action-skip')?.click() || {IS_IDLE}")


@pytest.fixture(params=[launch_firefox, launch_webkit])
def game(request):
    with request.param() as driver:
        print(driver.name, driver.capabilities["browserVersion"])
        driver.set_window_size(1200, 760)
        yield SeleniumDriver(driver)


@pytest.mark.parametrize("source", ["site", "single file"])
def test_first_lesson_completes_and_reward_survives_restart(game, server, source, tmp_path):
    url = server.url if source == "site" else SINGLE_FILE.as_uri()
    game.driver.get(url)
    game.wait_until(IS_PLAYABLE)
    for action in ("walk", "talk", *load_walk("pasture")):
        game.perform(action)
        if action == "train":
            game.driver.save_screenshot(tmp_path / "trained.png")
    if source == "site":
        game.wait_until("navigator.serviceWorker.controller")
        server.intercept = simulate_outage
    game.driver.get("about:blank")
    game.driver.get(url)
    game.wait_until(IS_PLAYABLE)
    assert "Twin Fence Totem" in game.evaluate("document.querySelector('#board').textContent")


def test_hidden_tab_sends_no_ticks(server):
    """Playwright keeps Chromium's tabs visible, so this is tried in Firefox."""
    with launch_firefox() as driver:
        game = SeleniumDriver(driver)
        driver.get(f"{server.url}#pasture/bet-one")
        game.wait_until(IS_PLAYABLE)
        game.perform("answer-yes")
        game.perform((0.5, 0.35))
        driver.execute_script((ROOT / "benchmarks/latency_probe.js").read_text("utf-8"))
        driver.execute_script(
            """window.counts = [];
            const channel = new BroadcastChannel("samples");
            const sample = () => counts.push([document.hidden, probe.ticks]) === 2 && channel.postMessage("done");
            document.onvisibilitychange = () => document.hidden && [3000, 7000].map(ms => setTimeout(sample, ms));
            document.querySelector('#action-next').click();"""
        )
        game.wait_until("document.querySelector('#action-skip')")
        game_window = driver.current_window_handle
        driver.switch_to.new_window("tab")
        driver.get(f"{server.url}icon-192.png")
        driver.execute_async_script("new BroadcastChannel('samples').onmessage = () => arguments[0]()")
        driver.switch_to.window(game_window)
        first_sample, second_sample = game.evaluate("counts")
        assert first_sample == second_sample
        assert first_sample[0]
        game.wait_until(f"probe.ticks > {second_sample[1]}")
