"""The hall in which the three raptors pass pebbles."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import Literal, NamedTuple

from pylab import ui
from pylab.i18n import _
from pylab.lab import Point
from pylab.lessons.granary.datasets import HAND_SET_NETWORK, compute_binary_activations, get_map_split
from pylab.lessons.granary.props import EMBER, FIRST_ROW, PEBBLE_SPRITES, build_room_scene, interpolate_smoothly
from pylab.lessons.granary.state import GranaryRunner

Mood = Literal["calm", "passing", "sleepy", "rain", "grey", "glad"]

_ROUNDS = ([True, True], [False, True], [True, False], [True, True], [True, False], [False, True])
_DESKS, _CLOUDS = (0.74, 0.24), ((0.5, 0.94), (0.42, 0.5), (0.82, 0.76))


class Round(NamedTuple):
    """A store, the step activations of the two hidden units for it, and its label."""

    point: Point
    activations: list[bool]
    label: int


@cache
def get_rounds() -> list[Round]:
    """Return the first correctly classified training row for each pair of activations in `_ROUNDS`."""
    candidates = (
        Round((x, y), compute_binary_activations(HAND_SET_NETWORK, (x, y))[:2], int(label))
        for x, y, label in get_map_split().train.rows
    )
    return [
        next(store for store in candidates if store.activations == activations and store.label == all(activations))
        for activations in _ROUNDS
    ]


def _build_curtain(left: float, bottom: float, right: float, top: float) -> Iterator[ui.SceneItem]:
    yield ui.build_rectangle(left, bottom - 0.015, right, top, "#23203a38")
    width = (right - left) / 3
    for i, colour in enumerate(("#9c3048", "#bf4348", "#9c3048")):
        yield ui.build_rectangle(left + i * width, bottom + 0.012 * (i % 2), left + (i + 1) * width, top, colour)
    yield ui.build_rectangle(left, top - 0.02, right, top, ui.GOLD)


def build_hall_scene(mood: Mood, runner: GranaryRunner) -> ui.Scene:
    store, fraction = get_rounds()[1], runner.animation.fraction
    animation: ui.Animation = "hop" if mood == "glad" else "shiver" if mood == "rain" else "idle"
    scene_items = [*_build_curtain(0.565, 0.36, 0.615, 0.64), ui.build_prop("store-shut", (0.1, 0.49))]
    for i, (raptor, y) in enumerate(zip(FIRST_ROW, _DESKS)):
        scene_items += [
            ui.build_line([(0.14, 0.5), (0.24, y + 0.02)], "#8a5a36", 0.006, dashed=True),
            ui.build_line([(0.56, y), (0.7, y), (0.7, 0.49)], "#8a5a36", 0.006, dashed=True),
            ui.build_actor(raptor.sprite, (0.31, y + 0.01), animation=animation),
            ui.build_prop("granary-desk", (0.49, y)),
            ui.build_prop("granary-slate-wet" if mood == "rain" else "granary-slate", (0.5, y + 0.14)),
            ui.build_label(_(raptor.name), (0.33, y - 0.1)),
        ]
        if mood in ("passing", "sleepy", "grey") and fraction >= 0.5:
            name = "pebble-grey" if mood == "grey" else PEBBLE_SPRITES[store.activations[i]]
            position = interpolate_smoothly((0.49, y + 0.04), (0.695 + 0.04 * i, 0.515 - 0.035 * i), 2 * fraction - 1)
            scene_items.append(ui.mark_as_foreground(ui.build_prop(name, position, 0.1, key=f"pebble-{i}")))
        if mood == "passing" and fraction < 0.5:
            for j, name in enumerate(("granary-hot", "granary-wet")):
                position = interpolate_smoothly((0.08 + 0.06 * j, 0.55), (0.45 + 0.07 * j, y + 0.05), 2.4 * fraction)
                scene_items.append(ui.mark_as_foreground(ui.build_prop(name, position, 0.1, key=f"{name}-{i}")))
    scene_items += [
        ui.build_prop("granary-desk", (0.715, 0.47)),
        ui.build_actor(EMBER.sprite, (0.885, 0.48), animation=animation),
        ui.build_label(_(EMBER.name), (0.84, 0.35)),
        ui.build_prop("granary-sacks", (0.87, 0.1)),
        ui.build_prop("granary-sheaf", (0.08, 0.88)),
        ui.build_prop("pebbles-mixed", (0.09, 0.1)),
        ui.build_actor("granary-lantern", (0.92, 0.89)),
    ]
    text = _("Fern and Pip sit at stone desks and can see a store. Old Ember sits behind a curtain.")
    if mood == "sleepy":
        scene_items.append(ui.build_prop("granary-nap", (0.9, 0.72), 0.1))
    if mood == "rain":
        scene_items += [ui.build_sprite(f"cloud-{point}", "granary-cloud", point, 0.13) for point in _CLOUDS]
        text += " " + _("Rain drips on their slates.")
    return replace(build_room_scene(text, scene_items), is_night=mood == "rain")
