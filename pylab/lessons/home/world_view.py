"""The pen as entities of the world scene."""

from functools import lru_cache, partial
from itertools import product
from math import dist

from pylab import ui
from pylab.lab import Point, get_decision_boundaries
from pylab.lab.doodles.drawing import Drawing
from pylab.lessons.home.creature_art import encode_sprite, get_creature_sprite, rasterize_drawing
from pylab.lessons.home.creatures import LEVEL_COUNT, get_ruler_value, measure_creature
from pylab.lessons.home.pen import Pen, build_network, load_pen
from pylab.runtime.gate_guard import load_gate_guard
from pylab.runtime.session import Session

_LEFT, _BOTTOM, _WIDTH, _HEIGHT = 13.1, 20.0, 5.8, 4.0
"""The plot's rectangle on the map, in tiles."""
_POST_SPACING, _CREATURE_SCALE = 0.07, 0.66
_RESIDENT_SPACING = 0.15


def get_visitor_position(index: int) -> Point:
    """Return a position in the unit square. Successive indices are spread evenly."""
    return round(0.1 + 0.8 * ((0.2 + index * 0.618) % 1), 3), round(0.1 + 0.8 * ((0.3 + index * 0.382 * 0.7) % 1), 3)


@lru_cache(2)
def get_resident_positions(pen: Pen) -> list[Point]:
    """Return, for each resident, the admitted position nearest to its measurements, keeping residents apart."""
    points = [(get_ruler_value(x), get_ruler_value(y)) for x, y in product(range(LEVEL_COUNT), repeat=2)]
    if network := build_network(pen.weights):
        points = [point for point, label in zip(points, network.predict_labels(list(zip(*points)))) if label] or points
    positions: list[Point] = []
    for resident in reversed(pen.residents):
        free_points = [point for point in points if all(dist(point, other) > _RESIDENT_SPACING for other in positions)]
        candidates = free_points or [point for point in points if point not in positions] or points
        positions.insert(0, min(candidates, key=partial(dist, measure_creature(resident.creature, pen.rulers))))
    return positions


_visitor_sprite_cache: list[tuple[tuple[Drawing, ...], tuple[str, ...]]] = []


def get_visitor_sprites(session: Session) -> tuple[str, ...]:
    """Return the sprites of the drawings that the gate guard has admitted, caching the latest result."""
    visitors = load_gate_guard(session).visitors
    if not _visitor_sprite_cache or _visitor_sprite_cache[0][0] != visitors:
        _visitor_sprite_cache[:] = [(visitors, tuple(encode_sprite(rasterize_drawing(each)) for each in visitors))]
    return _visitor_sprite_cache[0][1]


def _build_entity(name: str, point: Point, *, is_roaming: bool = False) -> ui.SceneItem:
    position = round(_LEFT + _WIDTH * point[0], 2), round(_BOTTOM - _HEIGHT * point[1], 2)
    return {"name": name, "position": position, **({"roam_range": (0.45, 0.25)} if is_roaming else {})}


@lru_cache(1)
def _build_entities(pen: Pen, visitor_sprites: tuple[str, ...]) -> list[ui.SceneItem]:
    network, entities = build_network(pen.weights), []
    for index, boundary in enumerate(get_decision_boundaries(network) if network else ()):
        if boundary.crosses_unit_square:
            (x, y), length = boundary.project_point(0.5, 0.5), (boundary.a**2 + boundary.b**2) ** 0.5
            dx, dy = -boundary.b / length * _POST_SPACING, boundary.a / length * _POST_SPACING
            points = [(x + step * dx, y + step * dy) for step in range(-11, 12)]
            entities += [_build_entity(f"home-post-{index}", p) for p in points if min(p) >= 0 and max(p) <= 1]
    for each, position in zip(pen.residents, get_resident_positions(pen)):
        sprite = get_creature_sprite(each.species, each.creature, _CREATURE_SCALE)
        entities.append(_build_entity(sprite, position, is_roaming=True))
    for item in pen.decorations:
        point = item.x / 100, item.y / 100
        entities.append(_build_entity(item.recipe_id, point, is_roaming=item.recipe_id == "duck"))
    for index, sprite in enumerate(visitor_sprites):
        entities.append(_build_entity(sprite, get_visitor_position(index), is_roaming=True))
    return entities


def build_world_entities(session: Session) -> list[ui.SceneItem]:
    return _build_entities(load_pen(session), get_visitor_sprites(session))
