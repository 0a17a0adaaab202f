"""Chapter 3: train a 2-2-1 network, round its activations, and score it on the test set."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from htpy import Node

from pylab import ui
from pylab.i18n import N_, _
from pylab.lab import Dataset, Job, Network, TrainingRun
from pylab.lesson_framework import Chapter, Choice, RequiredRun, Step, View, render_next_button, render_view, steps
from pylab.lessons.granary import datasets, prompts, props
from pylab.lessons.granary.hall import build_hall_scene
from pylab.lessons.granary.one_unit import SCORE_CHOICES
from pylab.lessons.granary.state import LEARNED_SLOT, GranaryRunner, GranaryState
from pylab.lessons.granary.store_map import build_map_scene, render_legend, render_map_run

RAPTORS = (props.FERN, props.PIP, props.EMBER)
_CHANGE_CHOICES = {"holds": Choice(N_("Stay high"), "icon-star"), "falls": Choice(N_("Fall a lot"), "icon-down")}
_render_run = partial(render_map_run, RAPTORS)


def _train_next_seed(runner: GranaryRunner) -> Job[TrainingRun]:
    run = runner.get_run("two")
    return datasets.train_on_map(replace(run.config, seed=run.config.seed + 1) if run else datasets.TWO_LAYER_CONFIG)


def _train_successful_seed(runner: GranaryRunner) -> Job[TrainingRun]:
    run = runner.get_run("two")
    return datasets.train_on_map(run.config if run and datasets.has_learned(run) else datasets.TWO_LAYER_CONFIG)


LEARNED_RUN = RequiredRun(LEARNED_SLOT, _train_successful_seed)


def with_inspector_views(view: View[GranaryState]) -> View[GranaryState]:
    """Return `view`, replaced by the run's own while the inspector changes what is displayed."""

    def render(runner: GranaryRunner) -> ui.Screen:
        inspector, playback = runner.inspector, runner.require_playback()
        is_modified = playback.disabled_units or not playback.is_at_end
        is_inspected = is_modified or inspector.shows_hidden_space or inspector.shows_test_set
        screen = render_view(_render_run if is_inspected else view, runner)
        return replace(screen, test_set=datasets.get_map_split().test)

    return render


def _describe_training(runner: GranaryRunner, run: TrainingRun) -> str:
    if not datasets.has_learned(run):
        return _("That was an unlucky start, and they got stuck. Try a new one!")
    fact = _("{score} out of 100, with the few misses near the lines.", score=datasets.get_training_percent(run))
    return steps.describe_prediction_outcome(runner, "two-rows", "95", fact)


def _render_result_controls(runner: GranaryRunner, run: TrainingRun) -> Node:
    def restart() -> None:
        runner.start_training(_train_next_seed(runner), partial(_TRAINING.record, runner))

    has_learned = datasets.has_learned(run)
    restart_button = ui.render_button("again", _("New start"), restart, icon="icon-dice", primary=not has_learned)
    return [restart_button, has_learned and render_next_button(runner)]


def _build_tray_items(network: Network) -> Iterator[ui.SceneItem]:
    """Yield the pair of pebbles that the output unit gets from each of the map's three regions."""
    for x, y in ((0.17, 0.83), (0.5, 0.5), (0.83, 0.17)):
        yield ui.build_rectangle(x - 0.1, y - 0.055, x + 0.1, y + 0.055, "#969eb6")
        for dx, is_white in zip((-0.047, 0.047), datasets.compute_binary_activations(network, (2 * x - 1, 2 * y - 1))):
            yield ui.build_prop(props.PEBBLE_SPRITES[is_white], (x + dx, y + 0.04), 0.15)


def _render_rounded(runner: GranaryRunner) -> ui.Screen:
    network, train_set = runner.require_network(LEARNED_SLOT), datasets.get_map_split().train
    score = props.render_score_table(
        props.render_score_row(_("Grey"), train_set.evaluate(network), ["pebble-grey"]),
        props.render_score_row(_("Rounded"), train_set.evaluate(datasets.to_step_network(network)), ["pebbles-mixed"]),
    )
    screen = ui.Screen(scene=build_map_scene(train_set, datasets.to_step_network(network), RAPTORS), score=score)
    return screen.add_items(*_build_tray_items(network))


