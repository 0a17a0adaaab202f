"""Converts a script's `draw` call to a scene. The shading and the markers come from the script's own outputs."""

from pylab import ui
from pylab.lab import MAX_SOLVER_UNITS, Dataset, DecisionBoundary, Network
from pylab.lab.geometry.viewport import Viewport
from pylab.lessons.command_block.reports import Drawing
from pylab.nn.columns import Column
from pylab.runtime.theme import PASTURE_THEME


def _orient_boundary(boundary: DecisionBoundary, grid_outputs: Column, grid_size: int) -> DecisionBoundary:
    """Return `boundary`, flipped if the mean output is higher on its negative side. An empty side counts as 0.5."""
    halves: tuple[list[float], list[float]] = [], []
    for x, y, output in zip(*ui.get_grid(grid_size), grid_outputs):
        halves[boundary.a * x + boundary.b * y + boundary.c >= 0].append(output)
    negative_mean, positive_mean = (sum(half) / len(half) if half else 0.5 for half in halves)
    return boundary if positive_mean >= negative_mean else DecisionBoundary(-boundary.a, -boundary.b, -boundary.c)


def build_drawing_scene(drawing: Drawing) -> ui.Scene:
    viewport = Viewport(*drawing.bounds)
    dataset = viewport.normalize_dataset(Dataset.from_rows(drawing.rows))
    network = viewport.normalize_network(Network([list(map(list, drawing.boundaries[: ui.MAX_LINE_COUNT]))]))
    boundaries, correctness = [DecisionBoundary(*unit) for unit in network.layers[0]], None
    scene, sentences = ui.Scene(""), [ui.describe_field(dataset, None, PASTURE_THEME)]
    if drawing.outputs:
        row_outputs, grid_outputs = drawing.outputs[: len(dataset)], drawing.outputs[len(dataset) :]
        boundaries = [_orient_boundary(boundary, grid_outputs, drawing.grid_size) for boundary in boundaries]
        scene.shading = ui.compute_shading(lambda _lattice: grid_outputs, drawing.grid_size)
        correctness = dataset.check_outputs(row_outputs)
        sentences.append(f"{ui.describe_metrics(dataset.evaluate_outputs(row_outputs), PASTURE_THEME)}.")
    style: ui.FenceStyle = "thin" if len(boundaries) > MAX_SOLVER_UNITS else "rails"
    scene.items = [ui.build_fence(i, boundary, style=style) for i, boundary in enumerate(boundaries)]
    scene.items += ui.build_example_items(dataset, correctness, PASTURE_THEME)
    scene.description = " ".join([*sentences, *map(ui.describe_boundary, range(MAX_SOLVER_UNITS), boundaries)])
    return scene
