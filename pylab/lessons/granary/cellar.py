"""Scenes of the twelve-input network: its inputs, hidden units, output unit and connections."""

from collections.abc import Iterator
from math import tanh

from pylab import ui
from pylab.i18n import N_, _, format_percent, ngettext
from pylab.lab import Network, Point
from pylab.lessons.granary import props
from pylab.lessons.granary.misclassified import get_misclassified_row
from pylab.lessons.granary.notebook import STORE_SPRITES
from pylab.lessons.granary.state import GranaryRunner

_QUANTITIES = (
    (N_("Warmth"), "#e0563f"),
    (N_("Damp"), "#4189dc"),
    (N_("Draught"), "#2b807c"),
    (N_("Weight"), "#8a5a36"),
)
_FACES = (*map(props.get_face_sprite, props.FIRST_ROW), *(f"raptor-cousin-{i}" for i in range(3, 9)))
_GAUGES = [(0.125 + 0.25 * (i // 3) + 0.065 * (i % 3 - 1), 0.79) for i in range(12)]
_EMBER, _STORE = (0.5, 0.1), (0.8, 0.11)
_WIRE, _GRADIENT = "#57332e60", "#e0563f"


def _get_unit_positions(unit_count: int) -> list[Point]:
    pitch = min(0.2, 0.97 / unit_count)
    return [(0.5 + pitch * (i - (unit_count - 1) / 2), 0.5) for i in range(unit_count)]


def _build_gauges(row: tuple[float, ...]) -> Iterator[ui.SceneItem]:
    for i, (x, y) in enumerate(_GAUGES):
        level = max(0.05, min(1.0, (row[i] + 1) / 2))
        yield ui.build_rectangle(x - 0.024, y - 0.005, x + 0.024, y + 0.125, ui.INK)
        yield ui.build_rectangle(x - 0.017, y + 0.002, x + 0.017, y + 0.118, ui.PAPER)
        yield ui.build_rectangle(x - 0.017, y + 0.002, x + 0.017, y + 0.002 + 0.116 * level, _QUANTITIES[i // 3][1])
    yield from (ui.build_label(_(name), (0.125 + 0.25 * i, 0.96)) for i, (name, _colour) in enumerate(_QUANTITIES))


def build_cellar_scene(
    network: Network, row: tuple[float, ...], *, is_busy: bool = False, door: str = "store-shut"
) -> ui.Scene:
    """Return the scene of `network` with the gauges at `row`. A wire's width follows its weight."""
    first, (last,) = network.layers
    positions, size, scene_items = _get_unit_positions(len(first)), 0.16 if len(first) <= 4 else 0.125, []
    for point, unit, weight in zip(positions, first, last):
        scene_items += [ui.build_bar(g, point, 0.002 + 0.014 * tanh(w * w / 12), _WIRE) for g, w in zip(_GAUGES, unit)]
        scene_items.append(ui.build_bar(point, (0.5, 0.2), 0.003 + 0.02 * tanh(abs(weight) / 8), _WIRE))
    animation: ui.Animation = "hop" if is_busy else "still"
    left, right = positions[0][0] - 0.06, positions[-1][0] + 0.06
    scene_items += [
        *_build_gauges(row),
        ui.build_rectangle(left, 0.395, right, 0.46, "#666c8e"),
        ui.build_rectangle(left, 0.412, right, 0.46, "#cbd0de"),
        *(ui.build_actor(name, (x, y + 0.02), size, animation) for name, (x, y) in zip(_FACES, positions)),
        ui.build_actor(props.EMBER.sprite, _EMBER, 0.12, "hop" if is_busy else "idle"),
        ui.build_prop(door, _STORE, 0.14),
        ui.build_prop("granary-sacks", (0.14, 0.1), 0.12),
    ]
    text = ngettext(
        "Twelve gauges are wired to {n} raptor, who is wired to Ember.",
        "Twelve gauges are wired to {n} raptors, who are wired to Ember.",
        len(first),
    )
    return props.build_room_scene(text, scene_items)


def build_backward_pass_scene(runner: GranaryRunner, fraction: float = 0.0) -> ui.Scene:
    """Return the scene of one misclassified row. As `fraction` grows, sparks run to Ember and then up the wires."""
    _step, network, row, backward_pass = get_misclassified_row(runner)
    scene = build_cellar_scene(network, row, door=STORE_SPRITES[int(row[-1])])
    positions, add_item = _get_unit_positions(network.layer_sizes[1]), scene.items.append
    add_item(ui.build_prop(props.get_pebble_sprite(backward_pass.output), (0.66, 0.12), 0.12, mark="mark-wrong"))
    if 0 < fraction < 0.3:
        position = props.interpolate_smoothly(_STORE, (0.5, 0.2), fraction / 0.3)
        add_item(ui.mark_as_foreground(ui.build_prop("pebble-blame", position, 0.26, key="spark")))
    for i, ((x, y), share) in enumerate(zip(positions, backward_pass.delta_fractions)):
        if fraction < 0.3:
            pebble = props.get_pebble_sprite(backward_pass.hidden_activations[i])
            add_item(ui.mark_as_foreground(ui.build_prop(pebble, (x, y - 0.035), 0.11)))
            continue
        tip = props.interpolate_smoothly((0.5, 0.2), (x, y - 0.09), (fraction - 0.29) / 0.71)
        add_item(ui.build_bar((0.5, 0.199), tip, 0.004 + 0.06 * share, _GRADIENT))
        if share >= 0.02:
            add_item(ui.build_prop("pebble-blame", (tip[0], tip[1] + 0.03), 0.08 + 0.2 * share, key=f"spark-{i}"))
        if fraction == 1:
            add_item(ui.build_label(format_percent(share), (x, y + 0.13)))
            text = _("Raptor {number} gets {share} of the blame.", number=i + 1, share=format_percent(share))
            scene.description += f" {text}"
    return scene
