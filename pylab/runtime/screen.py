"""The result of rendering a step: speech, controls and a canvas scene."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from htpy import Node

from pylab.lab.dataset import Dataset

SceneItem = dict[str, Any]
"""One drawable for the canvas, built by `pylab.ui.scene.items`."""


class PointerEvent(NamedTuple):
    """A finger, mouse or keyboard cursor event in the unit square. A tap is a `down` followed by an `up`."""

    phase: Literal["down", "move", "up"]
    x: float
    y: float


class Speaker(NamedTuple):
    """An untranslated name and a sprite."""

    name: str
    sprite: str


@dataclass
class Scene:
    """A canvas picture in the unit square, y upwards. `description` is its text alternative."""

    description: str
    items: list[SceneItem] = field(default_factory=list)
    ground: str = "pasture"
    """The tile inside the square."""
    surround: str = "grass"
    """The tile outside the square."""
    shading: SceneItem | None = None
    is_night: bool = False
    margin: float = 0.05
    """Space around the square for axes and labels, as a fraction of its side."""
    on_pointer: Callable[[PointerEvent], object] | None = None
    on_key: Callable[[str], object] | None = None
    """Receives left, right, up, down and act. If None, the keys move a cursor that sends pointer events."""
    describe_point: Callable[[float, float], str] | None = None
    """Returns the text that a screen reader announces for the keyboard cursor's position."""

    def remove_items(self, item_type: str) -> None:
        self.items = [item for item in self.items if item["type"] != item_type]


@dataclass
class Screen:
    """The main area shows `scene` or `board`. If both are set, `board` is smaller and beside the scene."""

    speech: str = ""
    controls: Node = None
    scene: Scene | None = None
    board: Node = None
    score: Node = None
    tools: Node = None
    """Small controls, between the speech and `controls`."""
    speaker: Speaker | None = None
    """By default, the place's host."""
    test_set: Dataset | None = None
    """Held-out examples for the displayed run, which enable the night test."""
    inspector: Node = None
    """Replaces the default inspector, for a network whose inputs are not the field's coordinates."""
    is_question: bool = False
    """If True, the speech takes the focus, so that no choice is preselected."""
    is_exercise: bool = False
    """If True, an interactive scene takes the focus."""
    css: str = ""
    """CSS classes for the page. `has-workspace` aligns the board's contents to its top."""

    def require_scene(self) -> Scene:
        if not self.scene:
            raise ValueError("scene is None; expected a screen with a canvas scene")
        return self.scene

    def add_items(self, *foreground: SceneItem, background: Iterable[SceneItem] = ()) -> "Screen":
        """Add items over and under those of `scene`, and return this screen."""
        scene = self.require_scene()
        scene.items = [*background, *scene.items, *foreground]
        return self
