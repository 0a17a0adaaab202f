import re
from dataclasses import replace

import pytest

from pylab.lab.jobs import run_to_completion
from pylab.lessons.granary.datasets import TWO_LAYER_CONFIG, get_map_split, train_sparsely
from pylab.lessons.granary.state import GranaryState, Trial
from pylab.runtime.notebook import list_page_numbers, read_page
from pylab.storage.serializer import deserialize_value
from pylab.ui.scene.hidden_space import project_to_hidden_space
from tests.lessons.walks import open_step

STALLING_SEED, SWAPPED_SEED = 6, 2
"""With SWAPPED_SEED, the first unit detects the hot and dry corner."""


def train_from_seed(seed):
    """Return a driver that has trained two layers from `seed`."""
    driver = open_step("granary", "together")
    job = train_sparsely(get_map_split().train, replace(TWO_LAYER_CONFIG, seed=seed - 1))
    driver.runner.save_run("two", run_to_completion(job))
    driver.press("dad", "again")
    return driver


def get_sprite_names(driver):
    return [item["name"] for item in driver.get_items("sprite")]


def test_notebook_has_each_run_with_its_prediction():
    session = open_step("granary", "pouch").game.session
    pages = [read_page(session, number) for number in list_page_numbers(session)]
    assert [(page.title, page.prediction, page.run.initial_network.layer_sizes) for page in pages] == [
        ("Will a trained raptor beat the corner line?", "Better", (2, 1)),
        ("How many in 100 will two rows get right?", "About 75", (2, 2, 1)),
        ("How many raptors do twelve measurements need?", "Two", (12, 2, 1)),
        ("How many raptors do twelve measurements need?", "Two", (12, 4, 1)),
    ]


@pytest.mark.parametrize(
    ("step_id", "correct_id", "wrong_id", "actions"),
    [
        ("one-raptor", "corners", "wet", ["open-all"]),
        ("line-bet", "75", "95", ["hint", "hint", "next"]),
        ("one-bet", "worse", "same", ["train"]),
        ("two-rows", "95", "50", ["train"]),
        ("round-bet", "holds", "falls", []),
        ("unseen-bet", "holds", "falls", []),
        ("glide-bet", "yes", "no", ["glide"]),
        ("blame-bet", "shares", "ember", ["pass"]),
    ],
)
def test_reply_depends_on_prediction(step_id, correct_id, wrong_id, actions):
    for choice_id, expected in ((correct_id, "You guessed right!"), (wrong_id, "Surprise!")):
        driver = open_step("granary", step_id)
        driver.press(f"answer-{choice_id}", *actions)
        assert driver.speech.startswith(expected)


def test_desk_hides_store_until_answered():
    driver = open_step("granary", "seat")
    assert "store-good" not in get_sprite_names(driver)
    assert "Fern's pebble is white. Pip's pebble is white." in driver.updates["scene"]["description"]
    driver.press("answer-mouldy")
    assert [item["marker"] for item in driver.get_items("sprite") if item["key"] == "history-0"] == ["mark-wrong"]


def test_line_dragged_across_corner_beats_training():
    driver = open_step("granary", "by-hand")
    assert "next" not in driver.action_names
    driver.press("turn", "turn")
    driver.drag((0.5, 0.5), (0.35, 0.65))
    assert "cuts off a corner" in driver.speech
    driver.press("next", "next", "answer-worse", "train", "next")
    assert "ends at 51, though a line can reach 73" in driver.speech


def test_stalled_run_blocks_next_and_is_not_used_by_later_chapters():
    driver = train_from_seed(STALLING_SEED)
    assert "unlucky start" in driver.speech
    assert "next" not in driver.action_names
    driver.reload("granary/inventions")
    driver.wait_until_idle()
    assert driver.runner.playback.run.config.seed == TWO_LAYER_CONFIG.seed


def test_feature_names_are_checked_against_players_run():
    driver = train_from_seed(SWAPPED_SEED)
    driver.reload("granary/inventions")
    driver.press("answer-cold-wet")
    assert "next" not in driver.action_names
    driver.press("answer-hot-dry")
    assert "hot and dry spotter" in driver.speech
    driver.press("next", "answer-cold-wet")
    assert "cold and wet spotter" in driver.speech


def test_unit_can_be_probed_by_keyboard():
    driver = open_step("granary", "inventions")
    driver.press_keys(*["left", "up"] * 8, "activate")
    assert driver.get_last_effect("announce")["text"] == "top left: black"
    assert "pebble-black" in get_sprite_names(driver)


def test_projection_interpolates_to_hidden_space():
    driver = open_step("granary", "glide-bet")
    driver.press("answer-yes")
    starts = driver.get_items("dots")[0]["points"]
    driver.press("share", value=0.5)
    middles = driver.get_items("dots")[0]["points"]
    driver.press("share", value=1)
    hidden, _output_network = project_to_hidden_space(get_map_split().train, driver.runner.playback.network)
    expected_ends = [row[:2] for row in hidden.rows if not row[2]]
    ends = driver.get_items("dots")[0]["points"]
    for start, middle, end, expected in zip(starts, middles, ends, expected_ends, strict=True):
        assert end == pytest.approx(expected, abs=1e-3)
        assert middle == pytest.approx([(start[0] + expected[0]) / 2, (start[1] + expected[1]) / 2], abs=1e-3)


def test_cellar_keeps_each_sizes_score_and_announces_winner_with_its_own_run():
    driver = open_step("granary", "teams")
    driver.press("train")
    assert "next" not in driver.action_names
    driver.press("team-8", "train", wait=False)
    driver.press("team-4")
    assert [trial.unit_count for trial in driver.runner.state.trials] == [2]
    driver.press("train", "team-3", "train")
    assert re.search(r"1 raptor \? 2 raptors 73% 3 raptors 79% 4 raptors 95%", driver.get_text("conversation"))
    driver.press("next")
    assert "winning team had 4" in driver.speech
    assert "190/200" in driver.get_text("score")


@pytest.mark.parametrize(("correct_count", "expected"), [(179, False), (180, True)])
def test_goal_needs_true_90_percent(correct_count, expected):
    assert Trial(4, 1, 400, correct_count).has_reached_goal is expected


def test_scene_and_parent_panel_show_same_delta_fractions():
    driver = open_step("granary", "blame")
    driver.press("dad", "pass", "another")
    fractions = [item["text"] for item in driver.get_items("label") if item["text"].endswith("%")]
    assert fractions == re.findall(r"\d+%", driver.get_text("sidebar"))
    assert sum(int(text[:-1]) for text in fractions) == pytest.approx(100, abs=2)


def test_card_shows_players_predictions_runs_and_text():
    driver = open_step("granary", "own-clue")
    driver.press("own-clue", value="<b>her {hat}</b>")
    driver.press("dad", "tab-card")
    card = driver.get_text("sidebar")
    for text in ("Two rows, out of 100: About 75.", "Fern came to detect cold and wet", "12-4-1, held out: 95.00%"):
        assert text in card
    assert "Your idea: <b>her {hat}</b>" in card


@pytest.mark.parametrize(
    "fields",
    [{"round_index": 6}, {"desk_answers": [1, 1]}, {"desk_answers": [2]}, {"open_doors": [16]}, {"unit_count": 5}],
)
def test_state_rejects_out_of_range_field(fields):
    with pytest.raises(ValueError, match=next(iter(fields))):
        deserialize_value(GranaryState, fields)
