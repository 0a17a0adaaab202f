"""The command block's parent panel: the `draw` function, the keys, and the sandbox's limits."""

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import _
from pylab.lesson_framework import DiscussionPrompt
from pylab.lessons.command_block.challenges import CHALLENGES
from pylab.lessons.command_block.error_messages import MAX_MEMORY_MEGABYTES, MAX_OUTPUT_CHARACTERS, MAX_OUTPUT_LINES
from pylab.lessons.command_block.state import EditorRunner

DISCUSSION_PROMPT = DiscussionPrompt(
    "These scripts are the game's experiments in plain Python. They start from its numbers and reach its scores.",
    "Which number shall we change, and what do you think will happen?",
    "Any guess that is made before RUN. Change one thing at a time; Reset brings the original back.",
)
_EXAMPLE = """from craftlab import draw

draw(animals, fences, guess)"""


def render_manual(runner: EditorRunner) -> Node:
    limits = _(
        "Each run gets a fresh Python with the standard library. It cannot reach the network, your files or the game's "
        "saves, and it has no input(). It may use {megabytes} MB and print {lines} lines or {letters} characters. "
        "Changes are saved as you type, and nothing runs until you press RUN."
    )
    sections = [
        ui.render_section(
            "Drawing",
            h.pre(".listing", lang="en")[_EXAMPLE],
            "An animal is (x, y, kind), where kind 1 is a sheep and 0 a zombie. A fence is (w1, w2, b), the line w1·x "
            "+ w2·y + b = 0. The guess is optional: a function of x and y that gives 0.5 or more, or True, for sheep. "
            "It shades the ground and marks each animal right or wrong. Each call replaces the picture and takes a "
            "twentieth of a second, so that training can be watched.",
        ),
        ui.render_section(
            "Keys",
            "Ctrl+Enter runs, Ctrl+Z undoes, and Ctrl+] and Ctrl+[ indent. On a Mac, use ⌘. Tab leaves the editor.",
        ),
        ui.render_section(
            "What a script can do",
            h.p[limits.format(megabytes=MAX_MEMORY_MEGABYTES, lines=MAX_OUTPUT_LINES, letters=MAX_OUTPUT_CHARACTERS)],
            "A downloaded script runs in a terminal with Python 3.11 or later, without the pictures. One that imports "
            "day05_two_neurons needs that file beside it.",
        ),
    ]
    if not (challenge := CHALLENGES.get(runner.state.script_name)):
        return sections
    hint = ui.render_collapsed_section("Hint", challenge.hint, name="hint")
    return [ui.render_section(challenge.title, challenge.explanation, hint), sections]
