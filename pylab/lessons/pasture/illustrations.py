"""The Pasture's static illustrations."""

from functools import partial

import htpy as h
from htpy import Node

from pylab import ui
from pylab.animals import SHEEP, ZOMBIE
from pylab.i18n import _
from pylab.lab import Dataset, DecisionBoundary
from pylab.lessons.pasture.datasets import RIVER
from pylab.runtime.theme import DatasetTheme

_SMALL_DATASET = Dataset.from_rows([(0.2, 0.75, SHEEP), (0.3, 0.28, SHEEP), (0.82, 0.64, ZOMBIE), (0.78, 0.22, ZOMBIE)])
_STRIP = Dataset.from_rows(row for row in RIVER.rows if row[1] != 0.5)
_LEFT, _RIGHT, _MIDDLE = DecisionBoundary(1, 0, -0.3), DecisionBoundary(-1, 0, 0.68), DecisionBoundary(-1, 0, 0.5)
_CARPET_THEME = DatasetTheme(thumbnail_colour="#e9c79a")


def render_floor_game() -> Node:
    render_carpet = partial(ui.render_thumbnail, _STRIP, theme=_CARPET_THEME)
    child = ui.render_svg_sprite("player-down", (0.49, 0.5), 0.26)
    return ui.render_figures(
        (render_carpet(), _("1. Put toy sheep in a strip. Put other toys on both sides.")),
        (render_carpet([_LEFT]), _("2. Can one straight string keep the others out?")),
        (
            render_carpet([_LEFT, _RIGHT], overlay=child),
            _("3. Use two. You are the boss: check each toy against both!"),
        ),
        css="instructions",
    )


def render_idea(idea_id: str) -> Node:
    """Render the picture on the explanation card `idea_id`."""
    neuron, boss = (ui.render_svg_sprite(name, (0.49, 0.5), 0.28) for name in ("neuron", "boss"))
    clock_face = h.circle(".outlined", cx=60, cy=50, r=17, fill=ui.PAPER)
    pictures: dict[str, tuple[list[DecisionBoundary], Node]] = {
        "straight": ([_MIDDLE], [ui.render_svg_sprite("neuron", (0.5, 0.5), 0.28)]),
        "bend": ([], [ui.render_outlined_path("M30 0V70Q49 115 68 70V0", ui.UNIT_COLOURS[0]), neuron]),
        "two": ([_LEFT, _RIGHT], []),
        "longer": ([_LEFT], [clock_face, ui.render_outlined_path("M60 39V50L68 55", ui.GOLD)]),
        "both": ([_LEFT, _RIGHT], [boss, *(ui.render_svg_sprite("mark-right", (x, 0.5), 0.16) for x in (0.3, 0.68))]),
        "third": ([_LEFT, _RIGHT], [ui.render_boundary(DecisionBoundary(0, 1, -0.5), ui.GOLD), boss]),
    }
    boundaries, overlay = pictures[idea_id]
    return ui.render_thumbnail(_SMALL_DATASET if idea_id == "straight" else _STRIP, boundaries, overlay=overlay)


def render_network_summary() -> Node:
    """Render two hidden units with their badges, and the output unit."""
    neurons = [h.span(".unit-list")[ui.render_sprite("neuron"), ui.render_badge(i)] for i in range(2)]
    boss = h.span(".unit-list.added-unit")[ui.render_sprite("boss"), h.b[_("Boss")]]
    arrow = h.span(aria_hidden="true")["→"]
    return h.p(".indicators.network-summary")[neurons[0], h.span(".added-unit")[neurons[1]], arrow, boss]
