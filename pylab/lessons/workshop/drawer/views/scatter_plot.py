"""Plots a run's rows over its decision regions, in the input plane or in the hidden space."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from operator import eq

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import N_, Verbatim, _
from pylab.lab import Dataset, DecisionBoundary, Network, Point
from pylab.lab.geometry.projection import get_class_directions, project_hidden_layer, project_logits
from pylab.lab.geometry.regions import trace_regions
from pylab.lab.geometry.viewport import Viewport
from pylab.lab.preprocessing.features import DEFAULT_FEATURES
from pylab.lessons.workshop.drawer.data_loader import DOT_THEME, LoadedData
from pylab.lessons.workshop.drawer.settings import PlotMode
from pylab.lessons.workshop.drawer.training_controller import RunSnapshot
from pylab.nn.columns import Column, compute_weighted_sums
from pylab.nn.network import Layer, predict_from_outputs
from pylab.runtime.theme import DatasetTheme

CLASS_MARKERS: list[tuple[str, ui.DotShape]] = [
    (ui.CLASS_COLOURS[0], "triangle"),
    ("#ffb81f", "circle"),  # With the usual pale yellow, filled and hollow dots would look alike on paper.
    ("#009e73", "square"),
    ("#56b4e9", "triangle"),
    ("#0060b0", "circle"),
    ("#e58fc0", "square"),
    ("#d55e00", "triangle"),
    ("#4a4a4a", "square"),
]
"""The colour and shape for each label."""
_MAX_OPERATIONS, _MIN_DOT_COUNT = 2_500_000, 250
"""The limit on rows times weights in one plot, so a large network is plotted with a sample of the rows."""
_MAX_THUMBNAIL_GRID_SIZE, _MAX_THUMBNAIL_DOTS = 29, 300
_REGION_ALPHA = "40"


@dataclass(frozen=True)
class Plot:
    """The plotted rows in the unit square, with whether each is classified correctly."""

    points: Dataset
    is_correct: list[bool]
    theme: DatasetTheme
    compute_outputs: Callable[[int], Sequence[Column]] | None
    """Returns the network's outputs on `get_grid` of a size. None if the two coordinates do not determine them."""


def get_plot_modes(data: LoadedData) -> dict[PlotMode, str]:
    """Return the label of each mode that applies to `data`."""
    modes: dict[PlotMode, str] = {}
    if data.is_planar:
        modes = {"all": _("All points"), "training": _("Training points"), "test": _("Held-out points")}
        if set(data.settings.features) <= set(DEFAULT_FEATURES):
            modes["boundaries"] = _("First layer's lines")
    return modes | {"hidden": _("Hidden space")}


