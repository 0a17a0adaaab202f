"""The drawing pad. `web/input/ink-pad.js` shows a stroke while it is drawn, and sends it when it ends."""

from dataclasses import dataclass
from functools import partial
from math import dist

import htpy as h
from htpy import Node

from pylab import ui
from pylab.i18n import _, ngettext
from pylab.lab import Point
from pylab.lab.doodles.drawing import MAX_COORDINATE, MAX_STROKES, Drawing, Polyline, decimate
from pylab.lessons.drawing_hut.stamps import LINE_ID, SIZE_NAMES, STAMP_RADII, STAMPS, place_stamp
from pylab.lessons.drawing_hut.workspace import Runner, Workspace
from pylab.ui.widgets.actions import bind_action
from pylab.ui.widgets.drawings import format_path, render_drawing

_MIN_POINT_SPACING = 2.5
_CURSOR_STEP = 16
_CURSOR_POSITION_COUNT = 15
_CURSOR_OFFSETS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_VIEW_BOX = f"0 0 {MAX_COORDINATE} {MAX_COORDINATE}"


@dataclass
class _Cursor:
    column: int = 8
    row: int = 8
    line_start: Point | None = None

    @property
    def position(self) -> Point:
        return self.column * _CURSOR_STEP, self.row * _CURSOR_STEP


@dataclass
class _UnfinishedStroke:
    points: Polyline = ()


def _add_stroke(workspace: Workspace, stroke: Polyline) -> None:
    state = workspace.state
    if len(state.draft.packed_strokes) >= MAX_STROKES:
        workspace.session.notice = _("The page is full. Undo makes room.")
    else:
        state.draft = Drawing.from_strokes([*state.draft.strokes, stroke])


def _get_stamp_stroke(workspace: Workspace, centre: Point) -> list[Point] | None:
    """Return the selected stamp at `centre`, or None if the line tool is selected."""
    state = workspace.state
    if state.stamp_id == LINE_ID or state.stamp_id not in STAMPS:
        return None
    return place_stamp(STAMPS[state.stamp_id], centre, STAMP_RADII[state.stamp_size % len(STAMP_RADII)])


def _parse_stroke(text: str) -> list[Point]:
    """Return the points of `text`: x and y in turn, as fractions of the pad. Invalid text has none."""
    try:
        values = [max(0.0, min(1.0, float(number))) * MAX_COORDINATE for number in text.split()]
    except ValueError:
        return []
    points = list(zip(values[::2], values[1::2]))
    return points and decimate(points, _MIN_POINT_SPACING)


def _handle_stroke(workspace: Workspace, text: str) -> None:
    """Add the stroke `text` to the draft. A tap places the selected stamp."""
    workspace.runner.get_transient_state(_UnfinishedStroke).points = []
    if stroke := _parse_stroke(text):
        is_tap = len(stroke) <= 2 and dist(stroke[0], stroke[-1]) < _MIN_POINT_SPACING
        _add_stroke(workspace, (_get_stamp_stroke(workspace, stroke[0]) or stroke[:1]) if is_tap else stroke)


def _handle_progress(workspace: Workspace, text: str) -> None:
    workspace.runner.get_transient_state(_UnfinishedStroke).points = _parse_stroke(text)


def get_visible_drawing(workspace: Workspace) -> Drawing:
    """Return the draft together with the stroke that is being drawn."""
    draft, points = workspace.state.draft, workspace.runner.get_transient_state(_UnfinishedStroke).points
    return Drawing.from_strokes([*draft.strokes, points][:MAX_STROKES]) if points else draft


def _handle_key(workspace: Workspace, key: str) -> None:
    cursor, announce = workspace.runner.get_transient_state(_Cursor), workspace.session.effects.announce
    if offset := _CURSOR_OFFSETS.get(key):
        cursor.column = max(1, min(_CURSOR_POSITION_COUNT, cursor.column + offset[0]))
        cursor.row = max(1, min(_CURSOR_POSITION_COUNT, cursor.row + offset[1]))
        announce(_("Across {column}, down {row}.", column=cursor.column, row=cursor.row))
    elif key != "activate":
        return
    elif stamp_stroke := _get_stamp_stroke(workspace, cursor.position):
        _add_stroke(workspace, stamp_stroke)
    elif cursor.line_start:
        _add_stroke(workspace, decimate([cursor.line_start, cursor.position], 0))
        cursor.line_start = None
    else:
        cursor.line_start = cursor.position
        announce(_("Move to the end of the line. Then press Space."))


