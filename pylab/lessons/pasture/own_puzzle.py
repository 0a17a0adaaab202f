"""Level 3: the player builds a dataset, predicts, trains and draws the result."""

from dataclasses import replace
from functools import partial
from zlib import crc32

from htpy import Node

from pylab import ui
from pylab.i18n import N_, _, ngettext
from pylab.lab import Dataset, TrainingRun, solve
from pylab.lesson_framework import YES_OR_NO, Chapter, render_next_button, render_run, run_descriptions, steps
from pylab.lesson_framework.editors.dataset_editor import DatasetEditor
from pylab.lesson_framework.editors.sketch_pad import SketchPad
from pylab.lessons.pasture import prompts
from pylab.lessons.pasture.datasets import CORNER, ISLAND, SLOPE
from pylab.lessons.pasture.inference import add_mystery_animals
from pylab.lessons.pasture.state import PastureRunner, PastureState

STARTERS = (CORNER, SLOPE, ISLAND, Dataset())


def _is_own_puzzle(runner: PastureRunner) -> bool:
    dataset = runner.state.puzzle_dataset
    return dataset not in STARTERS and not run_descriptions.describe_untrainable(dataset)


def _render_editor(runner: PastureRunner) -> ui.Screen:
    editor = DatasetEditor(runner, "puzzle_dataset")
    dataset = editor.dataset
    next_starter = STARTERS[(STARTERS.index(dataset) + 1) % len(STARTERS) if dataset in STARTERS else 0]
    ready = run_descriptions.require_trainable(runner, dataset, runner.go_next)
    controls = [
        ui.render_button("shape", _("New shape"), partial(editor.replace, next_starter), icon="icon-puzzle"),
        None if dataset in STARTERS else ui.render_button("next", _("Ready"), ready, icon="icon-next", primary=True),
    ]
    screen = editor.render(_("Build a puzzle to stump me! Add or move animals."), controls)
    if screen.scene and dataset.rows and dataset in STARTERS:
        screen.scene.items.append(ui.build_hand((0.56, 0.46)))
    return replace(screen, is_exercise=dataset in STARTERS)


def _render_prediction(runner: PastureRunner) -> ui.Screen:
    state, select = runner.state, runner.create_setter("unit_count")
    options = {n: [[ui.render_badge(i) for i in range(n)], ngettext("{n} neuron", "{n} neurons", n)] for n in (1, 2)}
    tools = ui.render_toggle_group("neurons", _("Neurons"), options, state.unit_count, select)
    return replace(render_run(runner, dataset=state.puzzle_dataset), tools=tools)


def _get_question(runner: PastureRunner) -> str:
    return ngettext("Can I solve it with {n} neuron?", "Can I solve it with {n} neurons?", runner.state.unit_count)


def _get_subject(runner: PastureRunner) -> str:
    return f"{runner.state.unit_count}-{crc32(repr(runner.state.puzzle_dataset.rows).encode()):x}"


def _describe_result(runner: PastureRunner, run: TrainingRun) -> str:
    fact = _("You stumped me! I found no way.")
    if run.is_solved:
        fact = _("I solved it.")
    elif run_descriptions.has_coincident_witness(run):
        fact = _("Two animals share one spot.")
    elif run.search and run.search.verdict == "impossible":
        fact = _("You stumped me! The rings prove it.")
    return steps.describe_prediction_outcome(runner, "bet-puzzle", run.is_solved, fact)


def _describe_score(runner: PastureRunner) -> str:
    run = runner.require_run("puzzle")
    is_current = run.dataset == runner.state.puzzle_dataset and run.first_layer_size == runner.state.unit_count
    return _("It got {hits} out of {total}.", **run.counts) if is_current else ""


def _render_result_controls(runner: PastureRunner, run: TrainingRun) -> Node:
    def add_unit() -> None:
        runner.state.unit_count = 2
        runner.go_to("bet-puzzle")

    can_add_unit = not run.is_solved and run.first_layer_size == 1
    return [
        ui.render_button("change", _("Change it"), partial(runner.go_to, "build"), icon="icon-move"),
        ui.render_button("add", _("ADD A NEURON"), add_unit, icon="icon-plus") if can_add_unit else None,
        render_next_button(runner, _("Draw it"), icon="icon-pencil"),
    ]


def _render_training(runner: PastureRunner) -> ui.Screen:
    screen = render_run(runner, dataset=runner.state.puzzle_dataset)
    return add_mystery_animals(runner, run_descriptions.with_mood(runner, screen))


_TRAINING_STEP = steps.TrainingStep[PastureState](
    "puzzle",
    lambda runner: solve(runner.state.puzzle_dataset, runner.state.unit_count),
    _render_training,
    title_id="puzzle",
    prediction_id="bet-puzzle",
    starts_on_enter=True,
    progress_speech=_get_question,
    describe_result=_describe_result,
    render_result_controls=_render_result_controls,
    prompt=prompts.PUZZLE,
)

CHAPTER = Chapter[PastureState](
    "build",
    N_("Level 3: Your puzzle"),
    [
        steps.SandboxStep(
            "build", _render_editor, is_complete=_is_own_puzzle, undo_fields=("puzzle_dataset",), prompt=prompts.BUILD
        ),
        steps.PredictionStep(
            "bet-puzzle",
            _get_question,
            YES_OR_NO,
            _render_prediction,
            get_subject=_get_subject,
            describe_result=_describe_score,
        ),
        _TRAINING_STEP,
        steps.ExerciseStep(
            "draw",
            N_("Draw what happened, for your notebook."),
            lambda runner: SketchPad(runner, _TRAINING_STEP).render(),
            is_complete=lambda runner: bool(SketchPad(runner, _TRAINING_STEP).strokes),
            next_label=N_("Done"),
            prompt=prompts.DRAW,
        ),
    ],
    state_fields=("puzzle_dataset", "unit_count"),
)
