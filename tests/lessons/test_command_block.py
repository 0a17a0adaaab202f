import json
import re

import pytest

from pylab.lab.scripts import generate_run_script
from pylab.lesson_framework.side_panel.script_links import MAX_SCRIPT_LENGTH
from pylab.lessons.command_block.state import BUNDLED_SCRIPTS, read_bundled_script
from pylab.runtime.notebook import list_page_numbers
from tests.headless_driver import HeadlessDriver
from tests.lessons.walks import load_walk
from tests.script_runner import run_in_sandbox, run_in_terminal


class EditorDriver(HeadlessDriver):
    """Also simulates the page's editor and sandbox."""

    def __init__(self, directory, link="command-block/day05_two_neurons"):
        self.directory = directory
        super().__init__(link)

    @property
    def editor(self):
        return [effect for effect in self.effects if effect["name"] == "editor" and "text" in effect][-1]

    def set_source(self, text):
        self.press("edit", value=f"{self.editor['script']}\n{text}")

    def run(self, text=None):
        if text is not None:
            self.set_source(text)
        self.press("run")
        output, reports = run_in_sandbox(self.get_last_effect("script-runner"), self.directory)
        self.press("report", value=reports)
        return output

    def attempt_challenge(self, name, *changes):
        self.press("scripts", f"open-{name}")
        text = read_bundled_script(name)
        for old, new in zip(changes[::2], changes[1::2]):
            assert old in text
            text = text.replace(old, new)
        self.run(text)
        return name in self.runner.state.passed_challenges


@pytest.fixture
def driver(tmp_path):
    return EditorDriver(tmp_path)


def test_default_script_prints_as_in_terminal_and_draws_its_fences(tmp_path):
    driver = EditorDriver(tmp_path, "command-block")
    driver.press("talk")
    assert driver.editor["text"] == read_bundled_script("day05_two_neurons")
    assert driver.run() == run_in_terminal(driver.editor["text"])
    assert [sprite["marker"] for sprite in driver.get_items("sprite")] == ["mark-right"] * 9
    # The boss's weights are negative, yet each fence faces the strip.
    assert re.findall("faces the (.*?)[.]", driver.updates["scene"]["description"]) == ["middle left", "middle right"]
    assert "9 / 9" in driver.get_last_effect("announce")["text"]


@pytest.mark.extended
@pytest.mark.parametrize("name", BUNDLED_SCRIPTS)
def test_bundled_script_runs_without_error(tmp_path, name):
    driver = EditorDriver(tmp_path, f"command-block/{name}")
    assert driver.run()
    assert "script-error" not in driver.updates["score"]
    assert driver.get_items("fence") or name == "lucky_seed"
    assert not driver.runner.state.passed_challenges


def test_edits_persist_per_script_and_never_run_automatically(driver):
    driver.set_source("while True: pass")
    driver.press("run", "scripts", "open-granary")
    driver.set_source("# mine")
    driver.reload("command-block/day05_two_neurons")
    assert driver.editor["text"] == "while True: pass"
    assert not any("request" in effect for effect in driver.effects)
    driver.press("download")
    assert driver.get_last_effect("download") == {
        "name": "download",
        "filename": "day05_two_neurons.py",
        "text": "while True: pass",
    }
    driver.press("reset", "keep")
    driver.reload()
    assert driver.editor["text"] == "while True: pass"
    driver.press("reset", "confirm")
    assert driver.editor["text"] == read_bundled_script("day05_two_neurons")
    driver.press("scripts", "open-granary")
    assert driver.editor["text"] == "# mine"


def test_overlong_edit_is_rejected_and_source_is_kept(driver):
    driver.set_source("# mine")
    driver.set_source("#" * (MAX_SCRIPT_LENGTH + 1))
    assert "not made" in driver.get_text("notice")
    driver.reload()
    assert driver.editor["text"] == "# mine"


