"""The raptors, and the scene items and score rows that the Granary's chapters share."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import N_, _, format_counts, format_percent
from pylab.lab import Dataset, Metrics, Network, Point
from pylab.lessons.granary.datasets import to_percent
from pylab.lessons.granary.notebook import MAP_THEME

FERN = ui.Speaker(N_("Fern"), "raptor-fern")
PIP = ui.Speaker(N_("Pip"), "raptor-pip")
EMBER = ui.Speaker(N_("Old Ember"), "raptor-ember")
FIRST_ROW = (FERN, PIP)
PEBBLE_SPRITES = ("pebble-black", "pebble-white")
CORNER_NAMES = {
    "cold-wet": N_("cold and wet"),
    "hot-wet": N_("hot and wet"),
    "cold-dry": N_("cold and dry"),
    "hot-dry": N_("hot and dry"),
}


def get_face_sprite(raptor: ui.Speaker) -> str:
    return f"{raptor.sprite}-face"


def describe_pebble(is_white: bool) -> str:
    return _("white") if is_white else _("black")


def get_pebble_sprite(activation: float) -> str:
    """Return the pebble for `activation`: grey between 0.25 and 0.75."""
    return "pebble-grey" if 0.25 < activation < 0.75 else PEBBLE_SPRITES[activation >= 0.5]


def interpolate_smoothly(start: Point, end: Point, fraction: float) -> Point:
    """Return the point `fraction` of the way from `start` to `end`, clamped and eased."""
    fraction = max(0.0, min(1.0, fraction))
    eased = fraction * fraction * (3 - 2 * fraction)
    return start[0] + eased * (end[0] - start[0]), start[1] + eased * (end[1] - start[1])


def build_room_scene(text: str, scene_items: list[ui.SceneItem]) -> ui.Scene:
    """Return a scene of `scene_items` on a straw mat, with props around it for wide screens."""
    surroundings = [ui.build_prop("granary-sacks", position) for position in ((-0.22, 0.12), (1.22, 0.48))]
    surroundings += [ui.build_prop("granary-sheaf", position) for position in ((-0.2, 0.5), (1.2, 0.12))]
    surroundings += [ui.build_sprite(f"lamp-{x}", "granary-lantern", (x, 0.86), 0.13) for x in (-0.19, 1.19)]
    return ui.Scene(text, [*surroundings, *scene_items], "granary-straw", MAP_THEME.surround, margin=0.02)


def render_score_row(title: str, metrics: Metrics, faces: Sequence[str] = (), *, is_busy: bool = False) -> Node:
    """Render `metrics` as a count, a bar and a percentage, after `faces` and `title`."""
    name, count = h.b(".flex-row")[map(ui.render_sprite, faces), title], h.span[format_counts(metrics.counts)]
    bar = h.meter(value=f"{metrics.accuracy:.3f}", aria_hidden="true")
    percent = h.b[format_percent(to_percent(metrics.accuracy) / 100)]
    return h.p(class_=["score-row", is_busy and "is-training"])[name, " ", count, " ", bar, percent]


def render_score_table(*rows: Node) -> Node:
    return h.div(".score-table.panel")[rows]


def render_split_scores(network: Network, train_set: Dataset, test_set: Dataset, *footer: Node) -> Node:
    old_row = render_score_row(_("Old stores"), train_set.evaluate(network))
    return render_score_table(old_row, render_score_row(_("New stores"), test_set.evaluate(network)), *footer)
