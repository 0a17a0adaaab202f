import base64
import csv
import gzip
import json
import re
from dataclasses import astuple

import numpy as np
import pytest

from pylab import files, i18n
from pylab.lessons.workshop.drawer.context import DrawerContext
from pylab.lessons.workshop.drawer.records import STORED_RUN_RECORD
from pylab.nn.rng import Mulberry32
from pylab.storage.store import QUARANTINE_MARK
from tests.headless_driver import HeadlessDriver
from tools.bootstrap import ROOT

TABLE = "height,mass,kind\n" + "".join(f"{100 + i}.5,{(i * 7) % 11 + 30 * (i % 2)},{'ab'[i % 2]}\n" for i in range(24))


@pytest.fixture
def driver():
    driver = HeadlessDriver("workshop/drawer")
    driver.wait_until_idle()
    configure(driver, "data", row_count=50)
    configure(driver, "training", epochs=10)
    return driver


def configure(driver, tab, **values):
    driver.press(f"show-{tab}")
    for name, value in values.items():
        driver.press(name.replace("_", "-"), value=value)


def upload(driver, content, name="mine.csv", **options):
    data = content if isinstance(content, bytes) else content.encode()
    driver.press("open-table", value=f"{base64.b64encode(data).decode()} {name}", **options)


def get_controller(driver):
    return driver.runner.get_transient_state(DrawerContext).controller


def get_run(driver):
    return get_controller(driver).current.run


def get_epoch(driver):
    return int(re.search(r"Epoch (\d+)", driver.get_text("score"))[1])


def download(driver, action):
    driver.press("show-data", action)
    return driver.get_last_effect("download")["text"]


def reload(driver):
    driver.reload()
    driver.wait_until_idle()


def start_long_training(driver):
    configure(driver, "training", epochs=10_000)
    driver.press("train", wait=False)
    while get_epoch(driver) < 20:
        driver.tick(0.25)


def test_settings_reach_the_run(driver):
    configure(driver, "data", noise=0.5, test_fraction=0.2, data_seed=7)
    configure(driver, "network", activation="relu", seed=9, units_1=5)
    driver.press("add-layer", "fewer-2", "input-xy", "input-y")
    configure(driver, "training", optimizer="descent", learning_rate=0.1, batch_size=10, l1=0.001, l2=0.01)
    driver.press("train", "one-epoch")
    run = get_run(driver)
    assert run.get_network().layer_sizes == (2, 5, 7, 4, 1)
    assert (run.config.activation, run.config.seed, run.last_checkpoint.step, len(run.test_set)) == ("relu", 9, 11, 10)
    assert [astuple(phase.config) for phase in run.resume_state.phases] == [("descent", 0.1, 10, 0.001, 0.01)]
    assert get_controller(driver).current.data.input_names == ["x", "x·y"]


@pytest.mark.parametrize("actions", [["leave"], ["back"], ["bench"], ["menu", "players", "new-player"]])
def test_leaving_during_training_saves_the_run_for_the_same_player(driver, actions):
    driver.press("bench", "to-drawer")
    start_long_training(driver)
    epoch = get_epoch(driver)
    for action in actions:
        driver.press(action, wait=False)
    driver.wait_until_idle()
    [key] = [key for key in driver.records if key.endswith("drawer/a")]
    assert key == "p1/workshop/drawer/a"
    assert epoch <= STORED_RUN_RECORD.decode(driver.records[key]).checkpoints[-1].step < 10_000


def test_reload_during_training_restores_the_displayed_epoch(driver):
    start_long_training(driver)
    score = driver.get_text("score")
    reload(driver)
    assert driver.get_text("score") == score


@pytest.mark.parametrize("tab", ["training", "compare"])
def test_every_view_shows_the_same_epoch_during_training(driver, tab):
    driver.press("one-epoch", "restart")
    start_long_training(driver)
    driver.press(f"show-{tab}", wait=False)
    epochs = set()
    while len(epochs) < 3:
        driver.tick(0.25)
        epochs.add(epoch := get_epoch(driver))
        displayed = re.findall(r"(?:(?<!B, )[Tt]raining at epoch|Epochs(?= \d+ 1 )) (\d+)", driver.get_text("board"))
        assert set(displayed) == {str(epoch)}


