"""Chapter 2: where mould grows, and one straight line, set by hand and then trained."""

from dataclasses import replace
from functools import cache, partial
from math import dist

from pylab import ui
from pylab.i18n import N_, _
from pylab.lab import Dataset, ManualLine, Metrics, TrainingRun, build_step_network
from pylab.lesson_framework import Chapter, Choice, RequiredRun, steps
from pylab.lesson_framework.editors.line_editor import LineEditor
from pylab.lessons.granary import datasets, prompts
from pylab.lessons.granary.notebook import MAP_THEME, STORE_SPRITES
from pylab.lessons.granary.props import FERN, get_face_sprite, render_score_row, render_score_table
from pylab.lessons.granary.state import DOOR_COUNT, GranaryRunner, GranaryState
from pylab.lessons.granary.store_map import build_map_scene, decorate_map, render_legend, render_map_run, render_stores

SCORE_CHOICES = {
    "50": Choice(N_("About 50"), "icon-dice"),
    "75": Choice(N_("About 75"), "icon-star-empty"),
    "95": Choice(N_("About 95"), "icon-star"),
}
_REGION_CHOICES = {
    "wet": Choice(N_("Wet stores"), "granary-wet"),
    "hot": Choice(N_("Hot stores"), "granary-hot"),
    "corners": Choice(N_("Two corners"), "granary-corners"),
}
_COMPARISON_CHOICES = {
    "better": Choice(N_("Better"), "icon-up"),
    "same": Choice(N_("The same"), "icon-right"),
    "worse": Choice(N_("Worse"), "icon-down"),
}
_GOOD_LINE_ACCURACY = 0.68
_DOOR_RADIUS = 0.11


