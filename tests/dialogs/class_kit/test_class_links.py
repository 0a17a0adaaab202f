import csv
import re

import pytest

from pylab.dialogs.class_kit.assignment import list_assignable_chapters
from pylab.dialogs.class_kit.quiz import compute_answer_key
from pylab.dialogs.class_kit.result_code import QuizResult, decode_result, encode_result
from pylab.dialogs.class_kit.teacher_plans import PLANS
from pylab.lessons import load_lesson, load_places
from pylab.world.tile_map import load_world
from tests.headless_driver import HeadlessDriver
from tests.lessons.walks import load_chapter_walks

PLACES = [place for place in load_places(load_world()) if place.reward]
MARKUP = "<b>Two</b> {0}"


def answer_questions(driver, answers=(0,) * 5):
    for answer in answers:
        if driver.step_id.startswith("class-question"):
            driver.press(f"answer-{answer}")


def play_assignment(link, answers=(0,) * 10, driver=None):
    """Play the class link `link` to its card."""
    _prefix, place_id, *chapter_ids = link.split("/")
    driver, walks = driver or HeadlessDriver(link), load_chapter_walks(place_id)
    driver.wait_until_idle()
    answer_questions(driver, answers[:5])
    for chapter_id in chapter_ids or walks:
        if driver.runner.step.grants_reward:  # Any further chapters are optional.
            break
        for action in walks[chapter_id]:
            if not driver.step_id.startswith("class-"):
                driver.perform(action)
    if driver.runner.step.grants_reward:
        driver.press("next")
    answer_questions(driver, answers[5:])
    assert driver.step_id == "class-card", link
    return driver


def find_code(driver):
    return re.search(r"\w{4}-\w{4}-\w{4}", driver.get_text("board"))[0]


@pytest.mark.parametrize(
    "place", [pytest.param(place, marks=[pytest.mark.extended] * place.is_advanced, id=place.id) for place in PLACES]
)
def test_every_offered_link_reaches_true_card(place):
    chapters = list_assignable_chapters(load_lesson(place))
    for link in [f"class/{place.id}", *(f"class/{place.id}/{chapter.id}" for chapter in chapters)]:
        driver = play_assignment(link)
        card = driver.get_text("board")
        assert " yet" not in card, link
        assert "Well done" not in driver.speech
        for step in driver.runner.lesson.steps.values():
            if finding := step.get_finding(driver.runner):
                assert f"My bet: {finding.answer}" in card, link
        driver.reload()
        driver.wait_until_idle()
        assert driver.get_text("board") == card, link


@pytest.mark.parametrize(
    ("link", "expected"),
    [
        ("lever-gate/arrive", "My bet: Stay open Result: It shut!"),
        ("four-corners/dig", "My bet: Gold Result: Coal by the Rock."),
        ("four-corners/commit", "1 fence got 300 out of 400. On new ones, never trained on: 150 out of 200."),
        ("granary/last-desk", "My bet: No Result: I got 5 of 6 stores right."),
        ("granary/twelve", "My bet: Two Result: My smallest winning team had 4."),
        ("observatory/count-guess", "My bet: Six Result: There are 4"),
    ],
)
def test_card_reports_chapters_own_result(link, expected):
    assert expected in play_assignment(f"class/{link}").get_text("board")


@pytest.mark.parametrize("plan_id", PLANS)
def test_plan_link_ends_on_code_with_first_answers(plan_id):
    answers = (0, 1, 2, 0, 1, *compute_answer_key(plan_id)[5:])
    driver = HeadlessDriver(PLANS[plan_id].link)
    driver.wait_until_idle()
    driver.press("answer-0", "back")
    driver.reload(PLANS[plan_id].link)
    assert driver.step_id == "class-question-1"
    answer_questions(driver, answers[1:5])
    play_assignment(PLANS[plan_id].link, answers, driver)
    code = find_code(driver)
    driver.press("pupil-name", value="Ana")
    assert find_code(driver) == code
    assert decode_result(code)[:2] == (plan_id, answers)
    assert "After: 5 of 5." in driver.get_text("board")
    assert "My bet: Yes Result: It got 6 out of 9." in driver.get_text("board") or plan_id != "look-inside"


