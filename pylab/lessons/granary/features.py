"""Chapter 4: name the feature that each hidden unit learned, and move the rows into hidden space."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import N_, _, format_number, format_percent
from pylab.lab import Dataset, Network, Point, get_decision_boundaries
from pylab.lab.geometry.boundaries import get_unit_orientations
from pylab.lesson_framework import YES_OR_NO, Chapter, Choice, Step, steps
from pylab.lesson_framework.runner import rewind_animation
from pylab.lessons.granary import datasets, prompts, props, store_map
from pylab.lessons.granary.hall import build_hall_scene
from pylab.lessons.granary.notebook import MAP_THEME, STORE_SPRITES
from pylab.lessons.granary.state import LEARNED_SLOT, GranaryRunner, GranaryState
from pylab.lessons.granary.two_layers import LEARNED_RUN, RAPTORS, with_inspector_views
from pylab.nn.network import Unit

_CORNER_CHOICES = {
    "cold-wet": Choice(N_("Cold, wet"), "granary-cold-wet"),
    "hot-wet": Choice(N_("Hot, wet"), "granary-hot-wet"),
    "cold-dry": Choice(N_("Cold, dry"), "granary-cold-dry"),
    "hot-dry": Choice(N_("Hot, dry"), "granary-hot-dry"),
}
_GRID_SIZE = 7
_CENTRE = _GRID_SIZE // 2, _GRID_SIZE // 2
_CELLS = {(column, row) for column in range(_GRID_SIZE) for row in range(_GRID_SIZE)}
_PROJECTION_SECONDS = 2.5


@dataclass
class _ProbedCells:
    """The cells of the map at which the player has probed a unit."""

    cells: set[tuple[int, int]] = field(default_factory=set)


def _get_cell_centre(cell: tuple[int, int]) -> Point:
    return (cell[0] + 0.5) / _GRID_SIZE, (cell[1] + 0.5) / _GRID_SIZE


def _render_weights(index: int, unit: Unit) -> Node:
    """Render the weights and bias of `unit`, rounded to whole numbers."""
    values = [("+" if weight > 0.5 else "") + format_number(weight, 0) for weight in unit]
    terms = [h.span[name, " ", h.b[value], " "] for name, value in zip((_("Warmth"), _("Damp"), _("Start")), values)]
    text = h.div[h.p[terms], h.p(".legend")[_("Plus pushes to white, minus to black.")]]
    return h.div(".unit-weights.slate.flex-row")[ui.render_sprite(props.get_face_sprite(props.FIRST_ROW[index])), text]


def _get_feature(index: int, runner: GranaryRunner) -> datasets.LearnedFeature:
    return datasets.identify_feature(runner.require_network(LEARNED_SLOT).layers[0][index])


def _ask_for_corner(index: int, runner: GranaryRunner) -> str:
    colour = props.describe_pebble(_get_feature(index, runner).is_white)
    return _("Tap the map to test me. Which corner gets my {colour} pebbles?", colour=colour)


def _describe_wrong_corner(index: int, corner: str, runner: GranaryRunner) -> str:
    network = runner.require_network(LEARNED_SLOT)
    other = props.describe_pebble(datasets.compute_binary_activations(network, datasets.CORNERS[corner])[index])
    warmth, damp = (props.describe_pebble(weight >= 0) for weight in network.layers[0][index][:2])
    message = _("That corner gets {other}. Warmth pushes me to {warmth}, and damp to {damp}.")
    return message.format(other=other, warmth=warmth, damp=damp)


def _render_probe_map(index: int, runner: GranaryRunner) -> ui.Screen:
    """Render the pebble of unit `index` at the probed cells, and at every cell once its corner is named."""
    network, probed = runner.require_network(LEARNED_SLOT), runner.get_transient_state(_ProbedCells).cells
    answers, effects = runner.progress.answers.get(runner.step.id, []), runner.session.effects

    def is_white(cell: tuple[int, int]) -> bool:
        point = MAP_THEME.frame.denormalize_point(*_get_cell_centre(cell))
        return datasets.compute_binary_activations(network, point)[index]

    def probe(event: ui.PointerEvent) -> None:
        cell = min(_GRID_SIZE - 1, int(event.x * _GRID_SIZE)), min(_GRID_SIZE - 1, int(event.y * _GRID_SIZE))
        runner.inspector.probe = MAP_THEME.frame.denormalize_point(*_get_cell_centre(cell))
        if cell not in probed:
            probed.add(cell)
            effects.play_sound("tap")
            effects.announce(f"{ui.describe_region(*_get_cell_centre(cell))}: {props.describe_pebble(is_white(cell))}")

    corners = [datasets.CORNERS[answer] for answer in answers if answer in datasets.CORNERS]
    cells = probed | {_CENTRE} | {((_GRID_SIZE - 1) * (x > 0), (_GRID_SIZE - 1) * (y > 0)) for x, y in corners}
    scene, colour = store_map.build_map_scene(Dataset(), None, RAPTORS), props.describe_pebble(is_white(_CENTRE))
    scene.description = _("The map. The middle gets a {colour} pebble.", colour=colour)
    if runner.is_satisfied:
        cells, boundary = _CELLS, get_decision_boundaries(MAP_THEME.frame.normalize_network(network))[index]
        scene.items.append(ui.build_fence(index, boundary, style="string"))
    else:
        scene.items.append(ui.build_dots(sorted(map(_get_cell_centre, _CELLS - cells)), "#c08a4e", "circle", 0.03))
    for cell in sorted(cells):
        x, y = _get_cell_centre(cell)
        scene.items.append(ui.build_prop(props.PEBBLE_SPRITES[is_white(cell)], (x, y + 0.05), 0.19))
    if not probed and not answers:
        scene.items.append(ui.build_hand(_get_cell_centre((4, 4))))
    scene.on_pointer, scene.describe_point = probe, ui.describe_region
    return ui.Screen(scene=scene, score=_render_weights(index, network.layers[0][index]))


def _describe_feature(index: int, runner: GranaryRunner) -> str:
    corner_name = props.CORNER_NAMES[_get_feature(index, runner).corner]
    return _("Yes, I am the {corner} spotter! Nobody told me to be.", corner=_(corner_name))


def _build_naming_step(step_id: str, index: int) -> Step[GranaryState]:
    return steps.MultipleChoiceStep(
        step_id,
        partial(_ask_for_corner, index),
        _CORNER_CHOICES,
        with_inspector_views(partial(_render_probe_map, index)),
        correct_id=lambda runner: _get_feature(index, runner).corner,
        replies={corner: partial(_describe_wrong_corner, index, corner) for corner in datasets.CORNERS},
        success_speech=partial(_describe_feature, index),
        is_shuffled=False,
        speaker=props.FIRST_ROW[index],
        prompt=prompts.NAMING,
    )


def _build_cluster_items(hidden: Dataset) -> Iterator[ui.SceneItem]:
    """Rows overlap in hidden space, so yield each quadrant's majority class with its count."""
    counts = Counter((x > 0.5, y > 0.5, int(label)) for x, y, label in hidden.rows)
    for (right, up, label), count in counts.items():
        if count > counts[right, up, 1 - label]:
            x, y = (0.78 if up else 0.74, 0.8 if up else 0.2) if right else (0.18, 0.76 if up else 0.2)
            yield from (ui.build_prop(STORE_SPRITES[label], (x, y), 0.12), ui.build_label(str(count), (x, y - 0.1)))