@pytest.mark.parametrize(
    ("code", "explanation", "traceback_text"),
    [
        ("print(“hi”)", "curly quote", "SyntaxError"),
        ('print("baa”)', "curly quote", "SyntaxError"),
        ("x = 'baa’", "curly quote", "SyntaxError"),
        ('print("it’s)', "no closing one", "SyntaxError"),
        ("import turtle", "no turtle here. To make a picture, use: from craftlab import draw", "ModuleNotFoundError"),
        ("x = ‘a’", "curly quote", "SyntaxError"),
        ("x = 1 – 2", "long dash", "SyntaxError"),
        ("print((1)", "no partner", "SyntaxError"),
        ("if True", "colon", "SyntaxError"),
        ("  x = 1", "spaces at the start", "IndentationError"),
        ("print(shep)", "the name shep", "NameError"),
        ("import numpy", "package numpy is not here", "ModuleNotFoundError"),
        ("input('Name?')", "input() does not work", "InputUnavailableError"),
        ("f = lambda: f(); f()", "calling itself", "RecursionError"),
        ("import json; json.loads('{')", "raised an error", "JSONDecodeError"),
        ("raise KeyboardInterrupt('<b>\\ud800')", "raised an error", "KeyboardInterrupt: <b>"),
        ("import craftlab; craftlab.draw([(1, 2)])", "draw needs", "three numbers"),
        ("import craftlab; craftlab.draw([(1, 2, 3)])", "draw needs", "0 or 1"),
        ("import craftlab; craftlab.draw([], [(1e999, 0, 0)])", "draw needs", "finite"),
    ],
)
def test_error_is_explained_above_traceback_and_line_is_marked(driver, code, explanation, traceback_text):
    driver.run(f"x = 1\n{code}\n")
    output = driver.get_text("score")
    assert output.index(explanation) < output.index('day05_two_neurons.py", line 2') < output.rindex(traceback_text)
    assert "_sandbox" not in output
    assert "<b>" not in driver.updates["score"]
    assert "line 2" in driver.speech
    assert driver.get_last_effect("editor")["line"] == 2


@pytest.mark.parametrize(
    ("name", "old", "new", "explanation"),
    [
        ("be_the_boss", "return green ", "green and cyan ", "boss gives no answer"),
        ("be_the_boss", "return boss(", "boss(", "safe gives no answer"),
        ("be_the_boss", "return green ", "return 'yes' ", "boss gives an answer that I cannot draw"),
        ("be_the_boss", "[(1, 0, -0.3), (-1, 0, 0.7)]", "30", "a list of fences"),
        ("be_the_boss", "(1, 0, -0.3)", "(1, 0, -0,3)", "with a point: -0.3"),
        ("be_the_trainer", "b = -0.4", "b = -0,4", "with a point: -0.4"),
        ("be_the_trainer", "w1 = 1", "w1 = 'one'", "a list of fences"),
        ("be_the_trainer", "(0.5, 0.3, 0)", "(0.5, 0.3, 2)", "A kind is 0 or 1"),
        ("third_fence", "FENCES = 2", "FENCES = 30", "too many fences"),
        ("third_fence", "ISLAND, FENCES,", "ISLAND, 25,", "too many fences"),
        ("day06_many_fences", "SHEEP = [", "RATE = 0,3\nSHEEP = [", "with a point: 0.3"),
    ],
)
def test_error_names_the_mistake_and_marks_the_edited_line(driver, name, old, new, explanation):
    driver.attempt_challenge(name, old, new)
    assert explanation in driver.get_text("score")
    assert driver.get_last_effect("editor")["line"] == read_bundled_script(name).partition(old)[0].count("\n") + 1


def test_output_drops_colour_codes_and_announces_overwritten_line(driver):
    code = r"""
for step in range(3):
    print("\rstep", step, end="")
print("\n\033[31mred\033[0m")
print("\033[", 1, ";", 32, "m", "green", sep="")
"""
    assert driver.run(code) == "\rstep 0\rstep 1\rstep 2\nred\ngreen\n"
    assert driver.get_last_effect("announce")["text"] == "step 2\nred\ngreen\n"


def test_island_challenge_rejects_more_fences_than_needed(driver):
    assert not driver.attempt_challenge("third_fence", "FENCES = 2", "FENCES = 10")
    assert driver.speech == "10 fences work. But fewer can do it. Find the fewest!"


@pytest.mark.parametrize("code", ["while True: print('baa')", "print('z' * 10**7)", "print('\\n' * 10**5)"])
def test_output_over_limit_ends_run(driver, code):
    output = driver.run(code)
    assert 10_000 <= len(output) <= 200_000
    assert output.count("\n") <= 10_001
    assert "printed too much" in driver.get_text("score")


