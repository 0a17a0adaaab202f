"""Builders of canvas items, in the unit square. The page has a painter for each type."""

from collections.abc import Iterable
from math import atan2, dist
from typing import Literal

from pylab.lab.dataset import Point
from pylab.lab.geometry.boundaries import DecisionBoundary
from pylab.runtime.screen import SceneItem
from pylab.ui.widgets.badges import INK, UNIT_COLOURS, get_unit_colour, get_unit_shape

Animation = Literal["idle", "still", "hop", "shiver", "bump", "dash"]
FenceStyle = Literal["rails", "string", "off", "thin", "ghost"]
DotShape = Literal["circle", "square", "triangle", "cross"]


def _round_points(points: Iterable[Point]) -> list[Point]:
    return [(round(x, 4), round(y, 4)) for x, y in points]


def build_sprite(
    key: str,
    name: str,
    position: Point,
    size: float = 0.11,
    *,
    animation: Animation = "idle",
    target: Point | None = None,
    mark: str = "",
    faint: bool = False,
) -> SceneItem:
    """Return the sprite `name`, 16 of whose pixels span about `size`. Items with equal `key` are interpolated.

    `bump` moves to `target` and back; `dash` moves there and stays. `mark` is a small overlaid sprite.
    """
    points = _round_points([position, target or position])
    attributes = {"name": name, "size": size, "animation": animation, "marker": mark, "translucent": faint}
    return {"type": "sprite", "key": key, "position": points[0], "target": points[1], **attributes}


def build_hand(position: Point, target: Point | None = None) -> SceneItem:
    """Return a pointing hand that taps `position`, or drags from it to `target`."""
    start, end = ((x + 0.045, y - 0.045) for x, y in (position, target or position))
    return build_sprite("hand", "icon-hand", start, animation="bump" if target else "hop", target=end) | {
        "foreground": True
    }


def build_confetti() -> SceneItem:
    """Return confetti that falls once, from the moment that it is added to the scene."""
    return {"type": "confetti", "key": "confetti", "colours": UNIT_COLOURS, "foreground": True}


def mark_as_background(scene_items: Iterable[SceneItem]) -> list[SceneItem]:
    """Return `scene_items` on the layer below the shading, which the night darkens."""
    return [item | {"background": True} for item in scene_items]


def build_fence(index: int, boundary: DecisionBoundary, *, style: FenceStyle = "rails") -> SceneItem:
    """Return the fence of unit `index`, marked on its positive side. Outside the field, an arrow points at it."""
    return {
        "type": "fence",
        "key": f"fence-{index}",
        "angle": round(atan2(boundary.b, boundary.a), 4),
        "offset": round(max(-0.9, min(0.9, -boundary.signed_distance(0.5, 0.5))), 4),
        "off_field": not boundary.crosses_unit_square,
        "number": index + 1,
        "colour": get_unit_colour(index),
        "shape": get_unit_shape(index),
        "style": style,
    }


def build_line(points: Iterable[Point], colour: str = INK, width: float = 0.008, *, dashed: bool = False) -> SceneItem:
    """Return a polyline through `points`, outlined for contrast on any ground."""
    return {"type": "line", "points": _round_points(points), "colour": colour, "width": width, "dashed": dashed}


def build_polygon(points: Iterable[Point], colour: str) -> SceneItem:
    """Return a filled polygon. `colour` may have an alpha, as in `#ffffff40`."""
    return {"type": "area", "points": _round_points(points), "colour": colour}


def build_dots(
    points: Iterable[Point], colour: str, shape: DotShape, radius: float = 0.011, *, hollow: bool = False
) -> SceneItem:
    """Return one marker per point, all in one style."""
    attributes = {"colour": colour, "shape": shape, "radius": radius, "hollow": hollow}
    return {"type": "dots", "points": _round_points(points), **attributes}


def build_ring(position: Point, colour: str, radius: float = 0.07) -> SceneItem:
    """Return a highlight ring around `position`."""
    return {"type": "ring", "position": position, "colour": colour, "radius": radius}


def build_cursor(position: Point) -> SceneItem:
    """Return the keyboard cursor, which is visible only while the canvas has the focus."""
    return build_ring(position, INK, 0.035) | {"requires_focus": True}


def build_label(text: str, position: Point, *, upright: bool = False, small: bool = False) -> SceneItem:
    """Return `text` centred on `position`. Screen readers skip it, so `Scene.description` must repeat it."""
    return {"type": "label", "text": text, "position": position, "vertical": upright, "small": small}


def build_rectangle(left: float, bottom: float, right: float, top: float, colour: str) -> SceneItem:
    return build_polygon([(left, bottom), (right, bottom), (right, top), (left, top)], colour)


def build_prop(name: str, position: Point, size: float = 0.13, *, key: str = "", mark: str = "") -> SceneItem:
    """Return a sprite without animation. Without a `key`, it is never interpolated to another position."""
    return build_sprite(key or f"{name}-{position}", name, position, size, animation="still", mark=mark)


def build_actor(name: str, position: Point, size: float = 0.13, animation: Animation = "idle") -> SceneItem:
    """Return an animated sprite that appears once in its scene, and so is keyed by `name`."""
    return build_sprite(name, name, position, size, animation=animation)


def build_bar(start: Point, end: Point, width: float, colour: str) -> SceneItem:
    """Return a rectangle of `width` along the segment from `start` to `end`, without an outline."""
    (x1, y1), (x2, y2), scale = start, end, width / 2 / dist(start, end)
    dx, dy = (y2 - y1) * scale, (x1 - x2) * scale
    return build_polygon([(x1 + dx, y1 + dy), (x2 + dx, y2 + dy), (x2 - dx, y2 - dy), (x1 - dx, y1 - dy)], colour)


def mark_as_foreground(item: SceneItem) -> SceneItem:
    """Return `item` on the layer above the sprites."""
    return item | {"foreground": True}
