"""Level 1: the player lays a string, teaches one neuron by hand, and then lets it train by itself."""

from dataclasses import dataclass, replace
from functools import partial
from math import atan2, degrees

from pylab import lab, ui
from pylab.animals import SHEEP, ZOMBIE
from pylab.i18n import N_, _
from pylab.lesson_framework import Chapter, render_run, steps
from pylab.lesson_framework.editors.dataset_editor import DatasetEditor
from pylab.lesson_framework.editors.line_editor import LineEditor, build_ghost_items
from pylab.lesson_framework.run_descriptions import describe_verdict, require_trainable, with_mood
from pylab.lessons.pasture import prompts
from pylab.lessons.pasture.datasets import EASY, EASY_TEST_SET
from pylab.lessons.pasture.illustrations import render_floor_game
from pylab.lessons.pasture.inference import add_mystery_animals, render_next_after_query
from pylab.lessons.pasture.manual_training import demonstrate_teaching, get_taught_network, is_taught, render_teaching
from pylab.lessons.pasture.state import PastureRunner, PastureState

_REGION_MARGIN = 0.2
"""The distance along an axis from the field's diagonal to the meadow and to the swamp."""


@dataclass
class _Inseparability:
    """The proof, if the player's latest Ready found one, and the dataset that it is about."""

    dataset: lab.Dataset | None = None
    witness: tuple[int, ...] = ()


def _is_separated(runner: PastureRunner) -> bool:
    state = runner.state
    return state.meadow_dataset.evaluate(lab.build_step_network([state.meadow_line])).is_perfect


def _render_line_editor(runner: PastureRunner) -> ui.Screen:
    state = runner.state
    edit = ui.render_button("own-animals", _("My animals"), partial(runner.go_to, "meadow"), icon="sheep", css="tool")
    screen = LineEditor(runner, state.meadow_dataset, [state.meadow_line]).render()
    return replace(screen, tools=[screen.tools, edit])


def _demonstrate_line(runner: PastureRunner) -> None:
    run = lab.run_to_completion(lab.solve(runner.state.meadow_dataset, 1))
    boundary = lab.get_decision_boundaries(run.get_network())[0]
    x, y = (min(1.0, max(0.0, value)) for value in boundary.project_point(0.5, 0.5))
    runner.state.meadow_line = lab.ManualLine(x, y, degrees(atan2(boundary.b, boundary.a)) % 360)


def _render_meadow_editor(runner: PastureRunner) -> ui.Screen:
    editor = DatasetEditor(runner, "meadow_draft", lambda p: "zombie" if p[0] - p[1] > _REGION_MARGIN else "sheep")
    dataset, proof = editor.dataset, runner.get_transient_state(_Inseparability)

    def use_dataset(selected: lab.Dataset) -> None:
        runner.state.meadow_dataset, runner.state.taught_rows = selected, []
        runner.go_to("my-string")

    def check_run(run: lab.TrainingRun) -> None:
        proof.dataset, proof.witness = run.dataset, run.search.witness if run.search else ()
        if not proof.witness:
            use_dataset(run.dataset)

    ready = require_trainable(runner, dataset, lambda: runner.session.jobs.start(lab.solve(dataset, 1), check_run))
    controls = [
        ui.render_button("easy", _("Easy field"), partial(use_dataset, EASY), icon="icon-star"),
        ui.render_button("next", _("Ready"), ready, icon="icon-next", primary=bool(dataset.rows)),
    ]
    outlier = _find_outlier(dataset, proof.witness) if proof.witness and proof.dataset == dataset else None
    speech = _("Tap to put sheep in the meadow. Put zombies in the swamp.")
    screen = editor.render(_("No straight fence can do this. Move this one?") if outlier else speech, controls)
    pointer = [ui.build_ring(outlier, ui.GOLD), ui.build_hand(outlier)] if outlier else []
    return screen.add_items(*pointer, background=_build_region_items(dataset))


