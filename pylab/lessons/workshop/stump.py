"""Stump the Golem: the player builds a dataset on which a network of a given size fails."""

from functools import partial

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import _, ngettext
from pylab.lab import MAX_SOLVER_UNITS, TrainingRun, solve
from pylab.lesson_framework import record_run, steps
from pylab.lesson_framework.run_descriptions import has_coincident_witness, require_trainable
from pylab.lessons.workshop.network_builder import render_network_screen
from pylab.lessons.workshop.puzzle_editor import render_dataset_editor
from pylab.lessons.workshop.shelf import render_keep_and_share
from pylab.lessons.workshop.state import WorkshopRunner, WorkshopState
from pylab.lessons.workshop.widgets import SECONDARY_CSS, describe_fence_count, render_link


def _is_stumped(run: TrainingRun) -> bool:
    """Two coincident rows defeat any network, so they do not count."""
    return not (run.is_solved or has_coincident_witness(run))


def _record_result(runner: WorkshopRunner, run: TrainingRun) -> None:
    record_run(runner, "stump", run, "stump")
    if _is_stumped(run) and run.first_layer_size not in runner.state.stumped_unit_counts:
        runner.state.stumped_unit_counts.append(run.first_layer_size)


def build_size_dialog(runner: WorkshopRunner, _argument: str) -> ui.Dialog:
    state = runner.state

    def render_option(count: int) -> Node:
        def select() -> None:
            state.stump_unit_count = count
            runner.session.open_dialog(None)

        is_won = count in state.stumped_unit_counts
        star = ui.render_sprite("icon-star", label=_("Stumped")) if is_won else ui.render_sprite("icon-star-empty")
        label: Node = [h.span(".card-marks")[ui.render_badge(count - 1), star], describe_fence_count(count)]
        return ui.render_button(f"size-{count}", label, select, css="card", pressed=count == state.stump_unit_count)

    options = map(render_option, range(1, MAX_SOLVER_UNITS + 1))
    return ui.Dialog(_("Which brain will you stump?"), h.div(".cards")[options])


def render_editor(runner: WorkshopRunner) -> ui.Screen:
    count = runner.state.stump_unit_count
    speech = ngettext(
        "I get {n} fence. Place animals that I cannot sort!",
        "I get {n} fences. Place animals that I cannot sort!",
        count,
    )
    label = [ui.render_badge(count - 1), _("Fences"), ui.render_hidden_text(f": {count}")]
    train = require_trainable(runner, runner.state.stump_dataset, runner.go_next)
    controls = [
        ui.render_button("train", _("TRAIN"), train, icon="icon-train", primary=True),
        ui.render_button("sizes", label, partial(runner.session.open_dialog, "stump-size"), css=SECONDARY_CSS),
    ]
    return render_dataset_editor(runner, "stump_dataset", speech, controls)


def _describe_result(_runner: WorkshopRunner, run: TrainingRun) -> str:
    attempt_count = run.search.attempt_count if run.search else 1
    if run.is_solved and run.search and run.search.is_geometric:
        return _("Phew, I had to measure with string! Can you make it harder?")
    if run.is_solved:
        return ngettext(
            "Ha, I did it in {n} try! Can you make it harder?",
            "Ha, I did it in {n} tries! Can you make it harder?",
            attempt_count,
        )
    if not _is_stumped(run):
        return _("A sheep and a zombie on one spot is too sneaky! Move one of them.")
    if run.search and run.search.verdict == "impossible":
        return _("You stumped me for good! The ringed animals prove one fence cannot work.")
    return ngettext(
        "You stumped me, after {n} try! There may be a way that I missed.",
        "You stumped me, after {n} tries! There may be a way that I missed.",
        attempt_count,
    )


def _render_result_controls(runner: WorkshopRunner, run: TrainingRun) -> Node:
    def add_unit() -> None:
        runner.state.stump_unit_count = run.first_layer_size + 1
        runner.go_to("stump")

    button = render_link(runner, "edit-stump", primary=True)
    if _is_stumped(run) and run.first_layer_size < MAX_SOLVER_UNITS:
        label = _("Stump {fences}", fences=describe_fence_count(run.first_layer_size + 1))
        button = ui.render_button("level-up", label, add_unit, icon="icon-plus", primary=True)
    return [button, render_link(runner, "bench")]


def _render_training(runner: WorkshopRunner) -> ui.Screen:
    """A misclassified row is the player's success, so it is marked with a star, and the others are not marked."""
    state = runner.state
    screen = render_network_screen(runner, state.stump_dataset, state.stump_unit_count)
    for item in screen.scene.items if screen.scene else ():
        if item.get("marker"):
            item["marker"] = "icon-star" if item["marker"] == "mark-wrong" else ""
    if runner.playback and not runner.is_training:
        screen.tools = render_keep_and_share(runner, runner.playback.run.dataset, runner.playback.run)
    return screen


TRAINING_STEP = steps.TrainingStep[WorkshopState](
    "stump-try",
    lambda runner: solve(runner.state.stump_dataset, runner.state.stump_unit_count),
    _render_training,
    run_slot="stump",
    starts_on_enter=True,
    describe_result=_describe_result,
    render_result_controls=_render_result_controls,
    on_trained=_record_result,
    is_win=_is_stumped,
    is_optional=True,
)
