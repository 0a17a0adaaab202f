"""Movement by keys and touch. The TALK button is present only near a host, so it reveals the player's position."""

from functools import partial

import pytest


def walk_away_from_host(game, start_input, end_input):
    """If `end_input` fails to release the direction, `wait_until_idle` times out."""
    game.page.evaluate("location.hash = 'pasture'")
    game.wait_until("!!document.querySelector('[data-action=talk]')")
    start_input()
    game.wait_until("!document.querySelector('[data-action=talk]')")
    end_input()
    game.wait_until_idle()


def test_pad_keys_and_taps_move_player_and_e_enters_lesson(open_game):
    game = open_game("pasture", size="phone", input_device="touch")
    page, devtools = game.page, game.context.new_cdp_session(game.page)

    def send_touch(phase, *points):
        devtools.send("Input.dispatchTouchEvent", {"type": phase, "touchPoints": [{"x": x, "y": y} for x, y in points]})

    def get_centre(selector):
        box = page.locator(selector).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    # The pad releases when the finger slides off it and lifts, and when the browser cancels the touch.
    press = partial(send_touch, "touchStart", get_centre(".pad-down"))
    walk_away_from_host(game, press, lambda: (send_touch("touchMove", (300, 300)), send_touch("touchEnd")))
    walk_away_from_host(game, press, partial(send_touch, "touchCancel"))
    assert page.evaluate("[visualViewport.scale, String(getSelection())]") == [1, ""]
    for key in ("ArrowDown", "a"):
        walk_away_from_host(game, partial(page.keyboard.down, key), partial(page.keyboard.up, key))
    x, y = get_centre("#canvas")
    walk_away_from_host(game, partial(page.touchscreen.tap, x + 140, y + 10), game.wait_until_idle)

    game.press("walk")
    assert (game.find_overflow(), game.find_accessibility_violations()) == ([], [])
    page.keyboard.press("e")
    page.locator("#game.lesson-pasture").wait_for()


@pytest.mark.extended
def test_world_animates_unless_motion_is_reduced(open_game):
    game = open_game(size="phone", reduced_motion="no-preference")
    snapshot = "document.querySelector('#canvas').toDataURL()"
    game.wait_until(f"(window.firstFrame ??= {snapshot}) !== {snapshot}")

    game = open_game(size="phone", reduced_motion="reduce")
    game.wait_for_frames(3)
    first_frame = game.page.evaluate(snapshot)
    game.page.evaluate("() => { document.querySelector('#canvas').getContext('2d').fillRect(0, 0, 9, 9) }")
    game.wait_until(f"(window.markedFrame ??= {snapshot}) !== {snapshot}")
    assert game.page.evaluate(snapshot) == first_frame