@cache
def _get_door_rows() -> Dataset:
    """Return the training row nearest to each point of a 4 × 4 grid, in the unit square."""
    rows = MAP_THEME.frame.normalize_dataset(datasets.get_map_split().train).rows
    grid = [(0.125 + 0.25 * (i % 4), 0.875 - 0.25 * (i // 4)) for i in range(DOOR_COUNT)]
    return Dataset.from_rows(min(rows, key=lambda row: dist(row[:2], point)) for point in grid)


def _build_door_scene(runner: GranaryRunner) -> ui.Scene:
    stores, doors, scene = _get_door_rows(), runner.state.open_doors, build_map_scene(Dataset())
    for i, (x, y, label) in enumerate(stores.rows):
        scene.items.append(ui.build_prop(STORE_SPRITES[int(label)] if i in doors else "store-shut", (x, y), 0.15))
    seen = ui.describe_field(stores.select_rows(doors), None, MAP_THEME) if doors else ""
    scene.description = _("Sixteen stores stand on a map. Right is hotter, and up is wetter.") + " " + seen
    return scene


def _render_door_exercise(runner: GranaryRunner) -> ui.Screen:
    open_doors, rows, effects = runner.state.open_doors, _get_door_rows().rows, runner.session.effects

    def open_door(event: ui.PointerEvent) -> None:
        for i, (x, y, label) in enumerate(rows):
            if i not in open_doors and dist((x, y), (event.x, event.y)) < _DOOR_RADIUS:
                open_doors.append(i)
                effects.play_sound("tap")
                effects.announce(f"{ui.describe_region(x, y)}: {_(MAP_THEME.class_names[int(label)])}")

    scene = replace(_build_door_scene(runner), on_pointer=open_door, describe_point=ui.describe_region)
    scene.items += [] if open_doors else [ui.build_hand((rows[5][0], rows[5][1]))]
    open_all = partial(setattr, runner.state, "open_doors", list(range(DOOR_COUNT)))
    return ui.Screen("", ui.render_button("open-all", _("Open them all"), open_all, icon="icon-eye"), scene)


def _evaluate_line(runner: GranaryRunner) -> Metrics:
    return datasets.get_map_split().train.evaluate(build_step_network([runner.state.line], MAP_THEME.frame))


def _render_line_editor(runner: GranaryRunner) -> ui.Screen:
    screen = LineEditor(runner, datasets.get_map_split().train, [runner.state.line]).render()
    decorate_map(screen.require_scene())
    screen.score = render_score_table(render_score_row(_("You"), _evaluate_line(runner)), render_legend())
    return screen


def _place_corner_line(runner: GranaryRunner) -> None:
    runner.state.line = ManualLine(0.5 + datasets.GAP / 4, 0.5 - datasets.GAP / 4, 135)


def _save_line_score(runner: GranaryRunner) -> None:
    runner.state.line_correct_count = _evaluate_line(runner).correct_count


def _evaluate_corner_line() -> Metrics:
    return datasets.get_map_split().train.evaluate(datasets.CORNER_LINE)


def _describe_corner_line(_runner: GranaryRunner) -> str:
    percent = datasets.to_percent(_evaluate_corner_line().accuracy)
    return _("Cutting off one corner gets {best} out of 100.", best=percent)


def _render_corner_line(runner: GranaryRunner) -> ui.Screen:
    yours = render_score_row(_("You"), _evaluate_line(runner)) if runner.state.line_correct_count else None
    rows = render_score_table(yours, render_score_row(_("Corner"), _evaluate_corner_line()))
    return ui.Screen(scene=build_map_scene(datasets.get_map_split().train, datasets.CORNER_LINE, [FERN]), score=rows)


def _render_both_lines(runner: GranaryRunner) -> ui.Screen:
    screen, playback = render_map_run([FERN], runner), runner.require_playback()
    screen.add_items(ui.build_output_boundary_item(MAP_THEME.frame.normalize_network(datasets.CORNER_LINE)))
    screen.require_scene().description += " " + _("A gold line cuts off the bottom right corner.")
    trained = render_score_row(_("Fern"), playback.run.dataset.evaluate(playback.network), [get_face_sprite(FERN)])
    screen.score = render_score_table(trained, render_score_row(_("Corner"), _evaluate_corner_line(), ["icon-star"]))
    return screen


def _describe_training(runner: GranaryRunner, run: TrainingRun) -> str:
    fact = _("Only {score} out of 100, like tossing a coin.", score=datasets.get_training_percent(run))
    return steps.describe_prediction_outcome(runner, "one-bet", "worse", fact)


def _describe_local_minimum(runner: GranaryRunner) -> str:
    return _(
        "Training ends at {score}, though a line can reach {best}. Both corners tug Fern, so she stays stuck between "
        "them.",
        score=datasets.get_training_percent(runner.require_run("one")),
        best=datasets.to_percent(_evaluate_corner_line().accuracy),
    )


_TRAINED_RUN = RequiredRun("one", lambda _runner: datasets.train_on_map(datasets.ONE_UNIT_CONFIG))
CHAPTER = Chapter[GranaryState](
    "one-raptor",
    N_("One raptor"),
    [
        steps.PredictionStep(
            "one-raptor",
            N_("My map sorts stores by warmth and damp. Where do you think mould grows?"),
            _REGION_CHOICES,
            _build_door_scene,
            describe_result=N_("Two corners: cold and wet, and hot and dry."),
            correct_id="corners",
            prompt=prompts.MAP,
        ),
        steps.ExerciseStep(
            "doors",
            N_("Tap the doors and peek inside. Where is the mould?"),
            _render_door_exercise,
            is_complete=lambda runner: len(runner.state.open_doors) >= DOOR_COUNT,
            success_speech=steps.reveal_prediction("one-raptor"),
        ),
        steps.PredictionStep(
            "line-bet",
            N_("Here are 400 stores, and one raptor draws one straight line. How many in 100 can a line get right?"),
            SCORE_CHOICES,
            partial(render_stores, [FERN]),
            describe_result=_describe_corner_line,
            correct_id="75",
            prompt=prompts.LINE,
        ),
        steps.ExerciseStep(
            "by-hand",
            N_("Slide and turn your line. Keep good stores on the light side."),
            _render_line_editor,
            is_complete=lambda runner: _evaluate_line(runner).accuracy >= _GOOD_LINE_ACCURACY,
            success_speech=N_("That cuts off a corner! Can any line catch the other one too?"),
            hints=[
                N_("Turn the line until it slants. Then cut off one mouldy corner."),
                N_("I cut off one corner for you. Can any line catch the other one too?"),
            ],
            demonstrate=_place_corner_line,
        ),
        steps.DialogueStep(
            "corner", steps.reveal_prediction("line-bet"), _render_corner_line, on_enter=_save_line_score
        ),
        steps.PredictionStep(
            "one-bet",
            N_("Now Fern will learn a line by herself. Will hers be better than this one?"),
            _COMPARISON_CHOICES,
            _render_corner_line,
            describe_result=_describe_local_minimum,
        ),
        steps.TrainingStep(
            "alone",
            _TRAINED_RUN.create_job,
            partial(render_map_run, [FERN]),
            run_slot="one",
            title_id="one-raptor",
            prediction_id="one-bet",
            invitation=N_("Ready! Press TRAIN."),
            progress_speech=N_("I guess, check, and nudge my numbers. Watch my line!"),
            describe_result=_describe_training,
            speaker=FERN,
            prompt=prompts.ALONE,
        ),
        steps.DialogueStep(
            "stuck", _describe_local_minimum, _render_both_lines, required_runs=[_TRAINED_RUN], prompt=prompts.TRAP
        ),
    ],
    state_fields=("open_doors", "line", "line_correct_count"),
)
