"""The ending: the checklist, the takeaway, the reward, and the shelf of finished two-unit networks."""

from functools import partial

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import N_, _
from pylab.lesson_framework import Chapter, Choice, RealWorldExample, render_next_button, steps
from pylab.lessons.four_corners import prompts
from pylab.lessons.four_corners.checklist import render_survey_checklist
from pylab.lessons.four_corners.experiment import Trial
from pylab.lessons.four_corners.flags import ENTRY_RUN
from pylab.lessons.four_corners.plot import CLASS_ICONS
from pylab.lessons.four_corners.runs import render_evaluated_run
from pylab.lessons.four_corners.state import (
    MAX_TAKEAWAY_LENGTH,
    ShelfEntry,
    SurveyRunner,
    SurveyState,
    are_units_described,
    get_takeaway,
)
from pylab.lessons.four_corners.trial_cards import render_trial_thumbnail
from pylab.runtime.notebook import MAX_PAGE_CHECKPOINTS

_ORNAMENTS = ("plot-tripod", "plot-crate", "plot-jar")
_FRUIT_SORTER = RealWorldExample(
    N_("Sorting fruit"),
    Choice(N_("Good fruit"), "real-ripe"),
    Choice(N_("Bruised fruit"), "real-bruised"),
    N_("It is tested on photos that it never trained on."),
    (CLASS_ICONS[1], CLASS_ICONS[0]),
)


def _render_inspection(runner: SurveyRunner) -> ui.Screen:
    """A newer two-unit run can replace the one whose units were described, so the flags are checked again."""
    board, restart = render_survey_checklist(runner), partial(runner.start_chapter, "flags-1")
    if are_units_described(runner):
        return ui.Screen(_("Every box is ticked. That is a proper survey!"), render_next_button(runner), board=board)
    button = ui.render_button("next", _("Fill the gap"), restart, icon="icon-next", primary=True)
    return ui.Screen(_("One box is still empty. Let us go and fill it."), button, board=board)


def _render_takeaway(runner: SurveyRunner) -> ui.Screen:
    state, run = runner.state, runner.require_run(ENTRY_RUN.slot)
    entry = ShelfEntry(Trial.from_run(run), get_takeaway(state))

    def save_entry() -> None:
        """A network that is on the shelf already only gets its new takeaway."""
        state.shelf = list({each.trial.seed: each for each in (*state.shelf, entry)}.values())
        runner.save_run(entry.run_slot, run.downsample(MAX_PAGE_CHECKPOINTS))
        runner.go_next()

    label, save = _("What I found out"), runner.create_setter("takeaway")
    field = ui.render_text_input("takeaway", label, entry.takeaway, save, max_length=MAX_TAKEAWAY_LENGTH, line_count=2)
    controls = ui.render_button("shelve", _("Put it on the shelf"), save_entry, icon="icon-shelf", primary=True)
    board = h.div(".takeaway-form.centered-stack")[render_trial_thumbnail(entry.trial), field]
    return ui.Screen(_("Your network needs a label. Keep mine, or write your own."), controls, board=board)


def _render_shelf(runner: SurveyRunner) -> ui.Screen:
    def render_entry(index: int, trial: Trial) -> Node:
        def open_entry() -> None:
            runner.state.shelf_index = index
            runner.go_to("reopened")

        label = [render_trial_thumbnail(trial), _("Open start {seed}", seed=trial.seed)]
        return ui.render_button(f"shelf-{index}", label, open_entry, css="card")

    buttons = [render_entry(index, entry.trial) for index, entry in enumerate(runner.state.shelf)]
    board = h.div(".plot-shelf.entries")[[h.div[node] for node in (*buttons, *map(ui.render_sprite, _ORNAMENTS))]]
    new_run = ui.render_button("again", _("New run"), partial(runner.go_to, "bench"), icon="icon-train", css="small")
    speech = "" if buttons else _("The shelf is bare. Finish a survey to fill it!")
    return ui.Screen(speech, board=board, tools=new_run, css="has-workspace")


def _show_shelved_run(runner: SurveyRunner) -> None:
    if runner.state.shelf:
        runner.show_run(runner.get_run(runner.state.shelf[runner.state.shelf_index].run_slot))


def _render_shelved_run(runner: SurveyRunner) -> ui.Screen:
    takeaway = runner.state.shelf[runner.state.shelf_index].takeaway.strip() if runner.state.shelf else ""
    speech = _("Your label says: “{label}”", label=takeaway) if takeaway else _("Here it is, just as you left it.")
    return render_evaluated_run(runner, speech, render_next_button(runner, _("Back to the shelf"), "shelf"))


ENDING = Chapter[SurveyState](
    "inspection",
    "",
    [
        steps.CustomStep("inspection", _render_inspection, required_runs=[ENTRY_RUN], prompt=prompts.FINISHING),
        steps.SandboxStep("takeaway", _render_takeaway, required_runs=[ENTRY_RUN]),
        steps.RewardStep("compass", N_("You are a true surveyor now. This compass is yours!")),
        steps.DialogueStep(
            "real-world", N_("Grown-ups call the jars a test set. Fruit sorters have one too!"), _FRUIT_SORTER
        ),
    ],
    is_required=False,
)

CHAPTER = Chapter[SurveyState](
    "shelf",
    N_("The shelf"),
    [
        steps.FarewellStep("shelf", N_("Your network is safe on my shelf. Open it whenever you like."), _render_shelf),
        steps.CustomStep("reopened", _render_shelved_run, on_activate=_show_shelved_run),
    ],
    is_required=False,
)
