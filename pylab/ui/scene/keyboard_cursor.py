"""A cursor that the arrow keys move over a scene, giving keyboard access to every pointer target."""

from pylab.i18n import _
from pylab.runtime.screen import PointerEvent, Scene, SceneItem
from pylab.runtime.session import Session
from pylab.ui.scene import items
from pylab.world.tile_map import DIRECTIONS

_GRID_SIZE = 20


class KeyboardCursor:
    def __init__(self) -> None:
        self.column = self.row = _GRID_SIZE // 2
        self.is_visible = False

    def handle_key(self, session: Session, scene: Scene, key: str) -> None:
        if scene.on_key:
            scene.on_key(key)
        elif scene.on_pointer and key in (*DIRECTIONS, "activate"):
            self.is_visible = True
            dx, dy = DIRECTIONS.get(key, (0, 0))
            self.column, self.row = (max(1, min(_GRID_SIZE - 1, v)) for v in (self.column + dx, self.row - dy))
            x, y = self.column / _GRID_SIZE, self.row / _GRID_SIZE
            if key == "activate":
                scene.on_pointer(PointerEvent("down", x, y))
                scene.on_pointer(PointerEvent("up", x, y))
            else:
                position_text = _("{across} across, {up} up.", across=self.column, up=self.row)
                session.effects.announce(
                    f"{position_text} {scene.describe_point(x, y) if scene.describe_point else ''}"
                )

    def get_items(self, scene: Scene) -> list[SceneItem]:
        position = self.column / _GRID_SIZE, self.row / _GRID_SIZE
        return [items.build_cursor(position)] if self.is_visible and scene.on_pointer and not scene.on_key else []
