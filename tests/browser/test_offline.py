"""The offline copy, and updates from one version to the next."""

import json
import re
import shutil

import pytest

from tests.browser.browser_driver import IS_PLAYABLE
from tools.packs import PACK_SUFFIX
from tools.site import GENERATED_DIRECTORY, SITE_DIRECTORY, write_service_worker
from tools.static_server import simulate_outage

READY = "Ready for offline play."
CHECK_FOR_UPDATE = (
    "navigator.serviceWorker.getRegistration().then(registration => registration.update()).then(() => {})"
)
GET_UPDATE_STATE = """navigator.serviceWorker.getRegistration()
  .then(({ installing, waiting }) => installing ? 'installing' : waiting ? 'waiting' : 'none')"""
CLEAR_CACHES = "caches.keys().then(names => Promise.all(names.map(name => caches.delete(name))))"


@pytest.fixture
def next_version(tmp_path):
    """A copy of the site with a different entry script."""
    bundles = json.loads((GENERATED_DIRECTORY / "bundles.json").read_bytes())
    site, main = shutil.copytree(SITE_DIRECTORY, tmp_path / "site"), bundles["site"]["main"]
    (site / "main-next.js").write_bytes((site / main).read_bytes() + b";window.version = 2")
    (site / "index.html").write_bytes((site / "index.html").read_bytes().replace(main.encode(), b"main-next.js"))
    for name in (main, "offline.js", "craftlab.html"):
        (site / name).unlink()
    write_service_worker(site, bundles["service_worker"], "main-next.js")
    return site


def wait_for_offline_status(tab, text):
    tab.press("menu")
    tab.page.locator("#offline-status", has_text=re.compile(f"^{text}")).wait_for()
    tab.press("close")


def go_offline(server, tab):
    server.intercept = simulate_outage
    tab.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
    tab.context.set_offline(True)


def test_cleared_cache_refills_and_whole_game_then_works_offline(server, tab):
    tab.open(f"{server.url}#pasture/bet-one")
    tab.press("answer-yes")
    speech = tab.get_text()
    wait_for_offline_status(tab, READY)
    errors = tab.context.new_cdp_session(tab.page).send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}

    tab.page.evaluate(CLEAR_CACHES)
    tab.reload()
    wait_for_offline_status(tab, READY)

    go_offline(server, tab)
    tab.open(f"{server.url}?from=home-screen")
    assert tab.get_text() == speech
    wait_for_offline_status(tab, READY)
    names = [path.name for path in SITE_DIRECTORY.iterdir() if path.name not in ("offline.js", "craftlab.html")]
    assert all(tab.page.evaluate("names => Promise.all(names.map(async name => (await fetch(name)).ok))", names))
    tab.page.evaluate("location.hash = 'command-block/my_script'")
    tab.press("run")
    tab.page.locator("#output", has_text="Hello, sheep!").wait_for()


@pytest.mark.extended
def test_refused_pack_is_reported_and_refused_script_does_not_prevent_offline_play(server, tab):
    refused_patterns = ["library-", ".py"]

    def refuse(response):
        if any(pattern in response.filename for pattern in refused_patterns):
            response.status, response.headers["Cache-Control"] = 403, "no-store"

    server.intercept = refuse
    tab.open(f"{server.url}#pasture")
    wait_for_offline_status(tab, "Not ready for offline play. Some files could not be saved.")
    refused_patterns.remove("library-")
    tab.page.evaluate("dispatchEvent(new Event('online'))")
    wait_for_offline_status(tab, READY)
    go_offline(server, tab)
    tab.reload()
    tab.press("talk")
    assert tab.page.locator(".lesson-pasture").count() == 1


@pytest.mark.extended
def test_update_installs_atomically_waits_for_next_visit_and_keeps_saves(server, tab, next_version):
    tab.open(f"{server.url}#pasture")
    wait_for_offline_status(tab, READY)
    tab.reload()
    tab.press("talk")
    tab.page.evaluate("location.hash = 'pasture/bet-one'")

    def corrupt_entry_script(response):
        if response.filename == "main-next.js":
            response.body = response.body[:-1]

    server.directory, server.intercept = next_version, corrupt_entry_script
    tab.page.evaluate(CHECK_FOR_UPDATE)
    tab.wait_until(f"{GET_UPDATE_STATE}.then(state => state === 'none')")
    assert "main-next.js" in server.sent_filenames

    server.intercept = lambda _response: None
    server.transfers.clear()
    tab.page.evaluate(CHECK_FOR_UPDATE)
    tab.wait_until(f"{GET_UPDATE_STATE}.then(state => state === 'waiting')")
    assert not [name for name in server.sent_filenames if name.endswith(PACK_SUFFIX)], "unchanged packs stay cached"
    tab.press("answer-yes")
    speech = tab.get_text()
    assert tab.page.evaluate("window.version") is None

    server.intercept = simulate_outage
    tab.page.reload(wait_until="commit")
    tab.wait_until(f"window.version === 2 && {IS_PLAYABLE}")
    assert tab.get_text() == speech