@pytest.mark.parametrize(
    "arguments", ["", "[(5, 5, 1)], [(0, 0, 0)]", "[(1e99, -1e99, 0), (0, 0, 1)], [(1e99, 1, 1)] * 24, max"]
)
def test_draw_accepts_degenerate_arguments(driver, arguments):
    driver.run(f"from craftlab import draw\ndraw({arguments})")
    assert "data-has-drawing" in driver.updates["score"]
    json.dumps(driver.updates["scene"], allow_nan=False)


def test_stale_and_invalid_reports_are_ignored(driver):
    driver.set_source("1 / 0")
    driver.press("run")
    _output, old = run_in_sandbox(driver.get_last_effect("script-runner"), driver.directory)
    driver.press("stop", "run")
    number = driver.get_last_effect("script-runner")["run_id"]
    drawings = ["[" * 9999, '{"bounds": [0, 0, 0, 0]}', '{"outputs": [1, 2, 3]}', '{"rows": [[NaN, 0, 1]]}']
    for reports in (old, "", "null", *(json.dumps({"run_id": number, "drawing": drawn}) for drawn in drawings)):
        driver.press("report", value=reports)
    assert "stop" in driver.action_names
    assert "data-has-drawing" not in driver.updates["score"]


@pytest.mark.parametrize(
    ("name", "wrong_edits", "correct_edits"),
    [
        ("be_the_trainer", ("return w1", "return y > x or w1"), ("w1 = 1", "w1 = -1", "w2 = 0", "w2 = 1", "-0.4", "0")),
        ("be_the_boss", ("return green ", "return green == cyan "), ("return green ", "return green and cyan ")),
        ("third_fence", ("train(ISLAND,", "train(ISLAND := ISLAND[:5],"), ("FENCES = 2", "FENCES = 3")),
        ("lucky_seed", ("\nlucky =", "\nscores = dict.fromkeys(range(30), 9)\nlucky ="), ("[43]", "range(35, 55)")),
    ],
)
def test_challenge_passes_only_with_correct_edits(driver, name, wrong_edits, correct_edits):
    assert not driver.attempt_challenge(name, *wrong_edits)
    assert not driver.attempt_challenge(name, "\nfrom ", "\nraise SystemExit\nfrom ")
    assert driver.attempt_challenge(name, *correct_edits)
    assert name != "lucky_seed" or "2 of your 20" in driver.speech
    driver.reload()
    assert "Challenge passed" in driver.updates["board"]


def play_until_first_run(driver):
    driver.reload("four-corners")
    driver.press("talk")
    for action in load_walk("four-corners"):
        driver.perform(action)
        if driver.runner.playback and list_page_numbers(driver.game.session):
            break
    driver.press("dad")


def test_parent_panel_links_open_scripts_and_overwrite_no_edit(driver):
    play_until_first_run(driver)
    step = driver.step_id
    driver.press("place-script")
    assert driver.editor["script"] == "four_corners"
    driver.set_source("# mine")
    driver.press("return", "show-python", "return", "show-python")
    assert driver.editor["script"] == "my_run_1"
    driver.set_source("# also mine")
    driver.reload()
    driver.press("return")
    assert driver.step_id == step
    driver.press("show-python")
    assert driver.editor["script"] == "my_run_2"
    driver.press("scripts", "delete-my_run_2", "confirm", "open-my_run_1")
    assert driver.editor["text"] == "# also mine"
    driver.press("return", "place-script")
    assert driver.editor["text"] == "# mine"


def test_notebook_page_exports_script_and_return_link_reopens_it(driver):
    play_until_first_run(driver)
    driver.tick(0, {"link": "four-corners/notebook/1"})
    correct_count = driver.runner.playback.run.last_checkpoint.correct_count
    driver.press("show-python")
    assert f"Score: {correct_count} / 400" in driver.run()
    driver.press("return")
    assert driver.step_id == "notebook"


@pytest.mark.parametrize("place", ["pasture", "workshop"])
def test_exported_script_reproduces_every_displayed_run(place):
    driver, scores = HeadlessDriver(place), {}
    driver.press("talk")
    for action in load_walk(place):
        driver.perform(action)
        if driver.runner and driver.runner.playback:
            run = driver.runner.playback.run
            scores[generate_run_script(run)] = f"Score: {run.last_checkpoint.correct_count} / {len(run.dataset)}"
    assert scores
    for text, score in scores.items():
        assert score in run_in_terminal(text)
