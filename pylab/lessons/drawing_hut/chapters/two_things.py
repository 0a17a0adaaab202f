"""Challenge 1: three examples of each class are enough to start."""

from pylab import ui
from pylab.i18n import N_, _
from pylab.lesson_framework import Chapter, render_next_button, steps
from pylab.lessons.drawing_hut import prompts
from pylab.lessons.drawing_hut.chapters import shared
from pylab.lessons.drawing_hut.state import HutState
from pylab.lessons.drawing_hut.teaching import render_guessing_screen
from pylab.lessons.drawing_hut.views.inside import render_patch_pairs
from pylab.lessons.drawing_hut.views.piles import render_pile_rows
from pylab.lessons.drawing_hut.workspace import Runner, Workspace


def _start_new_set(runner: Runner) -> None:
    shared.reset_pad(runner)
    Workspace(runner).select_set(None)


def _render_taught(workspace: Workspace) -> ui.Screen:
    drawing_set = workspace.drawing_set
    speech = _("I learned from your {count} drawings! That is all I know.", count=len(drawing_set.examples))
    controls = render_next_button(workspace.runner, _("Try me!"), icon="icon-pencil")
    return ui.Screen(speech, controls, board=render_pile_rows(drawing_set, range(2)))


def _render_first_guess(workspace: Workspace) -> ui.Screen:
    state = workspace.state

    def count_guess() -> None:
        state.first_guess_count += 1

    controls = render_next_button(workspace.runner) if state.first_guess_count else None
    return render_guessing_screen(workspace, controls, on_added=count_guess)


CHAPTER = Chapter[HutState](
    "two-things",
    N_("Two things"),
    [
        steps.DialogueStep(
            "hello",
            N_("I have never seen a drawing. Will you teach me?"),
            shared.render_title_screen,
            next_label=N_("Let's draw!"),
            next_icon="icon-pencil",
            prompt=prompts.TWO_THINGS,
        ),
        shared.create_pad_step(
            "teach",
            _render_taught,
            on_enter=_start_new_set,
            is_complete=lambda runner: Workspace(runner).drawing_set.is_trainable,
        ),
        shared.create_pad_step(
            "first-guess", _render_first_guess, is_complete=lambda runner: runner.state.first_guess_count > 0
        ),
        shared.create_view_step(
            "patches",
            N_("I do not see pictures like you do. I count little lines in patches."),
            lambda drawing_set, _classifier: render_patch_pairs([pile.drawings[0] for pile in drawing_set.piles[:2]]),
            prompt=prompts.FEATURES,
        ),
        shared.create_star_step("two-things-star", N_("A star for my teacher! A few examples got me started.")),
    ],
    state_fields=("first_guess_count",),
)
