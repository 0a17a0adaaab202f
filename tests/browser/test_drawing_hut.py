import json
import re

import pytest

from pylab.cli.main import main
from pylab.lab.doodles.ndjson import format_classes
from tests.sample_drawings import generate_classes, generate_strokes


def draw_shape(game, shape_name, seed):
    for stroke in generate_strokes(shape_name, seed):
        game.draw_stroke([[x / 255, y / 255] for x, y in stroke])


def get_pile_sizes(game):
    return list(map(int, game.page.locator(".pile-count").all_text_contents()))


def test_drawn_set_is_learned_corrected_kept_and_matches_terminal(open_game, tmp_path, capsys):
    game = open_game("drawing-hut/studio", size="phone", input_device="touch")
    game.press("idea-fish", "idea-house")
    for seed in range(6):
        draw_shape(game, "zigzag" if seed < 3 else "house", seed)
        game.press("done")
    draw_shape(game, "house", 7)
    assert "House" in game.get_text()
    assert game.find_overflow() == []

    game.press("clear")
    draw_shape(game, "star", 8)
    correct_label = int("Fish" in game.get_text())
    game.press(f"pile-{correct_label}")
    assert "I learned again" in game.get_text()

    game.reload()
    game.wait_until_idle()
    assert get_pile_sizes(game) == [4 - correct_label, 3 + correct_label]
    test_classes, guesses = generate_classes(["star", "zigzag", "left-arrow"], 1, first_seed=9), []
    for shape_name in test_classes:
        draw_shape(game, shape_name, 9)
        guesses += re.findall("Fish|House", game.get_text())
        game.press("clear")
    assert guesses[:2] == [("Fish", "House")[correct_label], "Fish"]

    game.press("more", "sets")
    with game.page.expect_download() as download:
        game.press("export-set")
    (tmp_path / "test").write_text(format_classes(test_classes), "utf-8")
    main(["doodles", str(download.value.path()), "--test", str(tmp_path / "test"), "--json"])
    assert json.loads(capsys.readouterr().out)["guesses"] == guesses


@pytest.mark.extended
def test_ink_and_guess_show_before_stroke_ends_and_keyboard_keeps_focus_on_pad(open_game):
    game = open_game("drawing-hut/studio")
    game.press("sets")
    content = format_classes(generate_classes(["sun", "fish"], 2)).encode()
    game.page.set_input_files("#action-import-set", {"name": "set.ndjson", "mimeType": "text/plain", "buffer": content})
    game.page.locator("#action-quiz").wait_for()
    game.wait_until_idle()
    box, page = game.page.locator("#ink-pad").bounding_box(), game.page
    page.mouse.move(box["x"] + 20, box["y"] + 20)
    page.mouse.down()
    page.mouse.move(box["x"] + 200, box["y"] + 100, steps=4)
    assert page.locator("#ink-preview polyline").bounding_box()["width"] >= 180
    page.wait_for_timeout(300)
    page.mouse.move(box["x"] + 100, box["y"] + 200)
    page.locator(".thought").wait_for()
    assert page.locator("#ink-preview polyline").count() == 1
    page.mouse.up()
    game.wait_until_idle()
    assert page.locator("#ink-preview polyline").count() == 0

    game.tab_to("#ink-pad")
    for key in ("Space", "ArrowUp", "Space", "Space", "ArrowLeft", "Space"):
        page.keyboard.press(key)
        game.wait_until_idle()
    assert "3 lines" in page.get_attribute("#ink-pad", "aria-label")
    assert page.locator(".pad-cursor").is_visible()
