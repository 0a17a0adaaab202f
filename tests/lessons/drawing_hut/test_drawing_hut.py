import base64
import json
import random
import re

import pytest

from pylab.cli.main import main
from pylab.lab.doodles.drawing import MAX_STROKES
from pylab.lab.doodles.ndjson import format_classes
from pylab.lessons.drawing_hut.state import MAX_SETS
from pylab.lessons.drawing_hut.workspace import Workspace
from pylab.runtime.gate_guard import MAX_VISITORS, load_gate_guard
from tests.headless_driver import HeadlessDriver
from tests.lessons.drawing_hut.walk import create_stroke, play_round
from tests.lessons.walks import load_walk, open_step
from tests.sample_drawings import SHAPES, generate_classes, generate_drawing, generate_strokes
from tests.saved_games import restore_backup, save_backup


def draw_shape(driver, shape_name, seed=99):
    for stroke in generate_strokes(shape_name, seed):
        driver.perform([[x / 255, y / 255] for x, y in stroke])


def import_text(driver, text, wait=True):
    driver.press(*(["more"] if "more" in driver.action_names else []), "sets")
    driver.press("import-set", value=f"{base64.b64encode(text.encode()).decode()} set.ndjson", wait=wait)


def open_link(driver, link):
    driver.tick(0, {"link": link})
    driver.wait_until_idle()


def get_pile_sizes(driver):
    return [len(pile.drawings) for pile in Workspace(driver.runner).drawing_set.piles]


def get_guard(driver):
    return load_gate_guard(driver.game.session)


@pytest.fixture
def studio():
    driver = HeadlessDriver("drawing-hut/studio")
    import_text(driver, format_classes(generate_classes(["sun", "fish", "house"], 3)))
    return driver


def test_studio_shows_network_outputs_after_each_stroke(studio):
    for stroke in generate_strokes("house", 99):
        studio.perform([[x / 255, y / 255] for x, y in stroke])
        expected = [round(100 * value) for value in Workspace(studio.runner).predict_draft().probabilities]
        assert list(map(int, re.findall(r'<rect width="(\d+)%"', studio.updates["score"]))) == expected
    assert "house" in studio.speech


def test_unfinished_stroke_moves_bars_but_not_speech_or_draft(studio):
    expected_speech, stroke = studio.speech, generate_strokes("fish", 99)[0]
    studio.press("stroke-progress", value=" ".join(str(value / 255) for point in stroke for value in point))
    assert "label-1 highlighted" in studio.updates["score"]
    assert (studio.speech, bool(studio.runner.state.draft)) == (expected_speech, False)


def test_sets_and_visitors_travel_in_backup(studio):
    studio.press("more", "gate", "pile-1")
    draw_shape(studio, "fish")
    studio.press("done")
    driver = HeadlessDriver()
    restore_backup(driver, save_backup(studio))
    driver.reload("drawing-hut/studio")
    assert Workspace(driver.runner).drawing_set == Workspace(studio.runner).drawing_set
    assert (get_guard(driver), len(get_guard(driver).visitors)) == (get_guard(studio), 1)


def test_tapping_pile_adds_mistake_and_retrains(studio):
    draw_shape(studio, "star")
    label = (Workspace(studio.runner).predict_draft().label + 1) % 3
    studio.press(f"pile-{label}")
    assert get_pile_sizes(studio)[label] == 4
    assert "I learned again. Now I call it" in studio.speech
    draw_shape(studio, "star", 98)
    assert Workspace(studio.runner).predict_draft().label == label


@pytest.mark.parametrize("action", ["pile-1", "clear"])
def test_undo_restores_draft_after_wrong_tap_and_reload(studio, action):
    draw_shape(studio, "house")
    expected = studio.runner.state.draft
    studio.press(action)
    studio.reload()
    studio.press("undo")
    assert (studio.runner.state.draft, get_pile_sizes(studio)) == (expected, [3, 3, 3])
    studio.press("undo")
    assert studio.runner.state.draft.strokes == expected.strokes[:-1]


