"""The output unit's view: two hidden units pass their answers under a curtain that hides the example."""

from collections.abc import Sequence
from typing import NamedTuple

from pylab.i18n import _
from pylab.runtime.screen import Scene, SceneItem
from pylab.ui.scene import items
from pylab.ui.widgets.badges import GOLD

_FOLD_COUNT = 16


class CurtainRound(NamedTuple):
    signal_sprites: tuple[str, ...]
    """The answer of each hidden unit."""
    description: str
    example_sprite: str = ""
    """The example, once it is revealed."""
    is_correct: bool | None = None
    """Whether the player classified it correctly."""


def _build_example(key: str, round_: CurtainRound, x: float, y: float, size: float) -> SceneItem:
    mark = {None: "", True: "mark-right", False: "mark-wrong"}[round_.is_correct]
    return items.build_sprite(key, round_.example_sprite or "icon-question", (x, y), size, animation="still", mark=mark)


def build_curtain_scene(
    sources: Sequence[tuple[str, str]],
    current: CurtainRound | None,
    history: Sequence[CurtainRound],
    *,
    slot_count: int,
    highlighted_index: int | None = None,
    ground: str = "floor",
) -> Scene:
    """Return the scene of round `current`, above `slot_count` cards of which `history` fills the first.

    `sources` holds the sprite and the translated name of each of the two hidden units.
    """
    scene_items = [
        items.build_rectangle(i / _FOLD_COUNT, 0.7, (i + 1) / _FOLD_COUNT, 1, ("#9c3048", "#7d2640")[i % 2])
        for i in range(_FOLD_COUNT)
    ]
    scene_items += [
        items.build_rectangle(0, 0.685, 1, 0.705, GOLD),
        items.build_rectangle(0.2, 0.44, 0.8, 0.66, "#57332e"),
        items.build_rectangle(0.212, 0.46, 0.788, 0.65, "#e2c080"),
        items.build_sprite("player", "player-up", (0.5, 0.37), 0.14),
    ]
    for i, (sprite, name) in enumerate(sources):
        x = 0.18 + 0.64 * i
        scene_items += [items.build_sprite(f"source-{i}", sprite, (x, 0.87), 0.16), items.build_label(name, (x, 0.75))]
    if current:
        scene_items.append(_build_example("hidden-example", current, 0.5, 0.85, 0.2))
        scene_items += [
            items.build_sprite(f"signal-{i}", sprite, (0.35 + 0.3 * i, 0.56), 0.18, animation="idle")
            for i, sprite in enumerate(current.signal_sprites)
        ]
    width = 0.96 / slot_count
    for i in range(slot_count):
        x, colour = 0.02 + width * (i + 0.5), GOLD if i == highlighted_index else "#fffaea"
        scene_items += [
            items.build_rectangle(x - 0.48 * width, 0.005, x + 0.48 * width, 0.27, "#8a5a36"),
            items.build_rectangle(x - 0.44 * width, 0.013, x + 0.44 * width, 0.262, colour),
        ]
    for i, round_ in enumerate(history):
        x = 0.02 + width * (i + 0.5)
        scene_items.append(_build_example(f"history-{i}", round_, x, 0.08, 0.11))
        scene_items += [
            items.build_sprite(
                f"history-{i}-{j}", sprite, (x + width * (0.4 * j - 0.2), 0.205), 0.07, animation="still"
            )
            for j, sprite in enumerate(round_.signal_sprites)
        ]
    descriptions = [_("A curtain hides the answer."), current.description if current else ""]
    if history:
        descriptions += [_("Earlier:"), *(round_.description for round_ in history)]
    return Scene(" ".join(descriptions), scene_items, ground, ground)
