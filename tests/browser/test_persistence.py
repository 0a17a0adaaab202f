"""Saved work when storage fails, when two tabs are open, and when Python crashes."""

import pytest

from pylab.page_messages import PAGE_MESSAGES
from tests.browser.browser_driver import BrowserDriver

BLOCK_STORAGE = "IDBFactory.prototype.open = () => { throw new DOMException('Not allowed', 'SecurityError') };"
SIMULATE_QUOTA = """
const put = IDBObjectStore.prototype.put;
IDBObjectStore.prototype.put = function (...record) {
  if (sessionStorage.full) throw new DOMException('No room', 'QuotaExceededError');
  return put.apply(this, record);
};"""
CRASH_ON_SIDEBAR = """
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (request, transfer) {
  post.call(this, request.inputs?.includes('"dad"') ? { ...request, inputs: 'not JSON' } : request, transfer);
};"""


def start_lesson(tab, server, *scripts):
    for script in scripts:
        tab.context.add_init_script(script)
    tab.open(f"{server.url}#pasture/bet-one")
    tab.press("answer-yes")
    return tab.get_text()


def advance_one_step(tab):
    tab.tap(0.5, 0.35)
    tab.press("next")


def test_blocked_storage_shows_banner_and_crash_loses_nothing(tab, server):
    speech = start_lesson(tab, server, BLOCK_STORAGE, CRASH_ON_SIDEBAR)
    assert tab.get_text("#banners") == PAGE_MESSAGES["unsaved"]
    assert (tab.find_overflow(), tab.find_accessibility_violations()) == ([], [])
    tab.press("dad")
    assert tab.get_text() == speech


@pytest.mark.extended
def test_full_storage_shows_banner_and_later_save_writes_everything(tab, server):
    speech = start_lesson(tab, server, SIMULATE_QUOTA)
    tab.page.evaluate("sessionStorage.full = 'yes'")
    tab.reload()
    assert tab.get_text() == speech
    tab.press("mute")
    assert tab.get_text("#banners") == PAGE_MESSAGES["unsaved"]
    tab.page.evaluate("sessionStorage.clear()")
    advance_one_step(tab)
    speech = tab.get_text()
    assert tab.get_text("#banners") == ""
    tab.reload()
    assert (tab.get_text(), tab.page.get_attribute("#action-mute", "aria-pressed")) == (speech, "true")


@pytest.mark.parametrize("has_locks", [True, pytest.param(False, marks=pytest.mark.extended)])
@pytest.mark.extended
def test_second_tab_takes_over_and_first_tab_cannot_write(tab, server, has_locks):
    speech = start_lesson(tab, server, *([] if has_locks else ["delete Navigator.prototype.locks"]))
    second_tab = BrowserDriver(tab.context)
    second_tab.open(server.url)
    assert second_tab.get_text() == speech
    advance_one_step(second_tab)
    if not has_locks:
        tab.press("mute", wait=False)
    assert tab.get_error_message() == PAGE_MESSAGES["other-tab"]
    tab.press_error_button()
    assert tab.get_text() == second_tab.get_text() != speech
    assert not has_locks or second_tab.get_error_message() == PAGE_MESSAGES["other-tab"]


@pytest.mark.extended
def test_repeated_crashes_restart_then_enter_safe_mode_then_stop(tab, server):
    speech = start_lesson(tab, server, CRASH_ON_SIDEBAR)
    tab.page.evaluate("performance.now = () => 1")  # Keeps the crashes inside one crash window.
    tab.press("dad")
    assert (tab.get_text(), tab.get_text("#banners")) == (speech, PAGE_MESSAGES["restarted"])
    tab.press("dad")
    assert tab.page.locator("#game.in-world").count() == 1
    tab.press("talk")
    assert tab.get_text() == speech
    tab.press("dad", wait=False)
    assert tab.get_error_message() == PAGE_MESSAGES["crashed"]
    assert "JSONDecodeError" in tab.get_text("#error-cause")
    tab.press_error_button()
    assert tab.get_text() == speech