def test_optimizer_change_during_training_starts_a_phase_and_stop_saves_the_run(driver):
    start_long_training(driver)
    driver.press("learning-rate", value=0.01, wait=False)
    epoch = get_epoch(driver)
    while get_epoch(driver) == epoch:
        driver.tick(0.25)
    driver.press("stop")
    score = driver.get_text("score")
    reload(driver)
    assert driver.get_text("score") == score
    assert [phase.config.learning_rate for phase in get_run(driver).resume_state.phases] == [0.03, 0.01]


def test_scrubbing_changes_score_scene_and_export(driver):
    def get_views():
        return driver.get_text("score"), driver.updates["scene"], download(driver, "save-brain")

    untrained = get_views()
    driver.press("train")
    assert driver.updates["scene"] != untrained[1]
    driver.press("scrub", value=0)
    assert get_views() == untrained


def test_scrubbing_changes_speech_and_comparison(driver):
    driver.press("one-epoch", "restart", "train")
    driver.press("scrub", value=3)
    expected = get_run(driver).checkpoints[3].test_correct_count
    assert expected != get_run(driver).last_checkpoint.test_correct_count
    assert f"{expected}/24" in driver.get_text("score")
    assert driver.speech == f"This is epoch 3. {expected} of 24 held-out rows are right."
    assert "weight" not in driver.action_names
    driver.press("show-compare")
    assert "Epochs 3 1" in driver.get_text("board")


def test_edited_weight_is_used_and_listed_in_history(driver):
    driver.press("train")
    weights, score = get_run(driver).last_checkpoint.weights, driver.get_text("score")
    driver.press("unit", value=len(weights) - 9)
    driver.press("unit-input", value=len(weights) - 1)
    driver.press("weight", value=2)
    driver.press("weight-text", value="−99,5")
    assert get_run(driver).last_checkpoint.weights == [*weights[:-1], -99.5]
    assert score != driver.get_text("score")
    driver.press("weight-text", value="1e999")
    assert "Type a number" in driver.get_text("notice")
    driver.press("train", "dad")
    assert "Epoch 10: weights set by hand." in driver.get_text("sidebar")


def test_show_python_exports_the_run_and_keeps_it(driver):
    driver.press("train", "dad")
    score = driver.get_text("score")
    assert driver.updates["sidebar"].count('id="action-show-python"') == 1
    driver.press("show-python")
    assert driver.runner.place.id == "command-block"
    assert any("10 epochs" in text for key, text in driver.records.items() if "/exports/" in key)
    driver.reload("workshop/drawer")
    driver.wait_until_idle()
    assert driver.get_text("score") == score


def test_divergence_is_explained_and_restart_recovers(driver):
    configure(driver, "network", activation="relu")
    configure(driver, "training", optimizer="descent", learning_rate=100.0, l2=0.1, epochs=500)
    driver.press("train", "dad")
    assert "blew up" in driver.speech
    assert "train" not in driver.action_names
    assert not re.search(r"\b(nan|inf|infinity)\b", driver.get_text() + json.dumps(driver.updates["scene"]), re.I)
    driver.press("learning-rate", value=0.03)
    driver.press("restart", "train")
    assert "held-out rows are right" in driver.speech


def test_previous_run_becomes_b_and_survives_while_pinned(driver):
    driver.press("train")
    first = get_run(driver)
    driver.press("show-network", "remove-2", "more-1", "train", "show-compare")
    assert "Shape 2-9-1 2-8-8-1" in driver.get_text("board")
    driver.press("pin", "restart", "confirm", "one-epoch")
    assert "copy-run" not in driver.action_names
    reload(driver)
    driver.press("swap")
    assert get_run(driver) == first
    assert "Epochs 10 1" in driver.get_text("board")


def test_optimizer_change_keeps_the_run_so_far_as_b(driver):
    driver.press("train")
    first = get_run(driver)
    driver.press("learning-rate", value=0.3)
    driver.press("show-compare")
    assert "swap" in driver.action_names
    driver.press("train")
    assert (get_controller(driver).baseline.run, get_epoch(driver)) == (first, 20)


def test_pinned_run_survives_swap_and_network_change(driver):
    driver.press("train")
    pinned = get_run(driver)
    driver.press("show-network", "more-1", "one-epoch", "show-compare", "pin", "swap")
    reload(driver)
    driver.press("show-network", "more-2", "one-epoch", "more-2")
    assert get_controller(driver).baseline.run == pinned