def _build_region_items(dataset: lab.Dataset) -> list[ui.SceneItem]:
    """Return the meadow and the swamp. While `dataset` lacks a class, a faint example shows where it belongs."""
    scene_items = [
        ui.build_polygon([(0, 1), (0, _REGION_MARGIN), (1 - _REGION_MARGIN, 1)], "#fff6b880"),
        ui.build_polygon([(1, 0), (_REGION_MARGIN, 0), (1, 1 - _REGION_MARGIN)], "#3f6f7f70"),
        ui.build_label(_("Meadow"), (0.15, 0.965)),
        ui.build_label(_("Swamp"), (0.85, 0.035)),
    ]
    for label, name, (x, y) in ((SHEEP, "sheep", (0.22, 0.75)), (ZOMBIE, "zombie", (0.75, 0.25))):
        if label not in dataset.labels:
            scene_items.append(ui.build_sprite(f"faint-{name}", name, (x, y), 0.12, animation="still", faint=True))
            scene_items += [ui.build_hand((x + 0.03, y - 0.03))] if dataset.rows else []
    return scene_items


def _find_outlier(dataset: lab.Dataset, witness: tuple[int, ...]) -> lab.Point:
    """Return the `witness` row that is furthest into the other class's region."""
    x, y, _label = max((dataset.rows[i] for i in witness), key=lambda row: (row[0] - row[1]) * (1 if row[2] else -1))
    return x, y


def _render_training(runner: PastureRunner) -> ui.Screen:
    dataset = runner.state.meadow_dataset
    if not runner.playback:
        return ui.Screen(scene=ui.build_field_scene(dataset, get_taught_network(runner), runner.theme))
    screen = render_run(runner, test_set=EASY_TEST_SET if dataset == EASY else None)
    if not runner.inspector.shows_test_set:
        screen.add_items(background=build_ghost_items([runner.state.meadow_line]))
    return add_mystery_animals(runner, with_mood(runner, screen), is_required=True)


def _describe_result(_runner: PastureRunner, run: lab.TrainingRun) -> str:
    return _("That is how an AI learns! Tap to test me.") if run.is_solved else describe_verdict(run)


_TRAINING_SPEECH = N_("My fence is a neuron. TRAIN nudges a new one by itself.")

CHAPTER = Chapter[PastureState](
    "neuron",
    N_("Level 1: One fence"),
    [
        steps.ExerciseStep(
            "my-string",
            N_("Help! Slide the string to keep zombies from my sheep."),
            _render_line_editor,
            is_complete=_is_separated,
            hints=[
                N_("Sheep belong on the light side. The round knobs turn it."),
                N_("Look, a string like this works."),
            ],
            demonstrate=_demonstrate_line,
            prompt=prompts.MY_STRING,
        ),
        steps.ExerciseStep(
            "teach",
            N_("Now teach my fence. Tap any animal with a cross."),
            render_teaching,
            is_complete=is_taught,
            hints=[N_("Each tap nudges my fence. Some animals need a few taps."), N_("I tapped them for you.")],
            demonstrate=demonstrate_teaching,
            prompt=prompts.NEURON,
        ),
        steps.TrainingStep(
            "one-fence",
            lambda runner: lab.solve(runner.state.meadow_dataset, 1),
            _render_training,
            run_slot="meadow",
            title_id="meadow",
            invitation=_TRAINING_SPEECH,
            progress_speech=_TRAINING_SPEECH,
            describe_result=_describe_result,
            render_result_controls=render_next_after_query,
            prompt=prompts.ONE_FENCE,
        ),
    ],
    state_fields=("meadow_dataset", "meadow_line", "taught_rows"),
)

MEADOW_EDITOR = Chapter[PastureState](
    "meadow",
    "",
    [steps.SandboxStep("meadow", _render_meadow_editor, undo_fields=("meadow_draft",), prompt=prompts.MEADOW)],
    is_required=False,
)

FLOOR_GAME = Chapter[PastureState](
    "unplugged",
    N_("Toy game"),
    [
        steps.DialogueStep(
            "unplugged",
            N_("Find some toys and two long strings. Play this on the floor!"),
            lambda _runner: render_floor_game(),
            next_label=N_("Back to the Golem"),
            prompt=prompts.UNPLUGGED,
        )
    ],
    is_required=False,
)
