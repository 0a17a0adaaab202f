"""The network that the player sizes: a diagram inside the Golem's head, and controls for the unit count."""

from collections.abc import Callable
from math import tanh

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import _, ngettext
from pylab.lab import MAX_SOLVER_UNITS, Dataset, DecisionBoundary, Network, Point
from pylab.lesson_framework import render_run
from pylab.lesson_framework.run_descriptions import with_mood
from pylab.lessons.workshop.state import WorkshopRunner

_INPUT_POSITIONS, _OUTPUT_POSITION, _HIDDEN_Y = ((112, 252), (208, 252)), (160, 78), 156
_EDGE_LINES = (0, 1, -0.01), (0, -1, 0.99), (1, 0, -0.01), (-1, 0, 0.99)
_CORNER_LINES = (1, 1, -0.13), (-1, -1, 1.87), (1, -1, 0.87), (-1, 1, 0.87)


def _render_connection(start: Point, end: Point, weight: float | None) -> Node:
    """The width shows the magnitude of `weight`, and dashes its negative sign. None means untrained."""
    (x1, y1), (x2, y2) = start, end
    path = f"M{x1:.0f} {y1}C{x1:.0f} {(y1 + y2) / 2} {x2:.0f} {(y1 + y2) / 2} {x2:.0f} {y2}"
    css = "untrained" if weight is None else "negative" if weight < 0 else ""
    return h.path(class_=["head-connection", css], d=path, stroke_width=f"{1.5 + 4 * tanh(abs(weight or 2) / 20):.1f}")


def _render_diagram(unit_count: int, network: Network | None) -> Node:
    spacing, connections = min(76.0, 248 / unit_count), []
    positions = [(160 + spacing * (i - (unit_count - 1) / 2), _HIDDEN_Y) for i in range(unit_count)]
    for i, position in enumerate(positions):
        for j, start in enumerate(_INPUT_POSITIONS):
            connections.append(_render_connection(start, position, network.layers[0][i][j] if network else None))
        if unit_count > 1:
            weight = network.layers[1][0][i] if network else None
            connections.append(_render_connection(position, _OUTPUT_POSITION, weight))
    inputs = [
        h.rect(x=x - offset, y=y - offset, width=size, height=size, fill=colour)
        for x, y in _INPUT_POSITIONS
        for offset, size, colour in ((16, 32, ui.INK), (12, 10, ui.PAPER))
    ]
    units = [
        h.g(".head-unit", id=f"unit-{i}")[ui.render_svg_badge(i, *position, min(22, 0.39 * spacing))]
        for i, position in enumerate(positions)
    ]
    head = ui.render_svg_image("workshop-head", 160, 176, 320, 352)
    output = h.use("#unit-output.head-unit", href="#s-boss", x=128, y=40, width=64, height=64)
    label = ngettext("My brain has {n} neuron.", "My brain has {n} neurons and a boss.", unit_count)
    return ui.render_svg("head", 320, 352, label, head, connections, inputs, units, unit_count > 1 and output)


def render_unit_stepper(runner: WorkshopRunner, unit_count: int, on_change: Callable[[int], object]) -> Node:
    def render_step_button(name: str, label: str, icon: str, count: int) -> Node:
        def handle_press() -> None:
            on_change(count)
            runner.session.effects.play_sound("sheep" if count > unit_count else "erase")
            runner.session.effects.announce(ngettext("{n} neuron", "{n} neurons", count))

        is_enabled = 1 <= count <= MAX_SOLVER_UNITS
        return ui.render_button(name, label, handle_press, icon=icon, css="hidden-label", enabled=is_enabled)

    label = ngettext("{n} neuron", "{n} neurons", unit_count)
    slots = [ui.render_badge(i) if i < unit_count else h.span(".unit-slot") for i in range(MAX_SOLVER_UNITS)]
    caption = h.span(".count")[label, ["→", ui.render_sprite("boss")] if unit_count > 1 else None]
    return h.div(".unit-stepper", role="group", aria_label=label)[
        render_step_button("fewer", _("Take a neuron away"), "icon-minus", unit_count - 1),
        h.div(".unit-slots", aria_hidden="true")[caption, slots],
        render_step_button("more", _("Add a neuron"), "icon-plus", unit_count + 1),
    ]


def render_network_screen(
    runner: WorkshopRunner, dataset: Dataset, unit_count: int, title: str = "", *, shows_witness: bool = True
) -> ui.Screen:
    """Render the displayed run beside the diagram. Without a run, `unit_count` lines are drawn at the field's edges."""
    screen = render_run(runner, dataset=dataset, shows_witness=shows_witness)
    playback = runner.playback
    if screen.scene and not playback:
        lines = (*_EDGE_LINES, *_CORNER_LINES)[:unit_count]
        screen.scene.items[:0] = [ui.build_fence(i, DecisionBoundary(*line)) for i, line in enumerate(lines)]
        description = ngettext("{n} fence waits at the edge.", "{n} fences wait at the edges.", unit_count)
        screen.scene.description += f" {description}"
    if not runner.session.progress.panel:  # The side panel takes the diagram's space.
        unit_count, network = (playback.run.first_layer_size, playback.network) if playback else (unit_count, None)
        screen.board = [h.h2(".head-title")[title or _("My brain")], _render_diagram(unit_count, network)]
    return with_mood(runner, screen)
