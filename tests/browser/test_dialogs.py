"""Focus and accessibility of the modal dialogs."""

import pytest


def get_focused_id(game):
    return game.page.evaluate("document.activeElement.id")


def test_dialog_traps_focus_and_restores_it_on_close(open_game):
    game = open_game("pasture/bet-one", input_device="keyboard")
    dialog = game.page.locator("#dialog")
    close_by_expected_focus = {
        "speech-text": lambda: game.press("close"),
        "action-menu": lambda: game.page.keyboard.press("Escape"),
    }
    for expected_id, close in close_by_expected_focus.items():
        game.press("menu")
        assert dialog.evaluate("dialog => dialog.matches(':modal') && dialog.contains(document.activeElement)")
        close()
        dialog.wait_for(state="hidden")
        game.wait_until_idle()
        assert (get_focused_id(game), dialog.get_attribute("open")) == (expected_id, None)


@pytest.mark.extended
def test_every_menu_dialog_is_accessible(open_game):
    game = open_game("pasture/bet-one", size="phone")
    game.press("answer-yes")
    for name in ("journal", "levels", "backpack", "players", "guide", "paste-code", "backup"):
        game.press("menu", name)
        assert game.find_accessibility_violations() == [], name
        game.press("close")
