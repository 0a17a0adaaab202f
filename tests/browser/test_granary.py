import pytest

from tests.lessons.granary.walk import CHAPTERS

pytestmark = pytest.mark.extended


def test_projection_works_by_keyboard_beside_parent_panel(open_game):
    game = open_game("granary/inventions", input_device="keyboard")
    game.press("dad")
    for action in CHAPTERS["inventions"][:-2]:
        game.perform(action)
    assert "One line parts" in game.get_text()
    assert "The first row's weights" in game.get_text("#sidebar")
    assert (game.find_overflow(), game.find_accessibility_violations()) == ([], [])


def test_size_buttons_fit_beside_parent_panel_on_tablet(open_game):
    game = open_game("granary/twelve", size=(1024, 768), locale="es")
    game.press(*CHAPTERS["twelve"][:2], "dad")
    assert game.page.locator(".layer-sizes .button").count() == 6
    assert game.find_overflow() == []
