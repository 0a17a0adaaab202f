import re

import pytest

from pylab.ui.widgets.links import get_public_url
from tests.headless_driver import HeadlessDriver
from tests.lessons.workshop.walk import place_strip

FILE_URL = "file:///C:/Users/Ana%20Ruiz/Downloads/craftlab.html"


@pytest.mark.parametrize(
    ("page_url", "expected"),
    [
        ("https://example.org/class/4b/", "https://example.org/class/4b/"),
        ("https://ana:secret@example.org:8443/index.html?pupil=ana#home", "https://example.org:8443/index.html"),
        ("http://192.168.1.5:8000/?next=/a", "http://192.168.1.5:8000/"),
        ("https://127.example.org/", "https://127.example.org/"),
        (FILE_URL, ""),
        ("file://server/ana/craftlab.html", ""),
        ("content://media/external/ana/12", ""),
        ("blob:https://example.org/1234", ""),
        ("http://127.0.0.1:8743/", ""),
        ("http://game.localhost/", ""),
        ("http://[::1]:8743/", ""),
        ("", ""),
    ],
)
def test_get_public_url_keeps_only_address_of_hosted_game(page_url, expected):
    assert get_public_url(page_url) == expected


def paste_code(driver, code):
    driver.press("menu", "paste-code")
    driver.press("code", value=code)
    driver.press("open-code")


def test_share_code_from_file_has_no_path_and_opens_in_another_game():
    sender = HeadlessDriver("workshop/make", base_url=FILE_URL)
    place_strip(sender)
    animal_count = len([item for item in sender.get_items("sprite") if item["name"] in ("sheep", "zombie")])
    sender.press("share", "copy")
    code = sender.get_last_effect("copy")["text"]
    assert re.fullmatch(r"#workshop/[\w-]+", code)
    assert "Ana" not in sender.updates["dialog"]
    assert "Copied" not in sender.get_text("dialog")

    recipient = HeadlessDriver()
    paste_code(recipient, f" {code[:12]}\n{code[12:]} ")
    assert recipient.runner.place.id == "workshop"
    assert len([item for item in recipient.get_items("sprite") if item["name"] in ("sheep", "zombie")]) == animal_count


def test_class_code_from_file_has_no_path_and_starts_assignment():
    teacher = HeadlessDriver(base_url=FILE_URL)
    teacher.press("menu", "guide", "copy-link")
    assert teacher.get_last_effect("copy")["text"] == "#class/pasture"
    pupil = HeadlessDriver()
    paste_code(pupil, "#class/pasture")
    pupil.press("menu")
    assert (pupil.runner.place.id, "class-card" in pupil.action_names) == ("pasture", True)


@pytest.mark.parametrize("code", ["", "hello", "#moon/1-abc", "#class/moon"])
def test_paste_code_rejects_invalid_code_and_stays_open(code):
    driver = HeadlessDriver("pasture/bet-one")
    paste_code(driver, code)
    assert "is not whole" in driver.get_text("dialog")
    assert driver.runner.place.id == "pasture"
