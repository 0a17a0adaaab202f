import pytest

from tests.browser.browser_driver import BrowserDriver, create_context, launch_chromium
from tools.site import SITE_DIRECTORY
from tools.static_server import serve_directory


@pytest.fixture(scope="session")
def browser():
    with launch_chromium() as browser:
        yield browser


@pytest.fixture
def server():
    with serve_directory(SITE_DIRECTORY) as server:
        yield server


@pytest.fixture
def tab(browser):
    """A blank tab in a new profile, with service workers enabled. Console errors do not fail the test."""
    context = create_context(browser, "phone", reduced_motion="reduce")
    yield BrowserDriver(context)
    context.close()


@pytest.fixture
def open_game(browser, server):
    """A function that opens the game in a new profile. A console error or an external request fails the test."""
    drivers = []

    def start_driver(link="", **options):
        # Filling the offline cache and animating the canvas are slow, and have their own tests.
        defaults = {"service_workers": "block", "reduced_motion": "reduce"}
        drivers.append(BrowserDriver.start(browser, server.url, link, **defaults | options))
        return drivers[-1]

    yield start_driver
    for driver in drivers:
        driver.context.close()
    assert [error for driver in drivers for error in driver.errors] == []
