"""What the world does when it is tapped: a sprite pops out, with a word and a sound."""

from math import floor
from typing import NamedTuple

from pylab.i18n import N_, _
from pylab.lab.dataset import Point
from pylab.runtime.screen import SceneItem
from pylab.world.tile_map import MapObject, World, get_tile_centre


class Reaction(NamedTuple):
    sprite: str
    sound: str
    messages: tuple[str, ...]
    """Untranslated. Repeated taps go through them in turn."""


_TREE = Reaction("pop-bird", "tweet", (N_("Tweet!"), N_("I live here!"), N_("That tickles!")))
REACTIONS = {
    "sheep": Reaction("pop-heart", "sheep", (N_("Baa!"), N_("Baa baa!"), N_("Moo. I mean, baa!"))),
    "zombie": Reaction("pop-brain", "zombie", (N_("Grrr!"), N_("Hug?"), N_("I lost my sock."))),
    "duck": Reaction("pop-heart", "tweet", (N_("Quack!"),)),
    "water": Reaction("pop-fish", "splash", (N_("Splash!"), N_("Blub?"), N_("I was asleep!"))),
    "landmark-lab": Reaction(
        "sheep", "knock", (N_("Nobody is home!"), N_("No sheep in here!"), N_("Shh, I am doing science."))
    ),
    **dict.fromkeys(("oak", "birch", "pine", "apple-tree", "cherry-tree", "maple"), _TREE),
}
"""By the name of an object's sprite, a prop or a ground."""


def _is_hit(map_object: MapObject, point: Point) -> bool:
    """A wandering creature's position exists only on the canvas, so its whole range counts."""
    if not map_object.wander_range:
        return (floor(point[0]), floor(point[1])) in map_object.blocked_tiles
    (x, y), (width, height) = get_tile_centre(map_object.tile), map_object.wander_range
    return abs(point[0] - x) <= width + 0.6 and abs(point[1] - y) <= height + 0.6


def find_reaction(world: World, point: Point) -> Reaction | None:
    """Return the reaction of whatever is drawn at `point`, if it has one."""
    names = [each.sprite for each in world.definition.objects if each.sprite in REACTIONS and _is_hit(each, point)]
    column, row = floor(point[0]), floor(point[1])
    # A tree's crown covers the tile above its own.
    names += [prop for dy in (1, 0) if (below := world.terrain.get((column, row + dy))) for prop in below.props]
    if terrain := world.terrain.get((column, row)):
        names.append(terrain.ground)
    return next((REACTIONS[name] for name in names if name in REACTIONS), None)


class ReactionState:
    """The reaction to the latest tap, if it had one."""

    def __init__(self, world: World) -> None:
        self._world, self._count = world, 0
        self.scene_item: SceneItem | None = None

    def handle_tap(self, point: Point) -> Reaction | None:
        self.scene_item = None
        if reaction := find_reaction(self._world, point):
            self._count += 1
            text = _(reaction.messages[(self._count - 1) % len(reaction.messages)])
            self.scene_item = {"number": self._count, "position": point, "sprite": reaction.sprite, "text": text}
        return reaction
