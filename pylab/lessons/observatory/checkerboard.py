"""Chapter 6: a checkerboard, the missing bias, and three units against ten."""

from dataclasses import dataclass, replace
from functools import partial
from math import dist

from pylab import ui
from pylab.i18n import N_, _
from pylab.lab import Job, Point, TrainingRun, train
from pylab.lab.geometry.viewport import Viewport
from pylab.lesson_framework import YES_OR_NO, Chapter, Choice, RequiredRun, steps
from pylab.lessons.observatory import prompts
from pylab.lessons.observatory.chart import build_experiment_steps, render_chart
from pylab.lessons.observatory.configs import build_board_config, build_checkerboard
from pylab.lessons.observatory.notebook import BOARD_THEME
from pylab.lessons.observatory.race import WINNER_CHOICES, build_race_step, describe_race, get_winner
from pylab.lessons.observatory.state import ObservatoryRunner, ObservatoryState, Race

SMALL_BOARD = build_checkerboard(3)
ORIGIN = BOARD_THEME.frame.normalize_point(0, 0)
_TAP_RADIUS = 0.13
_PART_CHOICES = {
    "weights": Choice(N_("Weights"), "icon-turn"),
    "bias": Choice(N_("Bias"), "icon-move"),
    "activation": Choice(N_("Activation"), "icon-up"),
}


def _train_board(width: int, _runner: ObservatoryRunner, *, use_biases: bool = False) -> Job[TrainingRun]:
    return train(SMALL_BOARD, build_board_config(width, use_biases=use_biases))


def _render_board(runner: ObservatoryRunner, *, size: int = 3, marks_origin: bool = False) -> ui.Screen:
    screen = render_chart(runner, build_checkerboard(size))
    if runner.inspector.shows_hidden_space:
        return screen
    corners = [(x, y, x + 1, y + 1) for x in range(size) for y in range(size) if (x + y) % 2]
    squares = [ui.build_rectangle(x / size, y / size, u / size, v / size, "#ffffff28") for x, y, u, v in corners]
    return screen.add_items(*[ui.build_ring(ORIGIN, ui.DANGER, 0.09)] * marks_origin, background=squares)


@dataclass
class _OriginSearch:
    has_missed: bool = False
    is_found: bool = False


def _render_origin_search(runner: ObservatoryRunner) -> ui.Screen:
    search, screen = runner.get_transient_state(_OriginSearch), _render_board(runner, marks_origin=runner.is_satisfied)

    def check_point(point: Point) -> None:
        if not search.is_found:
            search.has_missed, search.is_found = True, dist(ORIGIN, point) < _TAP_RADIUS
            runner.session.effects.play_verdict(search.is_found)

    ui.add_tap_handler(screen.require_scene(), check_point)
    return screen


def _describe_origin_search(runner: ObservatoryRunner) -> str:
    if runner.get_transient_state(_OriginSearch).has_missed:
        return _("Not there. Where do all the fences cross?")
    return _("Something is holding every fence. Tap the spot!")


_NO_BIAS_FACT = N_("Every fence is pinned to the middle!")
_NO_BIAS_RUN = RequiredRun("ten", partial(_train_board, 10))
_SMALL_BOARD_STEPS = [
    *build_experiment_steps(
        "three",
        N_("I stuck star stickers on a checkerboard. Can three hidden neurons sort them?"),
        partial(_train_board, 3),
        _render_board,
        prompt=prompts.BOARD,
    ),
    *build_experiment_steps(
        "ten",
        N_("Maybe it needs more neurons. Can ten do it?"),
        _NO_BIAS_RUN.create_job,
        _render_board,
        run_slot="three",
    ),
    steps.ExerciseStep(
        "pin",
        _describe_origin_search,
        _render_origin_search,
        is_complete=lambda runner: runner.get_transient_state(_OriginSearch).is_found,
        success_speech=_NO_BIAS_FACT,
        hints=[_NO_BIAS_FACT],
        required_runs=[_NO_BIAS_RUN],
    ),
    steps.MultipleChoiceStep(
        "missing-part",
        N_("I left out one part of each neuron. Which one?"),
        _PART_CHOICES,
        partial(_render_board, marks_origin=True),
        correct_id="bias",
        replies={
            "weights": N_("Weights tilt a fence, and these do tilt. Which part slides it?"),
            "activation": N_("The activation never moves a fence. Which part slides it?"),
        },
        prompt=prompts.BIAS,
        required_runs=[_NO_BIAS_RUN],
    ),
    *build_experiment_steps(
        "freed",
        N_("Yes, my sorter has no biases! With them, can the same ten do it?"),
        partial(_train_board, 10, use_biases=True),
        _render_board,
        run_slot="ten",
    ),
    steps.PredictionStep(
        "race-guess",
        N_("Now three neurons race ten, all with biases. Who solves it more often?"),
        WINNER_CHOICES,
        _render_board,
        describe_result=partial(describe_race, 3),
        correct_id=lambda runner: get_winner(runner.state.get_race(3) or Race(3)),
        prompt=prompts.RACE,
    ),
]
CHAPTER = Chapter[ObservatoryState](
    "three-guess",
    N_("The checkerboard"),
    [
        *steps.configure_steps(*_SMALL_BOARD_STEPS, theme=BOARD_THEME),
        build_race_step("race", 3, N_("Each side gets twenty new starts. Ready?")),
        steps.PredictionStep(
            "big-race-guess",
            N_("Here is a bigger board. Will three neurons solve it from any of twenty starts?"),
            YES_OR_NO,
            partial(_render_board, size=4),
            describe_result=partial(describe_race, 4),
            correct_id=lambda runner: (runner.state.get_race(4) or Race(4)).solved_counts[0] > 0,
            theme=replace(BOARD_THEME, frame=Viewport(-2, 2, -2, 2)),
        ),
        build_race_step("big-race", 4, N_("Sixteen stars, and twenty starts each. Ready?")),
    ],
    state_fields=("races",),
)
