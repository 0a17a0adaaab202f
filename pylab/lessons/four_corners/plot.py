"""The surveyor's plot: landmarks, samples, and each hidden unit's boundary and positive side."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import N_, _, format_number
from pylab.lab import Dataset, DecisionBoundary, Network, Point
from pylab.lab.geometry.boundaries import clip_unit_square
from pylab.lesson_framework import Choice, render_run
from pylab.lessons.four_corners import experiment
from pylab.lessons.four_corners.notebook import PLOT_THEME
from pylab.lessons.four_corners.state import SurveyRunner

LANDMARKS = (
    Choice(N_("Oak"), "plot-oak"),
    Choice(N_("Well"), "plot-well"),
    Choice(N_("Rock"), "plot-rock"),
    Choice(N_("Tent"), "plot-tent"),
)
"""One for each of `CENTRES`: clockwise from the top right."""
CLASS_ICONS = ("plot-coal", "plot-gold")
_CAMP = (("surveyor", -0.15, 0.62), ("plot-tripod", -0.14, 0.38), ("plot-crate", 1.14, 0.42), ("plot-pole", 1.12, 0.66))


def get_corner_position(corner: int, scale: float = 1.0) -> Point:
    """Return the centre of `corner` in the unit square, with its distance from the origin multiplied by `scale`."""
    x, y = experiment.CENTRES[corner]
    return PLOT_THEME.frame.normalize_point(scale * x, scale * y)


def find_corner(x: float, y: float) -> int:
    return experiment.CENTRES.index((1 if x >= 0.5 else -1, 1 if y >= 0.5 else -1))


def format_corner_names(corners: Iterable[int]) -> str:
    return ", ".join(_(LANDMARKS[corner].label) for corner in corners) or _("no corner")


def get_unit_boundaries(network: Network) -> list[DecisionBoundary]:
    """Return each hidden unit's boundary in the unit square, facing its positive side, ignoring the output weights."""
    return [DecisionBoundary(*unit) for unit in PLOT_THEME.frame.normalize_network(network).layers[0]]


def compute_band(network: Network) -> list[Point]:
    """Return the polygon between the boundaries of `network` that contains the centre."""
    return clip_unit_square(
        line if line.signed_distance(0.5, 0.5) >= 0 else DecisionBoundary(*(-w for w in line))
        for line in get_unit_boundaries(network)
    )


@cache
def build_sample_items(
    corners: tuple[int, ...] = tuple(experiment.CORNERS), *, is_test_set: bool = False
) -> list[ui.SceneItem]:
    """Return dots for the rows in `corners`: solid for the training set, hollow for the test set."""
    dataset = PLOT_THEME.frame.normalize_dataset(experiment.TEST_SET if is_test_set else experiment.TRAINING_SET)
    dataset = dataset.select_rows(i for i in range(len(dataset)) if i % 4 in corners)
    dots = ui.build_example_items(dataset, None, PLOT_THEME, is_test_set=is_test_set)
    size = {"radius": 0.016 if is_test_set else 0.012}
    return [item | size | {"colour": colour} for item, colour in zip(dots, (ui.CLASS_COLOURS[0], ui.GOLD))]


def _build_error_marks(network: Network, dataset: Dataset) -> ui.SceneItem:
    rows = zip(PLOT_THEME.frame.normalize_dataset(dataset).rows, dataset.check_predictions(network))
    return ui.build_dots([(x, y) for (x, y, _label), is_correct in rows if not is_correct], ui.DANGER, "cross")


def describe_corners(corners: Iterable[int] = experiment.CORNERS) -> str:
    message, class_names = _("The {corner} corner holds {kind}."), PLOT_THEME.class_names
    pairs = [(LANDMARKS[corner].label, class_names[experiment.get_corner_label(corner)]) for corner in corners]
    return " ".join(message.format(corner=_(name), kind=_(class_name)) for name, class_name in pairs)


