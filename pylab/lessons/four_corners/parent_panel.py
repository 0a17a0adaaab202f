"""Four Corners' parent panel: equations, inspector and experiment card."""

from dataclasses import dataclass, field

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import N_, _, format_number, ngettext
from pylab.lab import Network, TrainingRun
from pylab.lesson_framework import ExperimentCard
from pylab.lesson_framework.side_panel.inspector import render_inspector, render_static_inspector
from pylab.lesson_framework.side_panel.parent_panel import join_sentences, render_run_section
from pylab.lessons.four_corners import experiment
from pylab.lessons.four_corners.notebook import PLOT_THEME
from pylab.lessons.four_corners.plot import LANDMARKS, format_corner_names
from pylab.lessons.four_corners.state import SurveyRunner, are_units_described, get_entry, get_takeaway
from pylab.runtime.playback import Playback


@ui.memoize_html
def _render_setup() -> Node:
    return ui.render_section(
        "The experiment",
        "600 points lie around (±1, ±1) with a standard deviation of 0.18, drawn from seed 7. Opposite signs are class "
        "1, gold. Guessing scores 0.50.",
        ui.render_equation("h_i = tanh ( a_i x + b_i y + c_i )"),
        ui.render_equation("p = σ ( ∑_i v_i h_i + d )"),
        ui.render_cross_entropy("400", "t"),
        "t is a point's class. Weights start between −1 and 1, and biases at 0. Adam uses β₁ = 0.9, β₂ = 0.999 and ε = "
        "10⁻⁸.",
        ui.render_footnote(
            "Choosing among many runs by their held-out score uses those points a little. A stricter study keeps a "
            "third set for one last test."
        ),
    )


def _render_corner_table(network: Network) -> Node:
    activations = [[value for layer in network.trace(centre) for _sum, value in layer] for centre in experiment.CENTRES]
    header = [_("Corner"), *(["h", h.sub[i + 1]] for i in range(network.layer_sizes[1])), "p"]
    rows: list[list[Node | float]] = [[_(landmark.label), *row] for landmark, row in zip(LANDMARKS, activations)]
    return ui.render_table(_("At each corner's centre"), header, rows)


@dataclass
class _TestCurve:
    """The test accuracy of `run` at every tenth step, computed once."""

    run: TrainingRun | None = None
    points: list[tuple[float, float]] = field(default_factory=list)


def _render_accuracy_chart(runner: SurveyRunner, playback: Playback) -> Node:
    run, cached = playback.run, runner.get_transient_state(_TestCurve)
    curves = [ui.Curve(_("Training accuracy"), [(c.step, c.correct_count / len(run.dataset)) for c in run.checkpoints])]
    if runner.step.id not in ("run", "sealed-bet"):
        if cached.run is not run:
            steps = {i: c.step for i, c in enumerate(run.checkpoints) if c.step % 10 == 0 or c is run.last_checkpoint}
            accuracies = [experiment.TEST_SET.evaluate(run.get_network(i)).accuracy for i in steps]
            cached.run, cached.points = run, list(zip(steps.values(), accuracies))
        curves.append(ui.Curve(_("Held-out accuracy"), cached.points))
    return ui.render_line_chart(_("Accuracy"), curves, playback.checkpoint.step)


def render_maths(runner: SurveyRunner) -> Node:
    if not (playback := runner.playback):
        return _render_setup()
    table, chart = _render_corner_table(playback.network), _render_accuracy_chart(runner, playback)
    return [render_run_section(playback, table, chart), _render_setup()]


def render_lesson_inspector(runner: SurveyRunner, screen: ui.Screen) -> Node:
    """Render the default inspector where a run has a timeline, and otherwise a static one."""
    state, step = runner.state, runner.step.id
    if step in ("run", "sealed-bet", "unsealed", "reopened") and runner.playback:
        note = N_("Here the arrows point to a fence's plus side. Its safe side is the one that helps gold.")
        return [render_inspector(runner, screen), ui.render_footnote(note)]
    if step == "bench":
        text = _("The random weights of start {seed}, before any training.", seed=state.seed)
        network = experiment.build_config(state.unit_count, state.seed).create_network()
        return render_static_inspector(network, PLOT_THEME, text)
    if entry := get_entry(runner):
        text = _("Your two fences that passed, from start {seed}.", seed=entry.seed)
        return render_static_inspector(entry.network, PLOT_THEME, text)
    return render_inspector(runner, screen)


def _describe_trial(trial: experiment.Trial) -> str:
    text = ngettext(
        "{n} unit, seed {seed}: {trained} training, {held} held out.",
        "{n} units, seed {seed}: {trained} training, {held} held out.",
        trial.unit_count,
        seed=trial.seed,
        trained=format_number(trial.train_correct_count / len(experiment.TRAINING_SET), 3),
        held=format_number(trial.test_correct_count / len(experiment.TEST_SET), 3),
    )
    return f"{text} {_('An unlucky start.')}" if trial.has_stalled else text


def _describe_hypothesis(runner: SurveyRunner) -> str:
    count = runner.state.predicted_unit_count
    return _("The smallest number that will do it is {count}.", count=count) if count else _("No prediction yet.")


def describe_seed_trials(runner: SurveyRunner) -> str:
    trials, message = runner.state.seed_trials, _("Two units passed from {passed} of {total} starts in a row.")
    return message.format(passed=sum(trial.has_passed for trial in trials), total=len(trials)) if trials else ""


def describe_trials(runner: SurveyRunner) -> str:
    return join_sentences(*map(_describe_trial, runner.state.trials), describe_seed_trials(runner)) or _("No run yet.")


def _describe_conclusion(runner: SurveyRunner) -> str:
    state, entry = runner.state, get_entry(runner)
    if not (entry and are_units_described(runner)):
        return _("Not reached yet.")
    first, second = (format_corner_names(experiment.find_positive_corners(entry.network, unit)) for unit in (0, 1))
    finding = _("Two units are enough. Unit 1 is positive at: {first}. Unit 2 is positive at: {second}.")
    verdict = _("The prediction held.") if state.predicted_unit_count == 2 else _("The prediction did not hold.")
    return f"{finding.format(first=first, second=second)} {verdict} {get_takeaway(state)}"


EXPERIMENT_CARD = ExperimentCard(
    4,
    question="How few hidden units reach 0.95 on held-out points, and what does each contribute?",
    hypothesis=_describe_hypothesis,
    experiment="Train networks of 1 to 4 tanh units on 400 points, then score each on 200 held-out points.",
    control="The same points and split, Adam at rate 0.05, and 400 full-batch steps. Each run's seed is recorded.",
    measurement="Held-out accuracy, where chance is 0.50, and the sign of each unit's sum at the four corners.",
    result=describe_trials,
    conclusion=_describe_conclusion,
    next_question="What does a hidden layer invent when the inputs are real measurements, or when there are twelve?",
)
