"""Screens that show the machine, and its lever controls."""

from collections.abc import Callable
from functools import partial
from typing import Any

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import _
from pylab.lesson_framework import View
from pylab.lessons.lever_gate.labels import LAMP_NAMES, LEVER_SPRITES, format_half, format_sum
from pylab.lessons.lever_gate.machine_diagram import MachineView, render_machine
from pylab.lessons.lever_gate.network import Levers
from pylab.lessons.lever_gate.notebook import LEVER_NAMES
from pylab.lessons.lever_gate.state import GateRunner, GateState


def _render_sum(view: MachineView, lamp: int) -> Node:
    """Render the sum of `lamp` from the displayed inputs. A predicted total is shown as a guess, not as its value."""
    total, is_known = view.get_sum(lamp), lamp < view.known_count
    equation = f"{format_sum(lamp, view.get_inputs(lamp), view.dial)} = {format_half(total or 0) if is_known else '?'}"
    prediction = None if is_known or total is None else h.span[" ", _("My guess: {guess}", guess=format_half(total))]
    return h.p(".indicators.slate")[prediction or h.span[_(LAMP_NAMES[lamp])], " ", h.b[equation]]


def render_machine_screen(view: MachineView, controls: Node = None) -> ui.Screen:
    score = None if view.focused_lamp is None else _render_sum(view, view.focused_lamp)
    return ui.Screen("", controls, board=render_machine(view), score=score)


def pull_lever(runner: GateRunner, lever: int) -> None:
    a, b = runner.state.levers
    runner.state.levers = (1 - a, b) if lever == 0 else (a, 1 - b)
    runner.session.effects.play_sound("lever")


def enable_levers(view: MachineView, on_pull: Callable[[int], object], goal: Levers | None = None) -> Node:
    """Make the levers of `view` operable, and return a button for each. The next one towards `goal` is highlighted."""
    view.lever_handlers = {lever: partial(on_pull, lever) for lever in (0, 1)}
    view.highlighted_handle = next((f"lever-{i}" for i in (0, 1) if goal and goal[i] != view.levers[i]), "")
    return [
        ui.render_button(f"lever-{i}", _(LEVER_NAMES[i]), handler, icon=LEVER_SPRITES[view.levers[i]])
        for i, handler in view.lever_handlers.items()
    ]


def create_machine_view(**fields: Any) -> View[GateState]:
    """Return a view of the machine in its current position, with the other `fields` of `MachineView`."""
    return lambda runner: render_machine_screen(MachineView(runner.state.levers, runner.state.dial_weight, **fields))
