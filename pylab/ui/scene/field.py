"""Builds the scene of a field: examples, decision boundaries and output shading."""

from collections.abc import Collection, Sequence
from functools import lru_cache

from pylab.i18n import _, format_number
from pylab.lab.dataset import MAX_SOLVER_UNITS, Dataset
from pylab.lab.geometry.boundaries import ablate_units, get_decision_boundaries
from pylab.nn.network import Network
from pylab.runtime.screen import Scene, SceneItem
from pylab.runtime.theme import DatasetTheme
from pylab.ui.scene import items
from pylab.ui.scene.descriptions import describe_field
from pylab.ui.scene.night_animation import plan_night_animations
from pylab.ui.scene.shading import CLASS_COLOURS, get_network_shading
from pylab.ui.widgets.badges import DANGER, GOLD

MAX_SPRITE_COUNT = 100
"""Larger datasets are drawn as dots."""
MAX_DOT_COUNT = 1500
MAX_LINE_COUNT = 24
CLASS_SHAPES: tuple[items.DotShape, items.DotShape] = ("triangle", "circle")


def get_sprite_size(example_count: int) -> float:
    return 0.12 if example_count <= 16 else 0.095 if example_count <= 36 else 0.07


def build_example_items(
    dataset: Dataset,
    correctness: Sequence[bool] | None,
    theme: DatasetTheme,
    *,
    key: str = "animal",
    is_test_set: bool = False,
) -> list[SceneItem]:
    """Return items for `dataset` (in the unit square), marked by `correctness`. Test set dots are hollow."""
    if theme.sprites and len(dataset) <= MAX_SPRITE_COUNT:
        marks = (
            ["mark-right" if is_correct else "mark-wrong" for is_correct in correctness]
            if correctness
            else [""] * len(dataset)
        )
        return [
            items.build_sprite(
                f"{key}-{i}", theme.sprites[int(label)], (x, y), get_sprite_size(len(dataset)), mark=mark
            )
            for i, ((x, y, label), mark) in enumerate(zip(dataset.rows, marks))
        ]
    class_dots = [dict(dots) for dots in _build_class_dots(dataset, is_test_set)]
    misclassified = [
        (dataset.rows[i][0], dataset.rows[i][1])
        for i in _get_drawn_indices(dataset)
        if correctness and not correctness[i]
    ]
    return [*class_dots, items.build_dots(misclassified, DANGER, "cross", class_dots[0]["radius"])]


def _get_drawn_indices(dataset: Dataset) -> range:
    return range(0, len(dataset), -(-len(dataset) // MAX_DOT_COUNT) or 1)


@lru_cache(4)
def _build_class_dots(dataset: Dataset, hollow: bool) -> list[SceneItem]:
    rows, radius = (
        [dataset.rows[i] for i in _get_drawn_indices(dataset)],
        0.011 if len(dataset) > MAX_SPRITE_COUNT else 0.022,
    )
    return [
        items.build_dots(
            ((x, y) for x, y, row_label in rows if row_label == label), colour, shape, radius, hollow=hollow
        )
        for label, (colour, shape) in enumerate(zip(CLASS_COLOURS, CLASS_SHAPES))
    ]


def build_fence_items(
    network: Network, disabled_units: Collection[int] = (), style: items.FenceStyle = "rails"
) -> list[SceneItem]:
    boundaries = get_decision_boundaries(network)[:MAX_LINE_COUNT]
    thin = len(boundaries) > MAX_SOLVER_UNITS
    return [
        items.build_fence(i, f, style="off" if i in disabled_units else "thin" if thin else style)
        for i, f in enumerate(boundaries)
    ]


def build_axis_items(theme: DatasetTheme) -> list[SceneItem]:
    """Return labels for the input names of `theme` and their values near the edges."""
    if not theme.axis_names:
        return []
    frame = theme.frame
    labels = [
        items.build_label(_(theme.axis_names[0]), (0.5, -0.05)),
        items.build_label(_(theme.axis_names[1]), (-0.05, 0.5), upright=True),
    ]
    for fraction in (0.06, 0.94):
        x, y = frame.denormalize_point(fraction, fraction)
        labels.append(items.build_label(_format_tick(x, frame.right - frame.left), (fraction, -0.04), small=True))
        labels.append(
            items.build_label(_format_tick(y, frame.top - frame.bottom), (-0.04, fraction), upright=True, small=True)
        )
    return labels


def _format_tick(value: float, span: float) -> str:
    return format_number(value, next((digits for digits in range(8) if span * 10**digits >= 20), 8))


def build_witness_items(dataset: Dataset, witness: Collection[int]) -> list[SceneItem]:
    """Return rings on the `witness` rows of `dataset`, with lines joining those of one class."""
    witness_items = []
    for label, colour in enumerate(CLASS_COLOURS):
        points = [(dataset.rows[i][0], dataset.rows[i][1]) for i in witness if dataset.labels[i] == label]
        witness_items += [
            items.build_line([*points, *points[:1]], colour, 0.014),
            *(items.build_ring(point, GOLD) for point in points),
        ]
    return witness_items


def _build_moon_item(network: Network) -> SceneItem:
    """Return the moon on the top edge, clear of the boundary badges of `network`."""
    boundaries = get_decision_boundaries(network)[:MAX_SOLVER_UNITS]
    x = max(
        (0.5, 0.3, 0.7, 0.1, 0.9),
        key=lambda x: min(0.1, *(abs(boundary.signed_distance(x, 1)) for boundary in boundaries)),
    )
    return items.build_sprite("moon", "icon-moon", (x, 0.99), 0.1, animation="still")


def build_field_scene(
    dataset: Dataset,
    network: Network | None,
    theme: DatasetTheme,
    *,
    disabled_units: Collection[int] = (),
    is_night: bool = False,
    style: items.FenceStyle = "rails",
    shows_predictions: bool = True,
) -> Scene:
    """Return the scene of a two-input `dataset` and an optional `network`, both in the dataset's units.

    Without `shows_predictions`, boundaries are drawn with no shading and no marks.
    """
    dataset = theme.frame.normalize_dataset(dataset)
    scene = Scene(
        "",
        build_axis_items(theme),
        theme.ground,
        theme.surround,
        is_night=is_night,
        margin=0.1 if theme.axis_names else 0.05,
    )
    correctness = None
    if network:
        network = theme.frame.normalize_network(network)
        scene.items += build_fence_items(network, disabled_units, style)
    scene.description = describe_field(dataset, network, theme)
    if network and shows_predictions:
        network = ablate_units(network, disabled_units)
        if style != "string":
            scene.shading = get_network_shading(network)
        correctness = dataset.check_predictions(network)
    examples = build_example_items(dataset, correctness, theme)
    if is_night and network and theme.sprites and len(dataset) <= MAX_SPRITE_COUNT:
        for example, (move, to) in zip(examples, plan_night_animations(dataset, network)):
            example.update({"animation": move, "target": to or example["position"]})
        examples.append(_build_moon_item(network))
    scene.items += examples
    return scene