def _build_projection_scene(network: Network, fraction: float) -> ui.Scene:
    """Return the scene with each row `fraction` of the way from input space to hidden space."""
    train_set = datasets.get_map_split().train
    if not fraction:
        return store_map.build_map_scene(train_set, None, RAPTORS)
    hidden, output_network = ui.project_to_hidden_space(train_set, network)
    pairs = zip(MAP_THEME.frame.normalize_dataset(train_set).rows, hidden.rows)
    rows = [(*props.interpolate_smoothly((x, y), (u, v), fraction), label) for (x, y, label), (u, v, _label) in pairs]
    scene = ui.Scene(_("The stores are gliding to Ember's view."), [], MAP_THEME.ground, MAP_THEME.surround, margin=0.1)
    dots = ui.build_example_items(Dataset.from_rows(rows), None, store_map.DOT_THEME)
    scene.items = store_map.build_raptor_items(RAPTORS) + store_map.enlarge_dots(dots)
    if fraction == 1:
        for is_vertical, raptor, direction in zip((False, True), props.FIRST_ROW, get_unit_orientations(network)):
            scene.items += [
                store_map.build_edge_sprite(props.PEBBLE_SPRITES[direction < 0], 0.1, is_vertical),
                store_map.build_edge_label(_("{name}'s pebble", name=_(raptor.name)), 0.5, is_vertical),
                store_map.build_edge_sprite(props.PEBBLE_SPRITES[direction > 0], 0.9, is_vertical),
            ]
        scene.items += [ui.build_output_boundary_item(output_network), *_build_cluster_items(hidden)]
        scene.shading = ui.compute_shading(output_network.predict_proba, 9)
        scene.description = _("Ember's view. One straight line cuts off the top right.")
        scene.description += " " + ui.describe_field(hidden, None, MAP_THEME)
    return scene


