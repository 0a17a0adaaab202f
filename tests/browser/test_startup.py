"""The first visit, on correct and faulty hosts."""

import gzip
import re
from pathlib import Path
from threading import Event

import pytest

from pylab.page_messages import PAGE_MESSAGES
from tests.lessons.walks import load_walk
from tools.packs import PACK_SUFFIX
from tools.site import SITE_DIRECTORY

IIS_DEFAULT_SUFFIXES = {".html", ".js", ".css", ".woff2", ".png", ".txt", ".json", ".bin"}


def block_download(server, prefix):
    """Delay the files whose names start with `prefix`, until the returned event is set."""
    unblocked = Event()
    server.intercept = lambda response: response.filename.startswith(prefix) and unblocked.wait(60)
    return unblocked


@pytest.mark.extended
def test_loading_screen_shows_world_and_progress_before_python_arrives(server, tab):
    unblocked = block_download(server, "wasm-")
    tab.page.goto(server.url)
    tab.wait_until("performance.getEntriesByName('first-picture').length && progress.value > 0.03")
    assert tab.page.evaluate("progress.value") < 0.1
    assert tab.get_text() == PAGE_MESSAGES["starting"]
    tab.page.click("#loading-sheep button")
    assert tab.page.locator("#loading-sheep .flipped").count() == 1
    assert (tab.find_overflow(), tab.find_accessibility_violations()) == ([], [])
    unblocked.set()
    tab.wait_until_playable()
    assert tab.page.locator("#loading-sheep, #progress").count() == 0


def test_first_lesson_needs_under_5_mb_and_others_wait_for_deferred_pack(server, tab):
    unblocked = block_download(server, "deferred-")
    tab.open(f"{server.url}#pasture")
    for action in ("talk", *load_walk("pasture")[:2]):
        tab.perform(action)
    assert tab.get_text("#banners") == ""
    assert sum(transfer.byte_count for transfer in server.transfers) < 5_000_000
    assert not [name for name in server.sent_filenames if name.startswith(("offline", "library"))]

    tab.page.evaluate("location.hash = 'granary'")
    tab.page.locator(".in-world").wait_for()
    tab.wait_until_idle()
    assert tab.get_text("#banners") == ""

    tab.page.evaluate("location.hash = 'workshop/make'")
    tab.page.locator("#banner-downloading").wait_for()
    unblocked.set()
    tab.page.locator(".lesson-workshop").wait_for()
    assert tab.get_text("#banners") == ""
    tab.wait_until_idle()
    tab.reload()
    assert tab.page.locator(".lesson-workshop").count() == 1


def compress_and_mislabel(response):
    response.body, response.headers["Content-Encoding"] = gzip.compress(response.body, 0), "gzip"
    if response.filename.endswith(PACK_SUFFIX):
        response.headers["Content-Type"] = "text/html"


def detect_gzip_by_content(response):
    """As itch.io does."""
    if response.body.startswith(b"\x1f\x8b"):
        response.headers["Content-Encoding"] = "gzip"


def refuse_unknown_extensions(response):
    """As IIS does."""
    if Path(response.filename).suffix not in IIS_DEFAULT_SUFFIXES:
        response.status, response.body = 404, b""


@pytest.mark.parametrize(
    "intercept",
    [
        pytest.param(compress_and_mislabel, marks=pytest.mark.extended),
        detect_gzip_by_content,
        refuse_unknown_extensions,
    ],
)
@pytest.mark.extended
def test_game_starts_and_is_cached_on_unusual_host(server, tab, intercept):
    server.intercept = intercept
    tab.open(f"{server.url}index.html?from=portal#pasture")
    tab.press("talk", "menu")
    assert tab.page.locator(".lesson-pasture").count() == 1
    tab.page.locator("#offline-status", has_text=re.compile("^Ready for offline play")).wait_for()
    assert tab.page.evaluate("fetch(document.querySelector('[rel=manifest]').href).then(response => response.ok)")


def truncate_body(response):
    response.headers["Content-Length"], response.body = str(len(response.body)), response.body[:5000]


def replace_with_filter_page(response):
    response.body = b"<h1>This page is blocked</h1>"


def return_not_found(response):
    response.status, response.headers["Cache-Control"] = 404, "no-store"