def _get_step_network(runner: GranaryRunner) -> Network:
    return datasets.to_step_network(runner.require_network(LEARNED_SLOT))


def _build_cart_scene(runner: GranaryRunner) -> ui.Scene:
    scene = build_map_scene(Dataset(), _get_step_network(runner), RAPTORS)
    scene.items.append(ui.build_prop("granary-cart", (0.5, 0.5), 0.2))
    return replace(scene, description=_("A cart waits on the empty map, between Fern's line and Pip's."))


def _render_test_set(runner: GranaryRunner) -> ui.Screen:
    network, (train_set, test_set) = _get_step_network(runner), datasets.get_map_split()
    visible = Dataset(test_set.rows[: max(1, round(runner.animation.fraction * len(test_set)))])
    speech = _("Here they come. Nobody may change a number now!") if runner.animation.is_running else ""
    score = props.render_split_scores(network, train_set, visible, render_legend())
    return ui.Screen(speech, scene=build_map_scene(visible, network, RAPTORS), score=score)


def _describe_score(runner: GranaryRunner, *, is_rounded: bool = True, uses_test_set: bool = False) -> str:
    network = _get_step_network(runner) if is_rounded else runner.require_network(LEARNED_SLOT)
    metrics = datasets.get_map_split()[uses_test_set].evaluate(network)
    return _("They got {score} out of 100.", score=datasets.to_percent(metrics.accuracy))


def _describe_rounding(runner: GranaryRunner) -> str:
    fact = f"{_describe_score(runner)} {_('Black and white are enough!')}"
    return steps.describe_prediction_outcome(runner, "round-bet", "holds", fact)


def _describe_test_score(runner: GranaryRunner) -> str:
    fact = f"{_describe_score(runner, uses_test_set=True)} {_('Their pattern fits new stores.')}"
    return steps.describe_prediction_outcome(runner, "unseen-bet", "holds", fact)


_TRAINING: steps.TrainingStep[GranaryState] = steps.TrainingStep(
    "together",
    _train_next_seed,
    _render_run,
    run_slot="two",
    title_id="two-rows",
    prediction_id="two-rows",
    invitation=N_("Three slates hold nine numbers. Press TRAIN!"),
    progress_speech=N_("Fern and Pip each move a line. Ember learns to read their pebbles."),
    describe_result=_describe_training,
    render_result_controls=_render_result_controls,
    is_accepted=datasets.has_learned,
    on_trained=lambda runner, run: runner.save_run(LEARNED_SLOT, run if datasets.has_learned(run) else None),
    prompt=prompts.TOGETHER,
)

_EVALUATION_STEPS: list[Step[GranaryState]] = [
    steps.PredictionStep(
        "round-bet",
        N_("While learning, we passed grey pebbles when unsure. With only black and white, what will our score do?"),
        _CHANGE_CHOICES,
        with_inspector_views(partial(build_hall_scene, "grey")),
        describe_result=_describe_score,
        speaker=props.PIP,
        prompt=prompts.ROUNDING,
    ),
    steps.DialogueStep("rounded", _describe_rounding, with_inspector_views(_render_rounded)),
    steps.PredictionStep(
        "unseen-bet",
        N_("This cart brings grain from 200 stores they never saw. What will their score do?"),
        _CHANGE_CHOICES,
        with_inspector_views(_build_cart_scene),
        describe_result=partial(_describe_score, uses_test_set=True),
        prompt=prompts.UNSEEN,
    ),
    steps.DialogueStep(
        "unseen",
        _describe_test_score,
        with_inspector_views(_render_test_set),
        on_enter=lambda runner: runner.animation.start(1.5),
    ),
]
CHAPTER = Chapter[GranaryState](
    "two-rows",
    N_("Two rows"),
    [
        steps.PredictionStep(
            "two-rows",
            N_("Let all three learn together, in two rows! How many in 100 will they get right?"),
            SCORE_CHOICES,
            partial(build_hall_scene, "calm"),
            describe_result=partial(_describe_score, is_rounded=False),
            prompt=prompts.TWO_ROWS,
        ),
        _TRAINING,
        *steps.configure_steps(*_EVALUATION_STEPS, required_runs=[LEARNED_RUN]),
    ],
)