@pytest.mark.parametrize("actions", [["restart"], ["show-network", "more-1"], ["show-data", "data-xor"]])
def test_leaving_a_trained_run_while_b_is_pinned_needs_confirmation(driver, actions):
    driver.press("one-epoch", "show-compare", "copy-run", "train", *actions[:-1])
    records, pinned = dict(driver.records), get_controller(driver).baseline.run
    driver.press(actions[-1])
    assert "a run that you leave now is not kept" in driver.get_text("dialog")
    driver.press("keep")
    assert (driver.records, get_epoch(driver)) == (records, 11)
    driver.press(actions[-1], "confirm")
    assert (get_controller(driver).baseline.run, get_epoch(driver)) == (pinned, 0)


def test_leaving_a_run_during_training_while_b_is_pinned_needs_confirmation(driver):
    driver.press("show-compare", "copy-run")
    start_long_training(driver)
    driver.press("restart", wait=False)
    driver.press("keep", wait=False)
    assert get_controller(driver).is_training
    assert get_epoch(driver) >= 20


def test_leaving_an_untrained_run_or_a_copy_of_pinned_b_needs_no_confirmation(driver):
    driver.press("one-epoch", "show-compare", "copy-run", "show-network", "more-1", "more-1")
    assert get_run(driver).config.hidden_sizes == (10, 8)


def test_network_limits_are_reachable_but_not_exceeded(driver):
    driver.press("show-network", *["add-layer"] * 5)
    assert "At most 6 hidden layers" in driver.get_text("notice")
    driver.press("units-1", value=104)
    driver.press("more-2")
    assert "128 units" in driver.get_text("notice")
    driver.press("one-epoch")
    assert get_run(driver).config.hidden_sizes == (104, 8, 4, 4, 4, 4)
    assert driver.updates["board"].count("<img") == 104 - 12


def test_table_is_plotted_in_raw_units_and_survives_reload(driver):
    upload(driver, TABLE)
    driver.press("train")
    labels = [item["text"] for item in driver.get_items("label")]
    assert labels[:2] == ["height", "mass"]
    assert 100 <= float(labels[2]) < float(labels[4]) <= 124
    expected = driver.get_text(), driver.updates["scene"]
    reload(driver)
    assert (driver.get_text(), driver.updates["scene"]) == expected


def test_clean_messy_and_pasted_tables_give_the_same_run(driver):
    messy = "My herd\r\n\r\n" + TABLE.replace(",", ";").replace(".", ",").replace(";a\n", ";A \n", 2)
    upload(driver, TABLE)
    driver.press("train")
    expected = get_run(driver).last_checkpoint
    upload(driver, messy.encode("utf-16"))
    driver.press("confirm", "train")
    assert get_run(driver).last_checkpoint == expected
    driver.press("paste")
    driver.press("pasted", value=TABLE.replace(",", "\t"))
    driver.press("use-paste", "confirm", "train")
    assert (get_run(driver).last_checkpoint, expected.step) == (expected, 10)


def test_summary_names_label_inputs_and_excluded_columns_after_reload(driver):
    upload(driver, "\n".join(f"{index or 'Id'},{line}" for index, line in enumerate(TABLE.splitlines())))
    reload(driver)
    assert "Predicts “kind” from height, mass." in driver.get_text("board")
    assert "“Id” only numbers or names the rows" in driver.get_text("board")
    assert ".tab,.data" in driver.updates["board"]


def test_several_label_candidates_open_the_column_dialog(driver):
    upload(driver, "won,hours,has_cat\n0,1.5,0\n0,2,1\n1,6,0\n1,7,1")
    assert "Several could be the kind: won, has_cat." in driver.get_text("dialog")
    driver.press("label-column", value=0)
    driver.press("use-columns")
    assert "Predicts “won” from hours, has_cat." in driver.get_text("board")


def test_second_table_needs_confirmation(driver):
    upload(driver, TABLE)
    driver.press("train")
    records = dict(driver.records)
    upload(driver, TABLE, "other.csv")
    assert "replaces mine.csv and its runs" in driver.get_text("dialog")
    driver.press("keep")
    assert driver.records == records


