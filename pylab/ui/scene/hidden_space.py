"""The hidden space ("boss's room"): examples plotted at the activations of two hidden units."""

from pylab.i18n import _
from pylab.lab.dataset import Dataset
from pylab.lab.geometry.boundaries import get_decision_boundaries, get_unit_orientations
from pylab.lab.geometry.viewport import Viewport
from pylab.nn.activations import ACTIVATIONS
from pylab.nn.network import Network
from pylab.runtime.screen import Scene, SceneItem
from pylab.runtime.theme import DatasetTheme
from pylab.ui.scene import items
from pylab.ui.scene.descriptions import describe_field
from pylab.ui.scene.field import build_example_items
from pylab.ui.scene.shading import compute_shading
from pylab.ui.widgets.badges import GOLD, get_unit_colour, get_unit_shape

_PADDING = 0.12


def has_planar_hidden_space(network: Network) -> bool:
    """Return whether the last hidden layer of `network` has exactly two units."""
    return len(network.layers) > 1 and len(network.layers[-2]) == 2


def project_to_hidden_space(dataset: Dataset, network: Network) -> tuple[Dataset, Network]:
    """Return `dataset` and the output unit in the last hidden layer's space, with label 1 rightwards and upwards."""
    activations = network.forward(dataset.columns)[-2]
    *weights, bias = network.layers[-1][0]
    signs = get_unit_orientations(network.with_layers(network.layers[-2:]))
    activation = ACTIVATIONS[network.activation]
    bounds = []
    for sign, column in zip(signs, activations):
        high = activation.maximum if activation.maximum <= 1 else max([*column, 1e-9])
        low, high = sorted((sign * activation.minimum, sign * high))
        bounds += [low - _PADDING * (high - low), high + _PADDING * (high - low)]
    frame = Viewport(*bounds)
    projected = frame.normalize_dataset(
        Dataset.from_rows((signs[0] * a, signs[1] * b, label) for a, b, label in zip(*activations, dataset.labels))
    )
    return projected, frame.normalize_network(network.with_layers([[[*map(abs, weights), bias]]]))


def build_output_boundary_item(output_network: Network) -> SceneItem:
    style = {"key": "boss", "colour": GOLD, "number": "", "shape": get_unit_shape(4)}
    return items.build_fence(0, get_decision_boundaries(output_network)[0], style="string") | style


def build_hidden_space_scene(dataset: Dataset, network: Network, theme: DatasetTheme) -> Scene:
    projected, output_network = project_to_hidden_space(dataset, network)
    labels = [
        items.build_line([(0.05, -0.045), (0.95, -0.045)], get_unit_colour(0), 0.016),
        items.build_line([(-0.045, 0.05), (-0.045, 0.95)], get_unit_colour(1), 0.016),
        items.build_label(_("Fence {number} says safe", number=1) + " →", (0.5, -0.045)),
        items.build_label(_("Fence {number} says safe", number=2) + " →", (-0.045, 0.5), upright=True),
    ]
    examples = build_example_items(projected, projected.check_predictions(output_network), theme)
    sprite_position = get_decision_boundaries(output_network)[0].project_point(0.5, 0.5)
    if theme.sprites and 0 <= min(sprite_position) <= max(sprite_position) <= 1:
        examples.append(items.build_sprite("the-boss", "boss", sprite_position, 0.13))
    description = _("The boss's room. The boss has one straight line here.")
    description += " " + describe_field(projected, None, theme)
    return Scene(
        description,
        [build_output_boundary_item(output_network), *labels, *examples],
        "floor",
        theme.surround,
        compute_shading(output_network.predict_proba, 9),
        margin=0.09,
    )