def describe_units(network: Network, units: Iterable[int] = ()) -> str:
    """Name the positive corners of `units` (default: every hidden unit)."""
    message = _("Fence {number} has its plus side at: {corners}.")
    return " ".join(
        message.format(number=unit + 1, corners=format_corner_names(experiment.find_positive_corners(network, unit)))
        for unit in units or range(network.layer_sizes[1])
    )


def build_plot_scene(text: str, *foreground: ui.SceneItem, background: Iterable[ui.SceneItem] = ()) -> ui.Scene:
    """Return the plot with axes and landmarks, over `background` and `foreground`."""
    axes = [ui.build_line(ends, "#c08a4e", 0.003, dashed=True) for ends in (((0, 0.5), (1, 0.5)), ((0.5, 0), (0.5, 1)))]
    marks = [ui.build_label("x", (0.98, 0.535), small=True), ui.build_label("y", (0.535, 0.975), small=True)]
    for value in (-1, 1):
        x, y = PLOT_THEME.frame.normalize_point(value, value)
        marks += [ui.build_label(format_number(value, 0), point, small=True) for point in ((x, -0.025), (-0.025, y))]
    marks += [ui.build_actor(landmark.icon, get_corner_position(c, 1.66), 0.12) for c, landmark in enumerate(LANDMARKS)]
    marks += [ui.build_actor(name, (x, y), 0.12) for name, x, y in _CAMP]
    layout = _("The Oak is top right, and the Well bottom right. The Rock is bottom left, and the Tent top left.")
    scene_items = [*background, *axes, *foreground, *marks]
    return ui.Scene(f"{text} {layout}", scene_items, PLOT_THEME.ground, PLOT_THEME.surround)


def build_seed_label(seed: int) -> ui.SceneItem:
    return ui.build_label(_("Start {seed}", seed=seed), (0.5, -0.022))


def add_corner_handler(scene: ui.Scene, on_tap: Callable[[int], object]) -> ui.Scene:
    """Make a tap in a quadrant of `scene` call `on_tap` with its corner."""
    return ui.add_tap_handler(
        scene, lambda tap: on_tap(find_corner(*tap)), lambda x, y: format_corner_names([find_corner(x, y)])
    )


def _render_count(icon: str, label: str, dataset: Dataset, network: Network | None) -> Node:
    correct_count = dataset.evaluate(network).correct_count if network else "?"
    return h.span(".score-count")[ui.render_sprite(icon), label, " ", h.b[f"{correct_count}/{len(dataset)}"]]


def render_plot_run(runner: SurveyRunner, *, shows_test_score: bool = True, shows_test_set: bool = False) -> ui.Screen:
    """Render the displayed run on the training set or the test set."""
    if not (playback := runner.playback):
        return ui.Screen(scene=build_plot_scene(describe_corners(), *build_sample_items()))
    screen, network = render_run(runner), playback.network
    training_count = _render_count("plot-spade", _("Training:"), experiment.TRAINING_SET, network)
    test_count = _render_count("plot-jar", _("Sealed:"), experiment.TEST_SET, network if shows_test_score else None)
    screen.score = [h.p(".score")[training_count, " ", test_count], ui.render_timeline(playback)]
    screen.test_set = experiment.TEST_SET if shows_test_score else None
    if runner.inspector.shows_hidden_space:
        return screen
    lines, probe = enumerate(get_unit_boundaries(playback.full_network)), runner.inspector.probe
    scene = build_plot_scene(
        f"{describe_corners()} {describe_units(network)}",
        *(ui.build_fence(i, line, style="off" if i in playback.disabled_units else "rails") for i, line in lines),
        *build_sample_items(is_test_set=shows_test_set),
        _build_error_marks(network, experiment.TEST_SET if shows_test_set else experiment.TRAINING_SET),
        build_seed_label(playback.run.config.seed),
        *([ui.build_ring(PLOT_THEME.frame.normalize_point(*probe), ui.PAPER)] if probe else []),
    )
    scene = replace(screen.require_scene(), description=scene.description, items=scene.items, margin=scene.margin)
    return replace(screen, scene=scene)