def test_invalid_table_is_explained_and_replaces_nothing(driver):
    upload(driver, TABLE)
    driver.press("train")
    records = dict(driver.records)
    upload(driver, b"\0\1\2")
    assert "Nothing was changed" in driver.get_text("notice")
    upload(driver, TABLE.replace("103.5", ""))
    assert "Row 5 has no value for “height”" in driver.get_text("dialog")
    driver.press("close")
    assert driver.records == records
    upload(driver, TABLE.replace("103.5", ""))
    driver.press("skip-incomplete", "use-columns", "confirm")
    assert "23 rows are in use. 1 row lacks a value" in driver.get_text("board")


@pytest.mark.parametrize("actions", [["column-4", "column-5"], ["class-1"], ["class-1", "column-1", "column-6"]])
def test_exported_network_scores_exported_test_rows_as_the_screen_does(driver, actions):
    driver.press("show-data", "data-penguins", "columns", *actions, "use-columns", "train")
    network, text = json.loads(download(driver, "save-brain")), download(driver, "save-data")
    assert text.startswith("\ufeff")
    header, *rows = csv.reader(text[1:].splitlines())
    assert header == ["held_out", *network["inputs"], "species"]
    test_rows, class_count = [row[1:] for row in rows if row[0] == "yes"], len(network["kinds"])
    activations = np.array([row[:-1] for row in test_rows], float)
    for layer in map(np.array, network["layers"]):
        sums = activations @ layer[:, :-1].T + layer[:, -1]
        activations = np.tanh(sums)
    predictions = sums.argmax(axis=1) if network["output"] == "softmax" else (sums[:, 0] >= 0).astype(int)
    matrix = np.zeros((class_count, class_count), int)
    np.add.at(matrix, ([network["kinds"].index(row[-1]) for row in test_rows], predictions), 1)
    assert f"{matrix.trace()}/{len(test_rows)}" in driver.get_text("score")
    assert matrix.trace() > 0.9 * len(test_rows)
    matrix_text = " ".join(
        " ".join([f"{i + 1}.", name, *map(str, matrix[i])]) for i, name in enumerate(network["kinds"])
    )
    assert (matrix_text in driver.get_text("board")) == (class_count == 3) == ("class-1" in actions)
    assert ({"column": "sex", "type": "one_hot", "value": "male"} in network.get("encoding", [])) == (
        "column-6" in actions
    )


@pytest.mark.parametrize("plot_mode", ["all", "boundaries", "hidden"])
def test_eight_classes_render_in_every_view_and_survive_reload(driver, plot_mode):
    upload(driver, "x,y,kind\n" + "".join(f"{i % 8}.5,{i % 5}.5,k{i % 8}\n" for i in range(48)))
    driver.press("plot-mode", value=plot_mode)
    driver.press("one-epoch", "restart", "train", "dad", "tab-brain")
    assert len({item["colour"] for item in driver.get_items("dots") if item["shape"] != "cross"}) == 8
    expected = driver.get_text("board", "score")
    reload(driver)
    assert driver.get_text("board", "score") == expected
    driver.press("show-compare")
    assert "Shape 2-8-8-8 2-8-8-8" in driver.get_text("board")


def test_penguin_credit_names_the_incomplete_rows(driver):
    rows = csv.reader(files.read_asset("assets/tables/penguins.csv").decode().splitlines())
    incomplete = [(number, row[0]) for number, row in enumerate(rows, 1) if "NA" in row[2:6]]
    assert incomplete == [(5, "Adelie"), (273, "Gentoo")]
    driver.press("show-data", "data-penguins")
    for text in ("219 rows are in use", "2 rows lack", "123 rows of other", "Adelie in row 5", "Gentoo in row 273"):
        assert text in driver.get_text("board")


def test_column_and_class_names_are_never_markup_or_message_ids(driver, monkeypatch):
    message_ids, gettext = [], i18n._catalog.gettext
    monkeypatch.setattr(i18n._catalog, "gettext", lambda message: message_ids.append(message) or gettext(message))
    names = "<i>{n}", "=1+{0}", "<u>%s", "{x}<s>"
    table = TABLE.replace("height,mass", ",".join(names[:2]))
    upload(driver, table.replace(",a", f",{names[2]}").replace(",b", f",{names[3]}"), "<q>{y}")
    html = ""
    for action in ("train", "dad", "tab-brain", "show-compare", "copy-run", "show-data", "columns", "close"):
        driver.press(action)
        driver.tap(0.5, 0.5)
        html += "".join(driver.updates[region] for region in ("board", "sidebar", "dialog", "score"))
    assert not re.search("<[iusq]>", html)
    assert [item["text"] for item in driver.get_items("label")][:2] == list(names[:2])
    assert not [message for message in message_ids if any(name in message for name in names)]
    assert "'=1+{0}" in download(driver, "save-data")


