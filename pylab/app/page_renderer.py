"""Renders the page as HTML per region and a scene for the canvas."""

import re
from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any

import htpy as h
from htpy import Node
from markupsafe import Markup

from pylab.app import page_layout
from pylab.app.dialog_registry import build_open_dialog
from pylab.app.router import Router
from pylab.app.world_screen import build_world_scene, render_world_controls
from pylab.i18n import _, get_language
from pylab.lesson_framework.side_panel.tabs import render_side_panel
from pylab.runtime.screen import Scene, SceneItem, Screen
from pylab.ui.scene.keyboard_cursor import KeyboardCursor
from pylab.ui.widgets.actions import ActionHandler, render_html

REGIONS = ("toolbar", "board", "score", "conversation", "sidebar", "dialog", "notice")
_PROPS = {
    "grass": ("oak", "daisies", "shrub", "birch", "poppies", "apple-tree", "tall-grass", "berry-shrub", "buttercups"),
}
"""Decorative sprites around a field, by surrounding tile."""


@dataclass
class RenderResult:
    updates: dict[str, Any] = field(default_factory=dict)
    action_handlers: dict[str, ActionHandler] = field(default_factory=dict)
    """The handlers of the reachable controls: only the dialog's while one is open."""
    scene: Scene | None = None
    speech_text: str = ""
    """The text to read aloud."""
    screen_id: Hashable = None
    """Changes with the step and the dialog."""


def _serialize_scene(scene: Scene, cursor: KeyboardCursor, is_exercise: bool) -> SceneItem:
    is_interactive = bool(scene.on_pointer or scene.on_key)
    return {
        "kind": "field",
        "description": f"{scene.description} {_('Use the arrow keys and Space here.')}"
        if is_interactive
        else scene.description,
        "items": [*scene.items, *cursor.get_items(scene)],
        "interactive": is_interactive,
        "autofocus": is_interactive and is_exercise,
        "props": _PROPS.get(scene.surround, ()),
        "ground": scene.ground,
        "surround": scene.surround,
        "heatmap": scene.shading,
        "night": scene.is_night,
        "margin": scene.margin,
    }


def _extract_text(node: Node) -> str:
    """Return the visible text of `node`, with a full stop after each button."""
    visible_html = re.sub(r'<span class="visually-hidden">.*?</span>|<svg.*?</svg>', "", str(h.fragment[node]))
    text = Markup(re.sub("</(button|figure)>", r". ", visible_html).replace("</p>", " ")).striptags()
    return re.sub(r"(^| )(\. ?)+", r"\1", text)  # Buttons without a visible label leave only their full stop.


def _get_speech_text(screen: Screen) -> str:
    """Return the speech of `screen`, followed by its choices if it is a question."""
    return f"{screen.speech} {_extract_text(screen.controls)}" if screen.is_question else screen.speech


def render_page(router: Router, cursor: KeyboardCursor) -> RenderResult:
    session, runner, walker, places = router.session, router.runner, router.walker, router.places
    result = RenderResult()
    regions: dict[str, Node] = {"toolbar": page_layout.render_toolbar(session, runner)}
    if runner:
        screen = runner.render()
        result.scene, result.speech_text = screen.scene, _get_speech_text(screen) if session.device.read_aloud else ""
        regions |= {
            "board": screen.board,
            "score": screen.score,
            "conversation": page_layout.render_speech_panel(runner, screen),
        }
        if session.progress.panel and not runner.is_waiting:
            regions["sidebar"] = render_side_panel(runner, screen)
        elif session.progress.projector and not runner.is_waiting:
            from pylab.dialogs.class_kit.teacher_projector import render_projector_bar  # Deferred: shortens start-up.

            regions["sidebar"] = render_projector_bar(runner, screen, session.progress.projector)
        optional_regions = {"scene": screen.scene, "board": screen.board, "sidebar": session.progress.panel}
        layout = [
            "in-lesson",
            *(["on-projector"] if session.progress.projector else []),
            f"lesson-{runner.place.id}",
            *([] if runner.place.is_advanced else ["for-beginners"]),
            *(f"has-{name}" for name, part in optional_regions.items() if part),
        ]
        layout += screen.css.split()
        scene = _serialize_scene(screen.scene, cursor, screen.is_exercise) if screen.scene else {"kind": "none"}
        turn = f"{runner.place.id}/{runner.turn}"
    else:
        regions["conversation"] = render_world_controls(session, walker, places)
        result.speech_text = _extract_text(regions["conversation"]) if session.device.read_aloud else ""
        layout, scene, turn = (
            ["in-world"],
            build_world_scene(session, walker, places) | {"reaction": router.reactions.scene_item},
            "",
        )
    if dialog := build_open_dialog(router):
        regions["dialog"] = page_layout.render_dialog(session, dialog)
    elif session.notice:
        regions["notice"] = h.p(".notice")[session.notice]
        result.speech_text = session.notice
    for name in REGIONS:
        result.updates[name], handlers = render_html(regions.get(name))
        if not dialog or name == "dialog":
            result.action_handlers |= handlers
    result.updates |= {"layout": " ".join(layout), "scene": scene, "turn": turn, "language": get_language()}
    result.updates |= {"player": session.player_id, "can_go_back": bool(dialog or runner)}
    result.screen_id = (turn, dialog and dialog.title)
    return result
