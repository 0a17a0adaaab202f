"""The workbench: the hub that links to every other chapter."""

from functools import partial

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import _
from pylab.lesson_framework import render_next_button
from pylab.lessons.workshop.state import WorkshopRunner
from pylab.lessons.workshop.wall.overview import render_next_puzzle_button
from pylab.lessons.workshop.wall.stars import MAX_STAR_COUNT
from pylab.lessons.workshop.widgets import render_link


def render_bench(runner: WorkshopRunner) -> ui.Screen:
    def render_card(step_id: str, title: str, icon: str, caption: Node = None) -> Node:
        label = [h.span[title], h.span(".card-marks")[caption] if caption else None]
        return ui.render_button(f"to-{step_id}", label, partial(runner.go_to, step_id), icon=icon, css="card hub-card")

    star_count = [ui.render_sprite("icon-star"), f"{runner.state.star_count}/{MAX_STAR_COUNT}"]
    cards = [
        render_card("puzzles", _("Puzzles"), "workshop-puzzles", star_count),
        render_card("make", _("Make a puzzle"), "workshop-easel"),
        render_card("stump", _("Stump the Golem"), "golem-puzzled"),
        render_card("shelf", _("Shelf"), "workshop-shelf"),
    ]
    crown_button = render_next_button(runner, _("Win the crown"), to="crown")
    controls = [render_next_puzzle_button(runner) if runner.has_reward else crown_button, render_link(runner, "drawer")]
    return ui.Screen(_("This is my workbench. What shall we do?"), controls, board=h.div(".hub-cards")[cards])
