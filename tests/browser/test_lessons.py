"""Plays every lesson on the map to its reward in the browser, checking the layout and accessibility of each screen."""

import pytest

from pylab.i18n import set_catalog
from pylab.lessons import load_places
from pylab.world.tile_map import load_world
from tests.headless_driver import HeadlessDriver
from tests.lessons.walks import load_walk

PLACES = {place.id: place for place in load_places(load_world()) if place.reward}
SETUPS = {
    "phone-touch": {"size": "phone", "input_device": "touch"},
    "laptop-keyboard": {"input_device": "keyboard"},
}
CASES = [
    pytest.param(place_id, name, marks=[] if (place_id, name) == ("pasture", "phone-touch") else pytest.mark.extended)
    for place_id in PLACES
    for name in SETUPS
]


@pytest.mark.parametrize(("place_id", "setup_name"), CASES)
def test_walk_reaches_reward_without_overflow(open_game, place_id, setup_name):
    game = open_game(place_id, reduced_motion="reduce", **SETUPS[setup_name])
    game.press("talk")
    problems = {}
    for action in load_walk(place_id, uses_keyboard=game.input_device == "keyboard"):
        if is_new_screen := (speech := game.get_text()) not in problems:
            problems[speech] = game.find_overflow()
            problems[speech] += game.find_accessibility_violations() if setup_name == "phone-touch" else []
        if (
            is_new_screen
            and game.input_device == "keyboard"
            and str(action).startswith("answer-")
            and not game.page.locator(".tried").count()
        ):
            assert game.page.evaluate("document.activeElement.id") == "speech-text", speech
        game.perform(action)
    game.reload()
    assert game.page.locator(f"#board use[href='#s-{PLACES[place_id].reward.sprite}']").count()
    assert {speech: found for speech, found in problems.items() if found} == {}


SIZES = [(360, 640), (640, 360), (900, 640), (768, 1024), (1366, 600)]
_SHOW_SCREEN = """updates => {
  document.getElementById("game").className = updates.layout;
  for (const id of ["toolbar", "board", "score", "conversation"]) document.getElementById(id).innerHTML = updates[id];
}"""


def collect_screens(place_id, language):
    """Return the page's regions for each speech of the walk, and of the step after the reward."""
    driver, screens = HeadlessDriver(place_id, languages=[language]), {}
    for action in ["talk", *load_walk(place_id), "next"]:
        driver.perform(action)
        screens.setdefault((driver.step_id, driver.speech), driver.updates | {"scene": None})
    set_catalog(None)
    return screens


@pytest.mark.extended
@pytest.mark.parametrize("place_id", PLACES)
def test_every_screen_fits_at_each_size_in_both_languages(open_game, place_id):
    """The screens are rendered headlessly and put into one page, which is much quicker than playing each size."""
    game, overflows = open_game(), []
    screens = collect_screens(place_id, "en") | collect_screens(place_id, "es")
    game.wait_until_idle()
    for width, height in SIZES:
        game.page.set_viewport_size({"width": width, "height": height})
        for (step_id, speech), updates in screens.items():
            game.page.evaluate(_SHOW_SCREEN, updates)
            overflows += [f"{width}x{height} {step_id} {selector}: {speech}" for selector in game.find_overflow()]
    assert not overflows, "\n".join(overflows)