def test_large_table_shows_progress_and_stop_changes_nothing(driver):
    rng = Mulberry32(1)
    table = "".join(",".join(f"{rng.random():.3f}" for _ in range(9)) + f",{i % 2}\n" for i in range(5000))
    records = dict(driver.records)
    upload(driver, table, wait=False)
    assert "<progress" in driver.updates["conversation"]
    driver.press("stop")
    assert driver.records == records


def test_missing_table_record_falls_back_to_default_data(driver):
    upload(driver, TABLE)
    driver.press("train")
    other = HeadlessDriver(records={key: text for key, text in driver.records.items() if "drawer/table" not in key})
    other.wait_until_idle()
    other.press("train")
    assert get_controller(other).current.stored.data.source == "circle"
    assert any(QUARANTINE_MARK in key for key in other.records)


def test_remove_table_needs_confirmation_and_deletes_its_records(driver):
    upload(driver, TABLE)
    driver.press("train", "data-circle", "data-table")
    records = dict(driver.records)
    driver.press("remove-table", "keep")
    assert driver.records == records
    driver.press("remove-table", "confirm")
    assert "data-table" not in driver.action_names
    assert not [key for key, text in driver.records.items() if key.endswith("drawer/table") or "mine.csv" in text]


def test_version_1_records_restore_both_runs_and_continue_training():
    directory = ROOT / "tests/data/release-3f2a06f"
    records = json.loads(gzip.decompress((directory / "records.json.gz").read_bytes()))
    expected = json.loads((directory / "expected.json").read_text("utf-8"))["drawer"]
    records["device"] = json.dumps({"version": 1, "data": {"player": "p1"}})
    driver = HeadlessDriver("workshop/drawer", records)
    driver.wait_until_idle()
    controller = get_controller(driver)
    for slot, loaded in (("a", controller.current), ("b", controller.baseline)):
        last, stored = loaded.run.last_checkpoint, expected[slot]["last_reading"]
        assert (loaded.stored.data.source, last.step) == (expected[slot]["source"], stored["epoch"])
        assert (last.loss, last.test_loss) == (stored["trained"]["loss"], stored["held"]["loss"])
        metrics = loaded.run.test_set.evaluate(loaded.run.get_network())
        assert last.test_correct_count == metrics.correct_count == stored["held"]["hits"]
    step_count = get_run(driver).resume_state.adam.step_count
    driver.press("one-epoch")
    assert (get_epoch(driver), get_run(driver).resume_state.adam.step_count) == (11, step_count + 1)


@pytest.mark.parametrize("seed", range(3))
def test_random_inputs_never_corrupt_a_record(driver, seed):
    rng = Mulberry32(seed)
    tables = [TABLE, "a,k\n1,x\n2,y\n", "a,b,k\n1,1,x\n1,1,y\n", "a,b,c,k\n1e100,0,1,x\n-1e100,1e-320,2,y\n3,0,1,z\n"]
    exits = {"leave", "back", "menu", "bench", "show-python", "place-script"}

    def choose(options):
        return options[rng.randrange(len(options))]

    for _ in range(80):
        action = choose([name for name in driver.action_names if name not in exits])
        select = re.search(
            rf'<select id="action-{action}".*?</select>', driver.updates["board"] + driver.updates["dialog"]
        )
        values = re.findall(r'value="(.*?)"', select[0]) if select else ["0", "1", "3", "0.9", "-1", "x", "", "²"]
        if action == "open-table":
            upload(driver, choose(tables), wait=False)
        else:
            driver.press(action, value=choose(values), wait=False)
        driver.tick(0.25)
        driver.tap(rng.random(), rng.random())
        if not rng.randrange(25):
            driver.reload()
    assert not [key for key in driver.records if QUARANTINE_MARK in key]