def _render_projection(runner: GranaryRunner) -> ui.Screen:
    animation, network, fraction = runner.animation, runner.require_network(LEARNED_SLOT), runner.animation.fraction
    score = store_map.render_legend(shows_errors=False)
    if runner.is_satisfied:
        metrics = datasets.get_map_split().train.evaluate(network)
        score = props.render_score_row("", metrics, [props.get_face_sprite(props.EMBER)])
    start, scene = partial(animation.start, _PROJECTION_SECONDS), _build_projection_scene(network, fraction)
    play = ui.render_button("glide", _("Glide"), start, icon="icon-play", primary=True)
    label, value_text = _("Ember's view"), format_percent(fraction)
    slider = ui.render_slider("share", label, round(fraction, 2), (0, 1, 0.05), animation.seek, value_text)
    return ui.Screen("", play, scene, score=props.render_score_table(score), tools=slider)


def _describe_separation(runner: GranaryRunner) -> str:
    return _("Ember's one line gets {hits} out of {total}.", **runner.require_run(LEARNED_SLOT).counts)


CHAPTER = Chapter[GranaryState](
    "inventions",
    N_("What they invented"),
    steps.configure_steps(
        _build_naming_step("inventions", 0),
        _build_naming_step("name-pip", 1),
        steps.PredictionStep(
            "glide-bet",
            N_("I can draw only one straight line, too. Can it part these stores, the way I see them?"),
            YES_OR_NO,
            with_inspector_views(partial(store_map.render_stores, RAPTORS)),
            describe_result=_describe_separation,
            correct_id="yes",
            speaker=props.EMBER,
            prompt=prompts.HIDDEN_SPACE,
        ),
        steps.ExerciseStep(
            "glide",
            N_("Move each store to where Fern's and Pip's answers put it."),
            with_inspector_views(_render_projection),
            is_complete=lambda runner: runner.animation.fraction == 1,
            success_speech=steps.reveal_prediction(
                "glide-bet", N_("One line parts nearly all, thanks to Fern and Pip.")
            ),
            speaker=props.EMBER,
            on_enter=rewind_animation,
        ),
        steps.DialogueStep(
            "only-sums",
            N_("With enough raptors, you can trace any shape closely. Yet all they do is sums, not thinking!"),
            with_inspector_views(partial(build_hall_scene, "glad")),
            prompt=prompts.ONLY_SUMS,
        ),
        required_runs=[LEARNED_RUN],
    ),
)
