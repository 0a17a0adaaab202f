"""The field: picture rulers on two edges, the fences, and creatures at their measurements."""

from collections.abc import Sequence
from functools import lru_cache

from pylab import ui
from pylab.i18n import _
from pylab.lessons.home import creatures
from pylab.lessons.home.creature_art import get_creature_sprite
from pylab.lessons.home.pen import build_network
from pylab.lessons.home.pictures import LABEL_SPRITES
from pylab.lessons.home.state import NightResult, TrainingInput
from pylab.lessons.home.training import predict_creatures

CREATURE_SIZE = 0.068
_FIELD_SCALE, _RULER_SCALE = 0.9, 0.8
"""Creatures on the field are rasterized smaller than at the gate, so that neighbours barely overlap."""
_RULER_OFFSET, _RULER_WIDTH = -0.075, 0.125
_MAX_CREATURE_SPRITES = 30


def build_creature_item(
    key: str,
    species: creatures.Species,
    creature: int,
    rulers: creatures.Rulers,
    animation: ui.Animation = "idle",
    mark: str = "",
) -> ui.SceneItem:
    sprite, position = (
        get_creature_sprite(species, creature, _FIELD_SCALE),
        creatures.measure_creature(creature, rulers),
    )
    return ui.build_sprite(key, sprite, position, CREATURE_SIZE, animation=animation, mark=mark)


@lru_cache(8)
def build_ruler_items(species: creatures.Species, rulers: creatures.Rulers) -> tuple[ui.SceneItem, ...]:
    ruler_items = [
        ui.build_rectangle(0, -_RULER_WIDTH, 1, 0, "#f6e7c1"),
        ui.build_rectangle(-_RULER_WIDTH, 0, 0, 1, "#f6e7c1"),
    ]
    for axis, trait in enumerate(rulers):
        order = -1 if axis else 1
        for level in range(creatures.LEVEL_COUNT):
            value = creatures.get_ruler_value(level)
            left, bottom = (value - 0.003, -0.016)[::order]
            right, top = (value + 0.003, 0.0)[::order]
            ruler_items.append(ui.build_rectangle(left, bottom, right, top, ui.INK))
            if level % 2 == 0:
                sprite = get_creature_sprite(
                    species, creatures.replace_level(creatures.AVERAGE_CREATURE, trait, level), _RULER_SCALE
                )
                position = (_RULER_OFFSET + 0.012, value) if axis else (value, _RULER_OFFSET - 0.005)
                key = f"ruler-{axis}-{level}"
                ruler_items.append(ui.build_sprite(key, sprite, position, CREATURE_SIZE, animation="still"))
    return tuple(ruler_items)


def build_base_scene(
    species: creatures.Species, rulers: creatures.Rulers, weights: tuple[float, ...], *, is_night: bool = False
) -> ui.Scene:
    x_name, y_name = (creatures.get_trait_name(species, trait) for trait in rulers)
    description = _("A field. Across: {across}. Up: {up}.", across=x_name, up=y_name)
    scene = ui.Scene(
        description, list(build_ruler_items(species, rulers)), is_night=is_night, margin=_RULER_WIDTH + 0.005
    )
    if network := build_network(weights):
        scene.items += ui.build_fence_items(network)
        scene.shading = ui.get_network_shading(network)
    return scene


def build_measurement_items(creature: int, rulers: creatures.Rulers) -> list[ui.SceneItem]:
    """Return lines from both rulers to the position of `creature`."""
    x, y = creatures.measure_creature(creature, rulers)
    return [ui.build_line([(x, 0), (x, y), (0, y)], ui.GOLD, dashed=True), ui.build_ring((x, y), ui.GOLD, 0.06)]


@lru_cache(4)
def find_misfit_indices(training_input: TrainingInput, weights: tuple[float, ...]) -> tuple[int, ...]:
    """Return the indices of the examples that the network of `weights` misclassifies."""
    network, examples = build_network(weights), training_input.examples
    predictions = predict_creatures(network, [each // 2 for each in examples], training_input.rulers) if network else []
    return tuple(index for index, prediction in enumerate(predictions) if prediction != examples[index] % 2)


def build_example_items(
    species: creatures.Species, training_input: TrainingInput, misfits: Sequence[int]
) -> list[ui.SceneItem]:
    """Return one item per occupied position: a misfit if there is one, and otherwise the latest example."""
    examples, rulers, example_items = training_input.examples, training_input.rulers, list[ui.SceneItem]()
    indices = [*range(len(examples)), *misfits]
    indices_by_position = {creatures.measure_creature(examples[index] // 2, rulers): index for index in indices}
    for position, index in indices_by_position.items():
        creature, label = divmod(examples[index], 2)
        key, is_misfit = f"creature-{creature}", index in misfits
        if index < len(examples) - _MAX_CREATURE_SPRITES:
            example_items.append(ui.build_sprite(key, LABEL_SPRITES[label], position, 0.06, animation="still"))
        else:
            animation: ui.Animation = "shiver" if is_misfit else "idle"
            example_items.append(build_creature_item(key, species, creature, rulers, animation, LABEL_SPRITES[label]))
        if is_misfit:
            example_items.append(ui.build_ring(position, ui.DANGER))
    return example_items


def build_result_items(species: creatures.Species, result: NightResult) -> list[ui.SceneItem]:
    """Return the creatures that have passed the gate, marked right or wrong."""
    rulers, result_items = result.training_input.rulers, []
    for creature, prediction, label in zip(result.creatures, result.predictions, result.labels):
        animation: ui.Animation = "shiver" if prediction != label else "hop" if label else "idle"
        mark = "mark-right" if prediction == label else "mark-wrong"
        result_items.append(build_creature_item(f"creature-{creature}", species, creature, rulers, animation, mark))
    return result_items