def test_reopened_link_and_other_links_keep_pupils_words():
    driver = play_assignment("class/pasture/bet-one")
    driver.press("explanation", value=MARKUP)
    driver.press("play-on", "leave", "menu", "class-card")
    assert MARKUP in driver.get_text("dialog")
    driver.reload("class/lever-gate/arrive")
    driver.reload("class/pasture/bet-one")
    assert (driver.step_id, MARKUP in driver.get_text("board")) == ("class-card", True)
    driver.press("print-card")
    assert "&lt;b&gt;Two" in driver.get_last_effect("print")["html"]
    driver.press("new-card")
    assert driver.step_id == "bet-one"
    driver.press("menu", "class-card")
    assert MARKUP in driver.get_text("dialog")


def test_link_to_hub_does_not_end_at_first_tap():
    driver = HeadlessDriver("class/workshop/bench")
    driver.press(re.findall(r'data-action="([^"]*)"', driver.updates["board"] + driver.updates["conversation"])[0])
    assert driver.step_id != "class-card"


def test_class_table_counts_each_code_once_and_keeps_refused_lines():
    key = compute_answer_key("teach-it")
    wrong = tuple((answer + 1) % 3 for answer in key)
    answers = [key, key, (*wrong[:5], *key[5:7], wrong[7], *key[8:])]
    codes = [encode_result(QuizResult("teach-it", each, nonce)) for nonce, each in enumerate(answers)]
    mistyped = codes[0][:-1] + ("1" if codes[0][-1] == "0" else "0")
    teacher = HeadlessDriver()
    teacher.press("menu", "guide", "class-table")
    teacher.press("codes", value="\n".join([codes[0], codes[1].lower(), mistyped, codes[0]]))
    teacher.press("add-codes")
    assert "Added: 2. Already in the table: 1. Lines refused: 1." in teacher.get_text("dialog")
    teacher.reload(f"class-table/{codes[2]}")
    text = teacher.get_text("dialog")
    assert mistyped in text
    assert "Swapped labels 2/3 2/3 Something that it has never seen 2/3 3/3" in text
    assert "The Golem notices and corrects our mistakes. Wrong after the lesson: 1 of 3." in text
    teacher.press("export-csv")
    rows = list(csv.DictReader(teacher.get_last_effect("download")["text"].lstrip("\ufeff").splitlines()))
    totals = [(row["code"], row["before_total"], row["after_total"], row["after_swapped"]) for row in rows]
    assert totals == [(codes[0], "5", "5", "1"), (codes[1], "5", "5", "1"), (codes[2], "0", "4", "0")]
    assert codes[2] in teacher.records["p1/class-table"]
    teacher.press(f"remove-{codes[2]}", "confirm")
    assert "Every pupil answered all five" in teacher.get_text("dialog")


def test_projector_shows_prompt_and_keeps_tally_beside_result():
    driver = HeadlessDriver("projector/pasture/bet-one")
    assert "on-projector" in driver.updates["layout"]
    assert "Ask: " in driver.get_text("sidebar")
    driver.press("hands-yes", value=19)
    driver.press("hands-no", value=9)
    driver.press("answer-yes")
    driver.reload()
    assert "The class said: Yes 19 · No 9" in driver.get_text("sidebar")
    driver.press("close-projector")
    assert not driver.updates["sidebar"]


@pytest.mark.parametrize("other_link", ["class/lever-gate", "class/pasture/neuron"])
def test_unfinished_assignment_keeps_its_work_after_another_link(other_link):
    driver = HeadlessDriver("class/pasture/bet-one")
    driver.press("answer-no")
    for link in (other_link, "class/pasture/bet-one"):
        driver.tick(0, {"link": link})
    assert (driver.step_id, driver.runner.predictions) == ("one-string", {"bet-one": "no"})
