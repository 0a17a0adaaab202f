"""Plays the Drawing Hut with a tent and a zigzag as its two classes. Every drawing differs from the earlier ones."""

from itertools import product

from pylab.lessons.drawing_hut.workspace import Workspace

LOOP = [[0.25, 0.25], [0.75, 0.25], [0.75, 0.75], [0.25, 0.75], [0.25, 0.25]]


def create_stroke(label, variant):
    """Return a stroke of class `label`. Its points are on the keyboard cursor's grid."""
    left, top = (1 + variant % 4) / 16, (2 + variant // 4 % 7) / 16
    if label == 0:
        return [[left, 14 / 16], [8 / 16, top], [14 / 16, 14 / 16], [left, 14 / 16]]
    return [[left, top + 1 / 16], [6 / 16, 11 / 16], [8 / 16, 7 / 16], [11 / 16, 11 / 16], [14 / 16, 7 / 16]]


def teach_new_set(driver):
    """The idea cards differ between attempts, so this picks the first two."""
    for _ in range(2):
        driver.perform(next(name for name in driver.action_names if name.startswith("idea-")))
    for label, variant in product(range(2), range(3)):
        driver.perform(create_stroke(label, variant))
        driver.perform("done")


def teach_if_needed(driver):
    if not Workspace(driver.runner).drawing_set.is_trainable:
        teach_new_set(driver)


def play_round(driver):
    """Start from a variant that no pile holds, since a learned drawing is refused."""
    first_variant = len(Workspace(driver.runner).drawing_set.examples) - 2
    for index in range(4):
        for action in (create_stroke(index % 2, first_variant + index), "done", "draw-again")[: 2 if index == 3 else 3]:
            driver.perform(action)


CHAPTERS = {
    "two-things": ["next", teach_new_set, "next", create_stroke(0, 3), "agree", "next", "next", "next"],
    "test-it": ["answer-yes", teach_if_needed, play_round, "next", "next", "answer-new", "next"],
    "someone-else": [
        *("answer-no", "next", teach_if_needed, play_round, "next"),
        *("next", play_round, "next", "next", "next", "next"),
    ],
    "fool-it": ["answer-unknown", teach_if_needed, LOOP, "done", "next", "next", "next"],
    "swap-labels": ["answer-yes", teach_if_needed, "swap", "next", create_stroke(0, 19), "done", "next", "next"],
}
