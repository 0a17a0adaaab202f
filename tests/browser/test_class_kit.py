import csv
import re

import pytest

from pylab.dialogs.class_kit.quiz import compute_answer_key
from pylab.dialogs.class_kit.teacher_plans import PLANS
from tests.headless_driver import HeadlessDriver
from tests.lessons.walks import load_class_walk, load_step_records

pytestmark = pytest.mark.extended


def answer_questions(game, answers):
    for answer in answers:
        assert (game.find_overflow(), game.find_accessibility_violations()) == ([], []), game.get_text()
        game.press(f"answer-{answer}")


def test_three_pupils_answers_reach_teachers_table_and_csv(open_game):
    key = compute_answer_key("look-inside")
    correct_indices = [set(range(10)), {0, 5, 6, 8, 9}, {1, 5, 9}]
    answers = [
        [(answer + (index not in correct)) % 3 for index, answer in enumerate(key)] for correct in correct_indices
    ]
    codes = []
    for pupil_answers, size in zip(answers, ("phone", "tablet", "laptop")):
        pupil = open_game("class/pasture", size=size, reduced_motion="reduce")
        answer_questions(pupil, pupil_answers[:5])
        for action in [*load_class_walk("pasture"), "next"]:
            pupil.perform(action)
        answer_questions(pupil, pupil_answers[5:])
        assert pupil.find_accessibility_violations() == []
        codes.append(pupil.get_text(".result-code .code"))
        pupil.context.close()

    teacher = open_game()
    teacher.press("menu", "guide", "class-table")
    teacher.page.fill("#action-codes", "\n".join([*codes, codes[0]]))
    teacher.wait_until_idle()
    teacher.press("add-codes")
    counts = re.findall(r"(\d)/3", teacher.get_text("#class-summary"))
    assert counts == [
        str(sum(index + phase in each for each in correct_indices)) for index in range(5) for phase in (0, 5)
    ]
    assert "It only needs more time" in teacher.get_text("#dialog")
    assert teacher.find_accessibility_violations() == []
    with teacher.page.expect_download() as download:
        teacher.press("export-csv")
    _header, *rows = csv.reader(download.value.path().read_text("utf-8-sig").splitlines())
    assert [(row[0], [int(cell) - 1 for cell in row[-10:]]) for row in rows] == list(zip(codes, answers))


def render_printables(language):
    """Return the HTML and the page limit of each printable, for a player with every reward and a long nickname."""
    driver = HeadlessDriver(records=list(load_step_records("pasture").values())[-1], languages=[language])
    driver.game.session.progress.finished[:] = [place.id for place in driver.game.router.places if place.reward]
    driver.press("menu", "players")
    driver.press("nickname", value="W" * 20)
    paths = {
        ("guide", "print-floor-game"): 1,
        ("guide", "print-blank"): 1,
        ("guide", "print-guide"): 2,
        ("backpack", "certificate"): 1,
        **{("guide", f"plan-{plan_id}", "print-plan"): 2 for plan_id in PLANS},
        **{("guide", f"plan-{plan_id}", "print-worksheet"): 1 for plan_id in PLANS},
    }
    for path, page_limit in paths.items():
        driver.press("close", "menu", *path)
        yield path, driver.get_last_effect("print")["html"], page_limit
    driver.reload("class/pasture")
    for action in [*["answer-0"] * 5, *load_class_walk("pasture"), "next", *["answer-0"] * 5, "print-card"]:
        driver.perform(action)
    yield "card", driver.get_last_effect("print")["html"], 2


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_printable_fits_a4_and_letter(open_game, language):
    page = open_game(size=(688, 900)).page  # The printable width of A4, in CSS pixels.
    page.emulate_media(media="print")
    for name, html, page_limit in render_printables(language):
        page.evaluate("html => { document.querySelector('#print-area').innerHTML = html }", html)
        assert page.evaluate(
            "[...document.querySelectorAll('#print-area, .certificate, .table')]"
            ".every(e => e.scrollWidth <= e.clientWidth)"
        ), name
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) <= page_limit, (name, paper)