@pytest.mark.parametrize(
    ("pattern", "fault"),
    [
        ("wasm-*", truncate_body),
        pytest.param("main-*.js", replace_with_filter_page, marks=pytest.mark.extended),
        pytest.param("game-*", replace_with_filter_page, marks=pytest.mark.extended),
        pytest.param("main-*.css", return_not_found, marks=pytest.mark.extended),
        pytest.param("worker-*", replace_with_filter_page, marks=pytest.mark.extended),
    ],
)
def test_failed_download_shows_error_and_retry_recovers(server, tab, pattern, fault):
    server.intercept = lambda response: Path(response.filename).match(pattern) and fault(response)
    tab.page.goto(f"{server.url}#pasture")
    assert tab.get_error_message() == PAGE_MESSAGES["download-failed"]
    assert pattern.partition("*")[0] in tab.get_text("#error-cause")
    tab.page.keyboard.press("Escape")
    assert tab.get_error_message() == PAGE_MESSAGES["download-failed"]
    assert fault is return_not_found or tab.find_accessibility_violations() == []
    server.intercept = lambda _response: None
    tab.press_error_button()
    tab.press("talk")
    assert tab.page.locator(".lesson-pasture").count() == 1


def append_to_worker(server, script):
    def intercept(response):
        if response.filename.startswith("worker-"):
            response.body += f";{script}".encode()

    server.intercept = intercept


@pytest.mark.extended
def test_python_startup_failure_shows_its_cause(server, tab):
    append_to_worker(server, "WebAssembly.instantiate = async () => { throw new RangeError('Out of memory') }")
    tab.page.goto(server.url)
    assert tab.get_error_message() == PAGE_MESSAGES["python-failed"]
    assert "Out of memory" in tab.get_text("#error-cause")


RECORD_TRAMPOLINE = """
self.usesWasmGcTrampoline = false;
WebAssembly.Instance = new Proxy(WebAssembly.Instance, { construct(Instance, options) {
  const instance = new Instance(...options);
  self.usesWasmGcTrampoline ||= 'trampoline_call' in instance.exports;
  return instance;
}})"""


@pytest.mark.parametrize(
    ("platform", "product", "expected"),
    [
        ("Macintosh; Intel Mac OS X 10_15_7", "Version/18.3", False),  # An iPad identifies itself as a Mac.
        ("iPhone; CPU iPhone OS 18_6 like Mac OS X", "Version/26.0 Mobile/15E148", True),
        pytest.param("iPhone; CPU iPhone OS 18_3 like Mac OS X", "CriOS/133.0", False, marks=pytest.mark.extended),
        pytest.param("X11; CrOS x86_64", "Chrome/133.0", True, marks=pytest.mark.extended),
    ],
)
@pytest.mark.extended
def test_wasm_gc_trampoline_is_disabled_only_on_webkit_before_26(server, open_game, platform, product, expected):
    append_to_worker(server, RECORD_TRAMPOLINE)
    user_agent = f"Mozilla/5.0 ({platform}) AppleWebKit/605.1.15 (KHTML, like Gecko) {product} Safari/605.1.15"
    game = open_game("pasture", user_agent=user_agent)
    game.press("talk")
    assert game.page.locator(".lesson-pasture").count() == 1
    assert game.page.workers[0].evaluate("usesWasmGcTrampoline") is expected


@pytest.mark.parametrize("script", ["delete window.DecompressionStream", "WebAssembly.validate = () => false"])
def test_unsupported_browser_shows_error_and_downloads_no_pack(server, tab, script):
    tab.page.add_init_script(script)
    tab.page.goto(server.url)
    assert tab.get_error_message() == PAGE_MESSAGES["unsupported-browser"]
    assert not [name for name in server.sent_filenames if name.endswith(PACK_SUFFIX)]


@pytest.mark.extended
def test_index_opened_from_disk_redirects_to_single_file_which_keeps_saves(tab):
    requested_urls = []
    tab.context.on("request", lambda request: requested_urls.append(request.url))
    tab.page.goto(f"{(SITE_DIRECTORY / 'index.html').as_uri()}#pasture")
    assert "craftlab.html" in tab.get_error_message()
    requested_urls.clear()
    tab.press_error_button()
    tab.press("talk")
    first_speech = tab.get_text()
    for action in load_walk("pasture")[:2]:
        tab.perform(action)
    speech = tab.get_text()
    tab.reload()
    assert tab.get_text() == speech != first_speech
    tab.page.evaluate("location.hash = 'workshop/make'")
    tab.page.locator(".lesson-workshop").wait_for()
    tab.press("menu")
    assert tab.get_text("#offline-status") == "Ready for offline play."
    tab.press("guide")
    assert tab.get_text("#dialog .link") == "#class/workshop"
    allowed_prefixes = ("data:", "blob:", (SITE_DIRECTORY / "craftlab.html").as_uri())
    assert [url for url in requested_urls if not url.startswith(allowed_prefixes)] == []
