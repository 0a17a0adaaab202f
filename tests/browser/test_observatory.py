import pytest

from tests.lessons.observatory.walk import CHAPTERS

pytestmark = pytest.mark.extended


def test_sliders_work_by_keyboard_beside_parent_panel(open_game):
    game = open_game("observatory/one-neuron", input_device="keyboard")
    game.press("answer-giant", "next", "answer-slide", "dad")
    game.tab_to("#action-bias")
    for _ in range(4):
        game.page.keyboard.press("ArrowLeft")
        game.wait_until_idle()
    assert "Dwarfs right: 2/2" in game.get_text("#score")
    assert "0.5622" in game.get_text("#sidebar")
    assert (game.find_overflow(), game.find_accessibility_violations()) == ([], [])


def test_class_card_is_readable_in_night_theme(open_game):
    game = open_game("class/observatory/my-rule", reduced_motion="reduce")
    for action in CHAPTERS["my-rule"]:
        game.perform(action)
    assert "3 neurons got 4 out of 4" in game.get_text("#board")
    get_colour = "part => getComputedStyle(part).color"
    assert game.page.locator(".entry h3").evaluate(get_colour) == game.page.locator("#speech-text").evaluate(get_colour)
    assert game.find_accessibility_violations() == []
