"""The runner's invariants, checked in every lesson on the map. A new lesson needs only its `walk` module."""

import copy
import random
import re

import pytest

from pylab.lessons import load_lesson, load_places
from pylab.world.tile_map import load_world
from tests.headless_driver import HeadlessDriver
from tests.lessons.walks import load_chapter_walks, load_step_records, open_step

PLACES = load_places(load_world())
BLIND_INPUT_COUNT = 250


def get_required_ids(place):
    return [chapter.id for chapter in load_lesson(place).chapters if chapter.is_required]


def get_view(driver):
    return driver.step_id, driver.speech, driver.get_text("score")


def get_saved_work(driver):
    runner = driver.runner
    slots = {step.run_slot for step in runner.lesson.steps.values()}
    runs = {slot: run.last_checkpoint.correct_count for slot in slots if (run := runner.get_run(slot))}
    return runs, copy.deepcopy(runner.state), dict(runner.progress.predictions)


def get_run_summary(driver):
    playback = driver.runner.playback
    return playback and (playback.run.dataset, playback.network.layer_sizes, playback.checkpoint.correct_count)


def press(driver, *names, value=""):
    """Press without waiting for animations."""
    for name in names:
        driver.press(name, value=value, wait=False)
        while driver.game.session.jobs.active_job:
            driver.tick(0)


def play_chapter(driver, place, chapter_id, check_step=None):
    """Enter a chapter by its link and play its walk. Return the speech after each action."""
    driver.tick(0, {"link": f"{place.id}/{chapter_id}"})
    driver.wait_until_idle()
    transcript = []
    for action in load_chapter_walks(place.id)[chapter_id]:
        previous_run = get_run_summary(driver)
        transcript.append(get_view(driver)[:2])
        driver.perform(action)
        if check_step:
            check_step(transcript, previous_run)
    return transcript


def check_back_and_reload(driver, transcript, previous_run):
    """Back shows the previous step as it was and changes nothing, also across a reload."""
    runner, view, work = driver.runner, get_view(driver), get_saved_work(driver)
    if view[0] == transcript[-1][0] or not runner.can_go_back:
        return
    driver = HeadlessDriver(records=driver.records)
    driver.wait_until_idle()
    assert get_view(driver) == view
    locked = list(runner.progress.locked_predictions)
    driver.press("back")
    assert driver.step_id == transcript[-1][0]
    if driver.step_id in locked:
        assert not [name for name in driver.action_names if name.startswith("answer-")]
    if driver.runner.is_reviewing:
        assert get_view(driver)[:2] in transcript
        assert get_run_summary(driver) == previous_run
        driver.reload()
        assert driver.step_id == transcript[-1][0]
        driver.press("next")
        assert get_view(driver) == view
    assert get_saved_work(driver) == work


def check_playback_consistency(driver, seen_step_ids):
    """Scrubbing and switching a unit off change the speech with the score, and a reload keeps the position."""
    playback = driver.runner.playback
    if not playback or not playback.last_index or driver.step_id in seen_step_ids:
        return
    seen_step_ids.add(driver.step_id)
    driver = HeadlessDriver(records=driver.records)
    driver.wait_until_idle()
    press(driver, "dad")
    if "scrub" not in driver.action_names:
        return

    def check_counts():
        playback = driver.runner.playback
        metrics = playback.run.dataset.evaluate(playback.network)
        counts = re.findall(rf"(\d+) (?:out )?of {metrics.total_count}\b", driver.speech)
        assert set(counts) <= {str(metrics.correct_count)}, driver.speech

    press(driver, "scrub", value=0)
    check_counts()
    driver.reload()
    assert driver.runner.playback.index == 0
    press(driver, "scrub", value=driver.runner.playback.last_index)
    view = get_view(driver)
    if "tab-brain" in driver.action_names:
        press(driver, "tab-brain")
    if "fence-1" in driver.action_names:
        press(driver, "fence-1")
        check_counts()
        assert "off" in driver.speech
        press(driver, "close-panel")
        assert get_view(driver)[:2] == view[:2]
        assert not driver.runner.playback.disabled_units


@pytest.mark.parametrize("place", PLACES, ids=lambda place: place.id)
def test_lesson_holds_invariants(place):
    required_ids = get_required_ids(place) if place.reward else []
    assert not required_ids or set(required_ids) <= set(load_chapter_walks(place.id))

    for chapter_id in load_lesson(place).listed_chapters:
        driver = HeadlessDriver(f"{place.id}/{chapter_id}")
        driver.wait_until_idle()
        assert (driver.runner.chapter.id, driver.runner.has_reward) == (chapter_id, False)

    driver, transcripts, seen_step_ids = HeadlessDriver(), {}, set()

    def check_step(transcript, previous_run):
        check_back_and_reload(driver, transcript, previous_run)
        check_playback_consistency(driver, seen_step_ids)

    for remaining_count, chapter_id in reversed(list(enumerate(required_ids))):
        assert place.id not in driver.game.session.progress.finished
        transcripts[chapter_id] = play_chapter(driver, place, chapter_id, check_step)
        if remaining_count:
            assert driver.runner.chapter.id == required_ids[0]
        else:
            reward_chapter = driver.runner.lesson.reward_chapter
            assert driver.runner.chapter is reward_chapter
            for action in load_chapter_walks(place.id).get(reward_chapter.id, ()):
                driver.perform(action)
            assert (driver.runner.step.grants_reward, driver.runner.has_reward) == (True, True)

    page_keys = {key for key in driver.records if "/notebook/" in key}
    for chapter_id in reversed(required_ids):
        replay = play_chapter(driver, place, chapter_id)
        assert [step_id for step_id, _speech in replay] == [step_id for step_id, _speech in transcripts[chapter_id]]
        assert replay[0] == transcripts[chapter_id][0]
    assert page_keys <= set(driver.records)


@pytest.mark.parametrize(
    "place",
    [
        pytest.param(place, marks=[pytest.mark.extended] * place.is_advanced, id=place.id)
        for place in PLACES
        if place.reward
    ],
)
def test_every_step_has_short_speech_and_renders_each_panel_tab(place):
    for step_id in load_step_records(place.id):
        driver = open_step(place.id, step_id)
        sentences = re.split(r"(?<=[.!?])”? ", driver.speech)
        assert len(sentences) <= 3, driver.speech
        assert max(len(sentence.split()) for sentence in sentences) <= 12, driver.speech
        press(driver, "dad")
        assert "A good answer" in driver.get_text("sidebar"), step_id
        for name in [name for name in driver.action_names if name.startswith("tab-")]:
            press(driver, name)
            assert driver.get_text("sidebar")


@pytest.mark.parametrize("place", [place for place in PLACES if place.reward], ids=lambda place: place.id)
def test_primary_button_and_guesses_earn_no_reward(place):
    rng, driver = random.Random(1), HeadlessDriver(f"{place.id}/{get_required_ids(place)[-1]}")
    for _ in range(BLIND_INPUT_COUNT):
        primary = re.findall(r'data-action="([^"]*)" data-autofocus', driver.updates["conversation"])
        guesses = [name for name in driver.action_names if name.startswith("answer-")]
        if not (names := ["skip"] if "skip" in driver.action_names else primary or guesses) or not driver.runner:
            break
        press(driver, rng.choice(names))
        driver.tick(0.25)
    assert place.id not in driver.game.session.progress.finished
