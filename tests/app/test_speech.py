"""Reading aloud."""

from tests.headless_driver import HeadlessDriver


def test_speech_starts_on_tap_follows_steps_and_stops_under_dialog():
    driver = HeadlessDriver("pasture/bet-one")
    assert "read" not in driver.action_names
    driver.tick(0, {"voices": ["fr-FR", "en-GB"]})
    assert not driver.effects
    driver.press("read")
    assert driver.get_last_effect("speak")["text"] == f"{driver.speech} Yes. No."
    driver.press("answer-no")
    assert driver.get_last_effect("speak")["text"] == driver.speech
    driver.press("menu")
    assert driver.get_last_effect("speak")["text"] == ""
