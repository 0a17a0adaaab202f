"""One package per place in the world. The map lists them in their suggested order."""

from importlib import import_module
from importlib.util import find_spec
from typing import Any

from pylab.lesson_framework.definition import LessonDefinition
from pylab.world.place import Place
from pylab.world.tile_map import World


def _get_package_name(place_id: str) -> str:
    return f"{__name__}.{place_id.replace('-', '_')}"


def load_places(world: World) -> list[Place]:
    """Return the `PLACE` of every host in `world`, without importing any lesson's steps."""
    return [import_module(_get_package_name(place)).PLACE for place in world.hosts]


def load_lesson(place: Place) -> LessonDefinition[Any]:
    """Import and return the lesson of `place`."""
    lesson: LessonDefinition[Any] = import_module(f"{_get_package_name(place.id)}.lesson").LESSON
    return lesson


def is_downloaded(place: Place) -> bool:
    """Return whether the lesson of `place` can be imported. Browsers download most lessons after start-up."""
    return find_spec(f"{_get_package_name(place.id)}.lesson") is not None