def test_keyboard_builds_drawing_from_lines_and_stamps(studio):
    for key in ("activate", "right", "right", "down", "activate"):
        studio.press("pad-key", value=key)
    studio.press("stamps", "size-0", "stamp-square")
    studio.press("pad-key", value="activate")
    square = [(144, 128), (176, 128), (176, 160), (144, 160), (144, 128)]
    assert studio.runner.state.draft.strokes == [[(128, 128), (160, 144)], square]


def test_pad_guesses_for_dot_and_long_scribble(studio):
    rng = random.Random(1)
    for stroke in ([[0.5, 0.5]], [[rng.random(), rng.random()] for _ in range(10_000)]):
        studio.perform(stroke)
        studio.press("agree")
    assert sum(get_pile_sizes(studio)) == 11


def test_pad_refuses_stroke_past_limit():
    driver = open_step("drawing-hut", "teach")
    driver.press("idea-sun", "idea-fish")
    for _ in range(MAX_STROKES + 1):
        driver.perform([[0.5, 0.5]])
    assert "page is full" in driver.get_text("notice")
    assert len(driver.runner.state.draft.strokes) == MAX_STROKES


def test_done_on_empty_page_adds_nothing():
    driver = open_step("drawing-hut", "teach")
    driver.press("idea-sun", "idea-own", "done")
    assert "empty" in driver.get_text("notice")
    assert get_pile_sizes(driver) == [0, 0]


def test_same_drawing_in_two_piles_is_reported(studio):
    for action in ("pile-0", "pile-1"):
        draw_shape(studio, "star")
        studio.press(action)
    assert "two piles" in studio.get_text("notice")


def test_full_pile_refuses_drawing_and_keeps_draft(studio):
    import_text(studio, format_classes(generate_classes(["sun"], 40) | generate_classes(["fish"], 1)))
    draw_shape(studio, "fish")
    assert "fish" in studio.speech
    studio.press("pile-0")
    assert "full" in studio.get_text("notice")
    assert (get_pile_sizes(studio), bool(studio.runner.state.draft)) == ([40, 1], True)


def test_training_shows_progress_and_can_be_stopped_and_restarted(studio):
    import_text(studio, format_classes(generate_classes(SHAPES, 4, first_seed=700)), wait=False)
    assert "<progress" in studio.updates["conversation"]
    studio.press("stop")
    assert Workspace(studio.runner).classifier is None
    studio.press("train")
    assert Workspace(studio.runner).classifier.network.layer_sizes[-1] == 8
    assert "new-pile" not in studio.action_names


def test_test_round_refuses_learned_drawing_and_learns_nothing():
    driver = open_step("drawing-hut", "test-round")
    driver.wait_until_idle()
    expected_sizes = get_pile_sizes(driver)
    driver.perform(create_stroke(0, 0))
    driver.press("done")
    assert (driver.runner.state.test_trials, "that very drawing" in driver.get_text("notice")) == ([], True)
    driver.press("clear")
    play_round(driver)
    assert get_pile_sizes(driver) == expected_sizes


def test_quiz_learns_only_its_mistakes(studio):
    studio.press("quiz")
    for shape_name in ("sun", "house", "house", "sun"):  # The second request is for a fish.
        draw_shape(studio, shape_name, 90 + len(studio.runner.state.quiz_trials))
        studio.press("done")
        studio.press("next" if "next" in studio.action_names else "draw-again")
    assert "3 out of 4" in studio.speech
    studio.press("learn")
    assert get_pile_sizes(studio) == [3, 4, 3]


def test_swapped_labels_swap_guess_without_changing_set(studio):
    expected = Workspace(studio.runner).drawing_set
    open_link(studio, "drawing-hut/swap-labels")
    studio.press("answer-no", "swap", "next")
    draw_shape(studio, "sun")
    studio.press("done")
    assert studio.speech.startswith("You guessed right! I say: fish!")
    open_link(studio, "drawing-hut/studio")
    draw_shape(studio, "sun")
    assert "sun" in studio.speech
    assert Workspace(studio.runner).drawing_set == expected


