"""Random clicks and keys in every lesson."""

import math
import random
import time

import pytest

from pylab.world.tile_map import load_world

INPUT_COUNT = 2000
KEYS = ["Tab", "Enter", "Space", "Escape", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "e", "7", "<"]
LIST_CLICK_TARGETS = """() => [...(document.querySelector('dialog[open]') ?? document).querySelectorAll(
  '[data-action]:not(select, [type=file], #action-leave, #action-explore),' +
  '[data-autofocus], summary, [data-direction]')]
  .flatMap(control => Array(control.closest('#toolbar') ? 1 : 4).fill(control.getBoundingClientRect()))
  .filter(box => box.width > 2 && box.top >= 0 && box.bottom <= innerHeight)
  .map(box => [box.x + box.width / 2, box.y + box.height / 2])"""


@pytest.mark.extended
def test_random_input_causes_no_error_or_quarantined_record(open_game):
    game, rng, place_ids = open_game(size=(900, 560)), random.Random(1), list(load_world().hosts)
    page = game.page
    page.evaluate("() => { window.print = () => {} }")
    page.on("filechooser", lambda chooser: chooser.set_files([]))
    for place_id in place_ids:
        page.evaluate("link => { location.hash = link }", place_id)
        game.wait_until(f"document.querySelector('#action-talk, .lesson-{place_id}') !== null")
        page.keyboard.press("e")
        for _ in range(math.ceil(INPUT_COUNT / len(place_ids))):
            sample = rng.random()
            if sample < 0.35 and (targets := page.evaluate(LIST_CLICK_TARGETS)):
                page.mouse.click(*rng.choice(targets))
            elif sample < 0.45:
                page.mouse.click(rng.uniform(0, 560), rng.uniform(60, 560))
            else:
                page.keyboard.press(rng.choice(KEYS))
        assert not page.evaluate("document.body.dataset.error")
    page.evaluate("link => { location.hash = link }", place_ids[0])
    game.wait_until("document.querySelector('.in-world') && !document.querySelector('dialog[open]')")
    game.wait_until_idle()
    game.reload()
    game.press("menu", "backup")
    page.locator("#action-save-backup").wait_for()
    assert page.locator("#action-fetch-aside").count() == 0


def test_second_click_of_double_click_is_ignored_on_new_turn(open_game):
    game = open_game("pasture/bet-one")
    game.press("answer-yes")
    box, session = game.page.locator("#action-mute").bounding_box(), game.context.new_cdp_session(game.page)
    position, start_time = {"x": box["x"] + 10, "y": box["y"] + 10}, time.time()

    def click(click_count, timestamp):
        """Explicit timestamps keep the two clicks 220 ms apart on a slow machine."""
        for event_type in ("mousePressed", "mouseReleased"):
            event = {"type": event_type, "button": "left", "clickCount": click_count, "timestamp": timestamp}
            session.send("Input.dispatchMouseEvent", event | position)

    # Moves the game to another turn between the two clicks, while the same button stays under the pointer.
    click(1, start_time)
    game.page.evaluate("location.hash = 'pasture/unplugged'")
    game.page.locator("#speech-text", has_text="toys").wait_for()
    click(2, start_time + 0.22)
    game.wait_until_idle()
    assert game.page.get_attribute("#action-mute", "aria-pressed") == "true"
