from itertools import takewhile

import pytest

from tests.headless_driver import HeadlessDriver
from tests.lessons.pasture.walk import CHAPTERS
from tests.lessons.walks import record_actions


def test_spawn_point_leads_to_first_exercise_by_keyboard(open_game):
    game = open_game(input_device="keyboard")
    assert game.page.evaluate("document.activeElement.id") == "action-walk"
    for key in ("Enter", "e"):
        game.page.keyboard.press(key)
        game.wait_until_idle()
    assert "Golem" in game.get_text("#conversation")
    assert not game.page.locator("#action-talk").count()


def open_step(open_game, step_id, **options):
    """Play River Valley from its link until `step_id`."""
    game = open_game("pasture/bet-one", **options)
    entries = record_actions(HeadlessDriver("pasture/bet-one"), CHAPTERS["bet-one"])
    for _step_id, action, _records in takewhile(lambda entry: entry[0] != step_id, entries):
        game.perform(action)
    return game


@pytest.mark.extended
def test_string_follows_mouse_drag(open_game):
    game = open_step(open_game, "one-string")
    game.drag((0.23, 0.62), (0.5, 0.95))
    game.drag((0.5, 0.5), (0.3, 0.5))
    assert "Sheep safe: 3/3, Zombies blocked: 3/6" in game.get_text("#score")


@pytest.mark.extended
def test_timeline_inspector_notes_and_notebook_follow_run(open_game):
    game = open_step(open_game, "two-neurons")
    for action in ("train", "dad"):
        game.perform(action)
    game.page.locator("#action-scrub").fill("284")
    game.wait_until_idle()
    game.press("step-on")
    assert "Sheep safe: 1/3" in game.get_text("#score")
    assert "Loss at step 285" in game.get_text("#sidebar")
    game.press("speed", "speed", "play")
    assert game.find_accessibility_violations() == []

    game.press("tab-brain")
    game.tap(0.5, 0.5)
    assert "That means: sheep" in game.get_text("#sidebar")
    game.press("fence-2")
    assert "Zombies blocked: 3/6" in game.get_text("#score")
    game.press("fence-2", "night-test")
    assert "Night test" in game.get_text("#score")
    game.press("room")
    assert "boss's room" in game.page.get_attribute("#canvas", "aria-label")
    assert game.find_accessibility_violations() == []

    game.press("tab-notes")
    game.page.locator("#action-notes").press_sequentially("We saw <b>wasd</b>!")
    game.wait_until_idle()
    game.reload()
    assert game.page.input_value("#action-notes") == "We saw <b>wasd</b>!"
    game.press("menu", "notebook")
    assert game.find_accessibility_violations() == []
    game.press("page-1")
    assert "Sheep safe: 0/3" in game.get_text("#score")


@pytest.mark.extended
def test_rotation_and_reload_during_playback_keep_run(open_game):
    game = open_step(open_game, "one-string", size=(320, 568), input_device="touch")
    game.tap(0.5, 0.35)
    game.press("next", wait=False)
    game.page.locator("#action-skip").wait_for()
    game.page.set_viewport_size({"width": 640, "height": 360})
    assert game.page.locator("#canvas").bounding_box()["height"] > 280
    game.reload()
    game.wait_until_idle()
    assert "6 out of 9" in game.get_text()
    assert game.find_overflow() == []


_SCRUB = """async slider => {
  const pictures = new Set();
  for (let frame = 0; frame < 40; frame++) {
    Object.assign(slider, { value: frame % 7 }).dispatchEvent(new Event("input", { bubbles: true }));
    await new Promise(requestAnimationFrame);
    pictures.add(document.querySelector("#canvas").toDataURL());
  }
  return pictures.size;
}"""


@pytest.mark.extended
def test_canvas_follows_slider_on_throttled_page(open_game):
    game = open_step(open_game, "one-neuron", size=(360, 640))
    game.press("dad")
    game.context.new_cdp_session(game.page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    assert game.page.locator("#action-scrub").evaluate(_SCRUB) >= 5


@pytest.mark.parametrize(("size", "top"), [("phone", 0.44 * 640), ((640, 360), 0)])
@pytest.mark.extended
def test_sidebar_below_fold_scrolls_up_to_field(open_game, size, top):
    game = open_game("pasture/bet-one", size=size)
    game.press("dad")
    assert game.page.locator("#sidebar").bounding_box()["y"] == pytest.approx(top, abs=1)
