import json

import pytest

TABLE = "Größe;Länge;Art\n" + "".join(f"{i},5;{i % 7 + 9 * (i % 2)};{'AB'[i % 2]}\n" for i in range(40))


def test_drawer_trains_on_cp1252_table_and_restores_it_after_reload(open_game):
    game = open_game("workshop/drawer")
    game.page.set_input_files(
        "#action-open-table", {"name": "a.csv", "mimeType": "text/csv", "buffer": TABLE.encode("cp1252")}
    )
    game.page.locator("#action-columns").wait_for()
    game.press("train")
    assert game.get_text("#test-score") == "20/20"
    game.reload()
    game.wait_until_idle()
    assert (game.get_text("#epoch"), game.get_text("#test-score")) == ("500", "20/20")
    with game.page.expect_download() as download:
        game.press("save-brain")
    assert json.loads(download.value.path().read_text("utf-8"))["inputs"] == ["Größe", "Länge"]
    game.press("restart", "one-epoch", "show-compare")
    assert (game.find_overflow(), game.find_accessibility_violations()) == ([], [])


def test_declining_to_discard_a_run_resets_the_changed_control(open_game):
    game = open_game("workshop/drawer")
    game.press("show-compare", "copy-run", "one-epoch", "show-network")
    activation, units = game.page.locator("#action-activation"), game.page.locator("#action-units-1")
    activation.focus()
    activation.select_option("relu")
    game.press("keep")
    units.fill("5")
    game.press("keep")
    assert (activation.input_value(), units.input_value(), game.get_text("#epoch")) == ("tanh", "8", "1")


@pytest.mark.extended
def test_drawer_on_phone_stops_training_and_has_no_overflow(open_game):
    game = open_game("workshop/drawer", size="phone", input_device="touch")
    game.press("data-penguins", "show-training")
    game.page.select_option("#action-epochs", "10000")
    game.press("train", wait=False)
    game.wait_until("document.getElementById('epoch').textContent > 2")
    game.press("stop")
    assert 2 < int(game.get_text("#epoch")) < 10_000
    for action in ("show-training", "show-network", "show-data", "columns"):
        game.press(action)
        assert (game.find_overflow(), game.find_accessibility_violations()) == ([], [])


@pytest.mark.extended
def test_drawer_accepts_dropped_and_pasted_table_on_any_tab(open_game):
    game = open_game("workshop/drawer")
    game.press("show-training")
    game.page.evaluate(
        """text => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([text], 'dropped.csv'));
          dispatchEvent(new DragEvent('drop', {dataTransfer}));
        }""",
        TABLE,
    )
    game.wait_until("document.getElementById('board').textContent.includes('dropped.csv: 40 rows')")
    game.page.evaluate(
        """text => {
          const clipboardData = new DataTransfer();
          clipboardData.setData('text/plain', text);
          document.body.dispatchEvent(new ClipboardEvent('paste', {clipboardData, bubbles: true}));
        }""",
        TABLE.replace(";", "\t") + "1\t2\tA\n",
    )
    game.press("confirm")
    game.wait_until("document.getElementById('board').textContent.includes('41 rows')")


@pytest.mark.extended
def test_drawer_draws_three_classes_with_confusion_matrix(open_game):
    game = open_game("workshop/drawer")
    game.press("data-penguins", "columns", "class-1", "use-columns", "one-epoch")
    assert game.page.locator(".confusion-matrix td").count() == 9
    assert (game.errors, game.find_overflow(), game.find_accessibility_violations()) == ([], [], [])