def test_class_link_on_empty_profile_gives_stars_and_true_findings():
    driver = HeadlessDriver("class/drawing-hut")
    while driver.runner.overlay:  # The class link's opening quiz.
        driver.press("answer-0" if "answer-0" in driver.action_names else "next")
    for action in load_walk("drawing-hut"):
        driver.perform(action)
    runner = driver.runner
    results = {
        step.id: finding.result for step in runner.lesson.steps.values() if (finding := step.get_finding(runner))
    }
    correct_count = sum(trial.label == trial.predicted_label for trial in runner.state.test_trials)
    assert f"{correct_count} out of 4" in results["test-bet"]
    assert "“Sun”, it said “Fish”" in results["swap-bet"]
    assert {"friend-bet", "fool-bet"} <= set(results)
    assert driver.game.session.progress.star_counts["drawing-hut"] == 5


def test_gate_admits_only_chosen_class_and_asks_before_replacing_visitor(studio):
    studio.press("more", "gate", "pile-1")
    for seed, shape_name in enumerate(["sun", *["fish"] * MAX_VISITORS]):
        draw_shape(studio, shape_name, seed)
        studio.press("done")
        assert ("Come in" in studio.speech, len(get_guard(studio).visitors)) == (shape_name == "fish", seed)
        studio.press("draw-again")
    expected = get_guard(studio).visitors
    draw_shape(studio, "fish")
    studio.press("done", "keep")
    assert get_guard(studio).visitors == expected
    studio.press("done", "confirm")
    assert get_guard(studio).visitors[:-1] == expected[1:]


def test_gate_link_selects_guarding_set(studio):
    studio.press("more", "gate", "pile-1")
    open_link(studio, "drawing-hut/studio")
    import_text(studio, format_classes(generate_classes(["star", "zigzag"], 1)))
    open_link(studio, "drawing-hut/gate")
    assert "I only let this in: fish" in studio.speech


@pytest.mark.parametrize(("label", "expected"), [(0, (1, 0)), (1, (None, 1)), (2, (1, 1))])
def test_deleting_pile_updates_gate_guard(studio, label, expected):
    studio.press("more", "gate", "pile-1")
    open_link(studio, "drawing-hut/studio")
    studio.press(f"pile-{label}", "delete-pile", "confirm")
    assert (get_guard(studio).set_id, get_guard(studio).admitted_label) == expected


def test_damaged_file_names_line_and_changes_nothing(studio):
    import_text(studio, format_classes(generate_classes(["star", "zigzag"], 1)) + "{")
    assert "Line 3" in studio.get_text("dialog")
    assert (Workspace(studio.runner).list_set_ids(), get_pile_sizes(studio)) == ([1], [3, 3, 3])


def test_import_past_set_limit_is_refused(studio):
    for _ in range(MAX_SETS):
        import_text(studio, format_classes(generate_classes(["star", "zigzag"], 1)))
    assert f"holds {MAX_SETS} sets" in studio.get_text("dialog")
    assert len(Workspace(studio.runner).list_set_ids()) == MAX_SETS


def test_pile_names_stay_text_and_export_as_distinct_classes(studio):
    for label in (0, 1):
        studio.press(f"pile-{label}")
        studio.press("pile-name", value="<i>{0}")
        studio.press("close")
    assert "<i>" not in studio.updates["score"]
    studio.press("more", "sets", "export-set")
    words = {json.loads(line)["word"] for line in studio.get_last_effect("download")["text"].splitlines()}
    assert words == {"<i>{0}", "<i>{0} 2", "house"}


def test_game_and_terminal_give_same_guesses_for_exported_set(studio, tmp_path, capsys):
    draw_shape(studio, "balloon")
    studio.press("pile-1", "more", "sets", "export-set")
    (tmp_path / "train").write_text(studio.get_last_effect("download")["text"], "utf-8")
    (tmp_path / "test").write_text(format_classes(generate_classes(SHAPES, 1, first_seed=50)), "utf-8")
    main(["doodles", str(tmp_path / "train"), "--test", str(tmp_path / "test"), "--json"])
    workspace = Workspace(studio.runner)
    labels = [workspace.classifier.predict(generate_drawing(name, 50)).label for name in SHAPES]
    assert json.loads(capsys.readouterr().out)["guesses"] == list(map(workspace.drawing_set.get_name, labels))