def _render_cursor(workspace: Workspace) -> Node:
    cursor = workspace.runner.get_transient_state(_Cursor)
    preview = _get_stamp_stroke(workspace, cursor.position) or [cursor.line_start or cursor.position, cursor.position]
    x, y = cursor.position
    return h.g(".pad-cursor")[h.path(d=format_path([preview])), h.circle(cx=str(x), cy=str(y), r=5)]


def render_pad(workspace: Workspace, badge: Node = None, *, reports_progress: bool = False) -> Node:
    """Render the draft and its tools. `badge` is a picture in the pad's corner.

    With `reports_progress`, `get_visible_drawing` also changes during a stroke.
    """
    state, session = workspace.state, workspace.session
    description = ngettext(
        "A sketch pad with {n} line on it.", "A sketch pad with {n} lines on it.", len(state.draft.packed_strokes)
    )
    pad = h.div(
        "#ink-pad.ink-pad",
        role="application",
        tabindex=0,
        aria_label=f"{description} {_('Use the arrow keys and Space here.')}",
        data_ink_pad=True,
        data_action="stroke",
        data_progress_action="stroke-progress" if reports_progress else None,
        data_key_action="pad-key",
        data_captures_keys=True,
        data_autofocus=True,
    )[
        h.div(".pad-badge")[badge] if badge else None,
        h.svg("#ink-draft", viewBox=_VIEW_BOX, aria_hidden="true")[
            h.path(".ink", d=format_path(state.draft.strokes)), _render_cursor(workspace)
        ],
        h.svg("#ink-preview", viewBox=_VIEW_BOX, aria_hidden="true", data_skip_morph=True),
        h.p(".keyboard-help", aria_hidden="true")[_("Arrows move. Space draws.")],
    ]
    render_tool = partial(ui.render_button, css="hidden-label")
    tools = [
        render_tool(
            "undo", _("Undo"), workspace.undo, icon="icon-undo", enabled=bool(state.draft or state.previous_draft)
        ),
        render_tool("clear", _("Clean page"), workspace.clear_draft, icon="icon-erase", enabled=bool(state.draft)),
        render_tool(
            "stamps",
            _("Stamps"),
            partial(session.open_dialog, "stamps"),
            icon="icon-stamp",
            pressed=state.stamp_id != LINE_ID,
        ),
    ]
    return h.div(".easel")[
        bind_action("stroke", partial(_handle_stroke, workspace)),
        bind_action("stroke-progress", partial(_handle_progress, workspace)) if reports_progress else None,
        bind_action("pad-key", partial(_handle_key, workspace), pad),
        h.div(".pad-tools")[tools],
    ]


def build_stamp_dialog(runner: Runner, _argument: str) -> ui.Dialog:
    state = runner.state

    def select_stamp(stamp_id: str) -> None:
        state.stamp_id, runner.get_transient_state(_Cursor).line_start = stamp_id, None
        runner.session.open_dialog(None)

    def render_stamp(stamp_id: str) -> Node:
        stamp = STAMPS[stamp_id]
        picture = render_drawing(Drawing.from_strokes([place_stamp(stamp, (128, 128), 120)]))
        select, is_selected = partial(select_stamp, stamp_id), stamp_id == state.stamp_id
        return ui.render_button(f"stamp-{stamp_id}", [picture, _(stamp.name)], select, pressed=is_selected, css="card")

    sizes = {index: _(name) for index, name in enumerate(SIZE_NAMES)}
    return ui.Dialog(
        _("Stamps"),
        [
            h.p[_("Pick a stamp. Then tap the page, or press Space on it.")],
            ui.render_toggle_group("size", _("Size"), sizes, state.stamp_size, partial(setattr, state, "stamp_size")),
            h.div(".cards.drawing-cards")[map(render_stamp, STAMPS)],
        ],
    )
