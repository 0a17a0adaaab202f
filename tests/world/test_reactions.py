import pytest

from tests.headless_driver import HeadlessDriver


@pytest.mark.parametrize(
    ("point", "expected_text", "expected_sound"),
    [
        ((11.5, 31.5), "Baa!", "sheep"),
        ((5.5, 14.2), "Tweet!", "tweet"),
        ((35.5, 16.5), "Splash!", "splash"),
        ((23.5, 17.5), "Nobody is home!", "knock"),
    ],
)
def test_tap_on_scenery_shows_reaction_and_plays_sound(point, expected_text, expected_sound):
    driver = HeadlessDriver()
    driver.tap(*point)
    assert driver.updates["scene"]["reaction"]["text"] == expected_text
    assert driver.get_last_effect("sound")["sound"] == expected_sound
    driver.tap(23.5, 21.5)
    assert driver.updates["scene"]["reaction"] is None


def test_world_offers_reading_aloud_only_with_voice():
    driver = HeadlessDriver()
    assert "read-to-me" not in driver.action_names
    driver.tick(0, {"voices": ["en-GB"]})
    driver.press("read-to-me")
    assert driver.get_last_effect("speak")["text"].startswith("Follow the arrow")
    assert "read-to-me" not in driver.action_names
