"""Drives the built game in Chromium with real key, mouse and touch events."""

import math
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path

from playwright.sync_api import Error, sync_playwright

from tools.bootstrap import ROOT

VIEWPORT_SIZES = {"phone": (360, 640), "tablet": (820, 1100), "laptop": (1366, 600)}
IS_IDLE = "document.body.dataset.busy === 'false'"
IS_PLAYABLE = "performance.getEntriesByName('playable').length"
_POLL_INTERVAL_MS = 25
_DOUBLE_TAP_MS, _DOUBLE_TAP_PX = 380, 30


def find_chromium():
    """Return the path of the system's Chromium, or None to use Playwright's."""
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


@contextmanager
def launch_chromium():
    with sync_playwright() as playwright:
        executable_path = find_chromium()
        if not executable_path and not Path(playwright.chromium.executable_path).exists():
            subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
        browser = playwright.chromium.launch(executable_path=executable_path)
        yield browser
        browser.close()


def create_context(browser, size, **options):
    """Return a new browser profile. `size` is a key of `VIEWPORT_SIZES`, or (width, height)."""
    width, height = VIEWPORT_SIZES.get(size, size)
    context = browser.new_context(viewport={"width": width, "height": height}, **options)
    context.set_default_timeout(30_000)
    return context


class BrowserDriver:
    """Drives one tab. `input_device` is "mouse", "touch" or "keyboard"."""

    def __init__(self, context, input_device="mouse"):
        self.context, self.page, self.input_device = context, context.new_page(), input_device
        self.url, self.errors, self._last_tap = "", [], (0, 0)
        self._last_tap_time = 0.0

    @classmethod
    def start(cls, browser, url, link="", size="laptop", input_device="mouse", **options):
        """Open `link` in a new profile. Console errors and requests outside `url` are collected in `errors`."""
        driver = cls(create_context(browser, size, has_touch=input_device == "touch", **options), input_device)
        driver.url = url
        driver.context.on("request", driver._check_request)
        driver.page.on("console", lambda message: message.type == "error" and driver.errors.append(message.text))
        driver.page.on("pageerror", lambda error: driver.errors.append(str(error)))
        driver.open(f"{url}#{link}")
        return driver

    def _check_request(self, request):
        if not request.url.startswith((self.url, "data:", "blob:")):
            self.errors.append(f"request to {request.url}")

    def open(self, url):
        self.page.goto(url)
        self.wait_until_playable()

    def reload(self):
        self.page.reload()
        self.wait_until_playable()

    def wait_until(self, expression, timeout_seconds=90):
        """Poll `expression`, across reloads. Playwright's own waiting needs `eval`, which the page's policy forbids."""
        deadline = time.monotonic() + timeout_seconds
        while time.monotonic() < deadline:
            try:
                if self.page.evaluate(expression):
                    return
            except Error as error:
                if "context was destroyed" not in error.message:
                    raise
            assert not self.errors, self.errors
            self.page.wait_for_timeout(_POLL_INTERVAL_MS)
        raise TimeoutError(f"{expression} was still false after {timeout_seconds} s")

    def wait_until_playable(self):
        self.wait_until(IS_PLAYABLE)

    def wait_until_idle(self):
        self.wait_until(IS_IDLE)

    def wait_for_frames(self, frame_count):
        self.page.evaluate("async count => { while (count--) await new Promise(requestAnimationFrame) }", frame_count)

    def tab_to(self, selector):
        self.page.locator(selector).wait_for()
        for _ in range(120):
            if self.page.evaluate("selector => document.activeElement.matches(selector)", selector):
                return
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never focuses {selector}")

    def press(self, *action_names, wait=True):
        for name in action_names:
            selector = f"[data-action='{name}']"
            if self.input_device == "keyboard":
                self.tab_to(selector)
                self.page.keyboard.press("Enter")
            else:
                self._tap_control(selector)
            if wait:
                self.wait_until_idle()

    def _avoid_double_tap(self, point):
        """Wait until a tap at `point` is not the second of a double tap."""
        previous_point, self._last_tap = self._last_tap, point
        if math.dist(previous_point, point) < _DOUBLE_TAP_PX:
            self.page.wait_for_timeout(max(0, _DOUBLE_TAP_MS - 1000 * (time.monotonic() - self._last_tap_time)))

    def _tap_control(self, selector):
        """Tap or click the control on the side that is further from the previous tap."""
        control = self.page.locator(selector).first
        control.scroll_into_view_if_needed()
        box = control.bounding_box()
        x = max((0.25 * box["width"], 0.75 * box["width"]), key=lambda x: abs(box["x"] + x - self._last_tap[0]))
        self._avoid_double_tap((box["x"] + x, box["y"] + box["height"] / 2))
        (control.tap if self.input_device == "touch" else control.click)(position={"x": x, "y": box["height"] / 2})
        self._last_tap_time = time.monotonic()

    def perform(self, action):
        """Perform one walk entry: an action name, an arrow key, a point or a stroke. Any playback is skipped."""
        if isinstance(action[0], list):
            return self._draw_with_keyboard(action) if self.input_device == "keyboard" else self.draw_stroke(action)
        if not isinstance(action, str):
            return self._tap_with_keyboard(*action) if self.input_device == "keyboard" else self.tap(*action)
        if action.startswith("Arrow"):
            self.tab_to("#canvas")
            self.page.keyboard.press(action)
            return self.wait_until_idle()
        self.press(action, wait=False)
        self.wait_until(f"{IS_IDLE} || document.querySelector('#action-skip') !== null")
        if self.page.evaluate(f"document.querySelector('#action-skip')?.click() ?? !({IS_IDLE})"):
            self.wait_until("!document.querySelector('#action-skip, #action-stop')")
        return None

    def _tap_with_keyboard(self, x, y):
        """Move the keyboard cursor to the field's corner and then to (x, y), and activate it."""
        self.tab_to("#canvas")
        moves = ["Left"] * 19 + ["Down"] * 19 + ["Right"] * round(20 * x - 1) + ["Up"] * round(20 * y - 1)
        for key in [*(f"Arrow{move}" for move in moves), "Space"]:
            self.page.keyboard.press(key)
        self.wait_until_idle()

    def draw_stroke(self, points):
        """Draw through `points`, which are fractions of the drawing pad, with real mouse or touch events."""
        box = self.page.locator("#ink-preview").bounding_box()
        start, *rest = [(box["x"] + x * box["width"], box["y"] + y * box["height"]) for x, y in points]
        self._avoid_double_tap(start)
        if self.input_device == "touch":
            session = self.context.new_cdp_session(self.page)
            for phase, (x, y) in [("touchStart", start), *(("touchMove", point) for point in rest)]:
                session.send("Input.dispatchTouchEvent", {"type": phase, "touchPoints": [{"x": x, "y": y}]})
            session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
            session.detach()
        else:
            self.page.mouse.move(*start)
            self.page.mouse.down()
            for point in rest:
                self.page.mouse.move(*point)
            self.page.mouse.up()
        self._last_tap_time = time.monotonic()
        self.wait_until_idle()

    def _draw_with_keyboard(self, points):
        """Draw a straight line between each two of `points`, on the keyboard cursor's grid of sixteenths."""
        self.tab_to("#ink-pad")
        self.wait_until_idle()
        cursor = self.page.locator(".pad-cursor circle")
        column, row = (int(cursor.get_attribute(name)) // 16 for name in ("cx", "cy"))
        for x, y in (point for segment in pairwise(points) for point in segment):
            dx, dy = round(16 * x) - column, round(16 * y) - row
            for key in ["ArrowRight"] * dx + ["ArrowLeft"] * -dx + ["ArrowDown"] * dy + ["ArrowUp"] * -dy + ["Space"]:
                self.page.keyboard.press(key)
            column, row = column + dx, row + dy
        self.wait_until_idle()

    def to_page_point(self, x, y, margin=0.05):
        """Convert a point of the unit square to page coordinates."""
        box = self.page.locator("#canvas").bounding_box()
        size = min(box["width"], box["height"]) / (1 + 2 * margin)
        return box["x"] + box["width"] / 2 + (x - 0.5) * size, box["y"] + box["height"] / 2 - (y - 0.5) * size

    def tap(self, x, y, margin=0.05):
        tap = self.page.touchscreen.tap if self.input_device == "touch" else self.page.mouse.click
        point = self.to_page_point(x, y, margin)
        self._avoid_double_tap(point)
        tap(*point)
        self._last_tap_time = time.monotonic()
        self.wait_until_idle()

    def drag(self, start, end):
        self.page.mouse.move(*self.to_page_point(*start))
        self.page.mouse.down()
        self.page.mouse.move(*self.to_page_point(*end), steps=6)
        self.page.mouse.up()
        self.wait_until_idle()

    def get_text(self, selector="#speech-text"):
        return " ".join(self.page.locator(selector).text_content().split())

    def get_error_message(self):
        """Wait for the error dialog, and return its message."""
        self.page.locator("#error-dialog[open]").wait_for()
        return self.get_text("#error-message")

    def press_error_button(self):
        with self.page.expect_navigation():
            self.page.click("#error-button")
        self.wait_until_playable()

    def find_overflow(self):
        """Return the selectors of the containers that would need scrolling."""
        return self.page.evaluate(
            """() => ['html', 'main', '#game:not(.has-workspace) #board'].filter(selector => {
              const box = document.querySelector(selector);
              return box && (box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1);
            })"""
        )

    def find_accessibility_violations(self):
        """Return (rule, HTML) for each WCAG 2.2 AA violation that axe finds."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
        tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
        results = self.page.evaluate(
            "tags => axe.run({runOnly: tags, resultTypes: ['violations'], preload: false})"
            ".then(({violations}) => violations)",
            tags,
        )
        return [(rule["id"], node["html"][:160]) for rule in results for node in rule["nodes"]]

    def save_screenshot(self, path):
        self.wait_for_frames(20)
        self.page.screenshot(path=path)