class Plotter:
    """Plots any network of `weight_count` weights on `data`. What does not depend on the weights is computed once."""

    def __init__(self, data: LoadedData, mode: PlotMode, weight_count: int) -> None:
        self._data, self._weight_count, split = data, weight_count, data.split
        self.mode = mode if mode in get_plot_modes(data) else "all" if data.is_planar else "hidden"
        training = list(zip(split.train_indices, split.training_set.rows)) * (self.mode != "test")
        test = list(zip(split.test_indices, split.test_set.rows)) * (self.mode != "training")
        rows = training + test
        count = min(len(rows), max(_MIN_DOT_COUNT, min(ui.MAX_DOT_COUNT, _MAX_OPERATIONS // weight_count)))
        positions = [i * len(rows) // count for i in range(count)]
        self.omitted_count = len(rows) - count
        """The number of rows that are scored but not plotted."""
        self._is_test = [position >= len(training) for position in positions]
        self._sample = Dataset(tuple(rows[position][1] for position in positions), split.dataset.class_count)
        self._grid_inputs: dict[int, list[Column]] = {}
        if data.is_planar:
            raw_sample = split.dataset.select_rows(rows[position][0] for position in positions)
            self._points = data.theme.frame.normalize_dataset(raw_sample)
            self._description = self._describe_points(self._points)

    def get_grid_inputs(self, size: int) -> list[Column]:
        """Return the network's inputs on a grid over the plane or, without a plane, over its first two inputs."""
        if size not in self._grid_inputs and self._data.is_planar:
            self._grid_inputs[size] = self._transform_unit_square(ui.get_grid(size))
        elif size not in self._grid_inputs:
            axes = [[5 * x - 2.5 for x in column] for column in ui.get_grid(size)]
            self._grid_inputs[size] = [axes[i] if i < 2 else [0.0] * size**2 for i in range(len(self._sample.columns))]
        return self._grid_inputs[size]

    def build_scene(self, snapshot: RunSnapshot) -> ui.Scene:
        network = snapshot.network
        plot, is_hidden = self._build_plot(network), self.mode == "hidden"
        theme, size = plot.theme, ui.get_grid_size(self._weight_count)
        assert theme.axis_names
        description = _("Across: {x}. Upwards: {y}.", x=_(theme.axis_names[0]), y=_(theme.axis_names[1]))
        description += " " + (self._describe_points(plot.points) if is_hidden else self._description)
        scene = ui.Scene(description, [], theme.ground, theme.surround, margin=0.1)
        if plot.compute_outputs and plot.points.class_count == 2:
            size = 9 if is_hidden else size  # The logit is linear in the hidden space, so interpolation is exact.
            [outputs] = plot.compute_outputs(size)
            scene.shading = ui.compute_shading(lambda _grid: outputs, size)
        elif plot.compute_outputs:
            size = ui.get_grid_size(0) if is_hidden else size
            scene.items += [ui.build_polygon(*region) for region in _trace_regions(plot.compute_outputs(size), size)]
        if self.mode == "boundaries":
            scene.items += self._build_boundary_items(network)
        scene.items += [*self._build_dot_items(plot), *ui.build_axis_items(theme)]
        return scene

    def render_thumbnail(self, network: Network, label: str) -> Node:
        """Render the plot of `network` as a small static picture, with the text alternative `label`."""
        plot, size = self._build_plot(network), min(_MAX_THUMBNAIL_GRID_SIZE, ui.get_grid_size(self._weight_count))
        outputs = plot.compute_outputs(size) if plot.compute_outputs else []
        rows = plot.points.rows[:: len(plot.points) // _MAX_THUMBNAIL_DOTS + 1]
        heat_map = h.img(src=ui.encode_heat_maps(outputs, size, -0.6, 1.05), alt="") if len(outputs) == 1 else None
        regions = _trace_regions(outputs, size) if len(outputs) > 1 else []
        paths = [
            "".join(ui.build_svg_path([(x, y)]) for x, y, row_label in rows if row_label == class_label)
            for class_label in range(plot.points.class_count)
        ]
        fills = [h.path(d=ui.build_svg_path(outline), fill=colour) for outline, colour in regions]
        dots = [h.path(d=path, stroke=marker[0], stroke_width="2.4") for path, marker in zip(paths, CLASS_MARKERS)]
        overlay: Node = [fills, h.g(".polyline")[h.path(d="".join(paths), stroke=ui.INK, stroke_width="3.4"), dots]]
        picture = ui.render_thumbnail(Dataset(), (), DOT_THEME, label=label, overlay=overlay, ground="none")
        return h.div(".plot-thumbnail")[heat_map, picture]

    def _build_plot(self, network: Network) -> Plot:
        sample = self._sample
        activations = network.forward(sample.columns if sample else [()] * network.layer_sizes[0])
        is_correct = list(map(eq, predict_from_outputs(activations[-1]), sample.labels))
        if self.mode != "hidden":
            theme = self._data.theme
            return Plot(self._points, is_correct, theme, lambda size: network.forward(self.get_grid_inputs(size))[-1])
        columns, output_layer, axis_names = _project_activations(network, activations[-2])
        viewport = Viewport.fit(columns)
        points = viewport.normalize_dataset(Dataset.from_rows(zip(*columns, sample.labels), sample.class_count))
        theme = replace(DOT_THEME, frame=viewport, axis_names=axis_names)
        if not output_layer:
            return Plot(points, is_correct, theme, None)
        classifier = viewport.normalize_network(network.with_layers([output_layer]))
        return Plot(points, is_correct, theme, lambda size: classifier.forward(ui.get_grid(size))[-1])

    def _transform_unit_square(self, columns: Sequence[Column]) -> list[Column]:
        """Return the network's inputs for the points of the unit square in `columns`."""
        return self._data.split.transform(list(zip(*map(self._data.theme.frame.denormalize_point, *columns))))

    def _build_boundary_items(self, network: Network) -> list[ui.SceneItem]:
        """Return the lines on which the first layer's sums are 0, from the sums at three corners."""
        corners = self._transform_unit_square([(0, 1, 0), (0, 0, 1)])
        sums = compute_weighted_sums(network.layers[0][: ui.MAX_LINE_COUNT], corners)
        return [ui.build_fence(i, DecisionBoundary(a - c, b - c, c), style="thin") for i, (c, a, b) in enumerate(sums)]

    def _build_dot_items(self, plot: Plot) -> list[ui.SceneItem]:
        """Return hollow dots for test rows, filled dots for training rows, and crosses for errors."""
        labels = range(plot.points.class_count)
        groups: dict[tuple[bool, int], list[Point]] = {(test, label): [] for test in (True, False) for label in labels}
        for (x, y, label), is_test in zip(plot.points.rows, self._is_test):
            groups[is_test, int(label)].append((x, y))
        radius = 0.012 if len(plot.points) > 100 else 0.02
        dots = [
            ui.build_dots(points, *CLASS_MARKERS[label], radius, hollow=is_test)
            for (is_test, label), points in groups.items()
        ]
        errors = [(x, y) for (x, y, _label), is_correct in zip(plot.points.rows, plot.is_correct) if not is_correct]
        return [*dots, ui.build_dots(errors, ui.DANGER, "cross", 0.8 * radius)]

    def _describe_points(self, points: Dataset) -> str:
        sentences = []
        for label, name in enumerate(map(Verbatim, self._data.class_names)):
            if rows := tuple((x, y, 1) for x, y, row_label in points.rows if row_label == label):
                sentences.append(ui.describe_field(Dataset(rows), None, replace(DOT_THEME, class_names=(name, name))))
        return " ".join(sentences) or _("The field is empty.")


def _project_activations(
    network: Network, activations: Sequence[Column]
) -> tuple[Sequence[Column], Layer | None, tuple[str, str]]:
    """Return two coordinates for the inputs `activations` of the output layer, that layer on them, and axis names.

    The layer is None if the coordinates do not determine the prediction.
    """
    output_layer = network.layers[-1]
    if len(activations) == 2 and len(network.layers) > 1:
        return activations, output_layer, (N_("Hidden unit 1"), N_("Hidden unit 2"))
    if len(output_layer) == 1:
        axis_names = N_("Output's sum"), N_("Widest spread")
        return project_hidden_layer(activations, output_layer[0]), [[1.0, 0.0, 0.0]], axis_names
    columns = project_logits(compute_weighted_sums(output_layer, activations))
    directions = get_class_directions(3) if len(output_layer) == 3 else None
    return columns, directions, (N_("Sums (x)"), N_("Sums (y)"))


def _trace_regions(outputs: Sequence[Column], size: int) -> list[tuple[list[Point], str]]:
    """Return a polygon and a translucent colour for each class that `outputs` predict on `get_grid(size)`."""
    outlines = trace_regions(predict_from_outputs(outputs), size)
    return [(outline, CLASS_MARKERS[label][0] + _REGION_ALPHA) for label, outline in outlines.items()]
