"""Buttons and form controls. Each carries its action handler."""

from binascii import a2b_base64
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from math import isfinite
from typing import Any, ParamSpec, TypeVar

import htpy as h
from htpy import Node
from markupsafe import Markup

from pylab.i18n import _, format_number, get_language
from pylab.runtime.session import Dialog, Session
from pylab.ui.widgets.actions import bind_action

P = ParamSpec("P")
T = TypeVar("T")


def memoize_html(render: Callable[P, Node]) -> Callable[P, Node]:
    """Cache the HTML of `render` by language and arguments, which must be hashable. Action handlers are not kept."""

    @lru_cache(256, typed=True)
    def render_cached(_language: str, *arguments: Any, **keywords: Any) -> Markup:
        return Markup(h.fragment[render(*arguments, **keywords)])

    return lambda *arguments, **keywords: render_cached(get_language(), *arguments, **keywords)


@memoize_html
def render_sprite(name: str, css: str = "", label: str = "") -> Node:
    """Render the sprite `name` inline. Without `label`, screen readers skip it."""
    aria_attributes = {"role": "img", "aria-label": label} if label else {"aria-hidden": "true"}
    return h.svg(aria_attributes, class_=["sprite", css])[h.use(href=f"#s-{name}")]


def render_button(
    name: str,
    label: Node,
    on_press: Callable[[], object],
    *,
    icon: str = "",
    primary: bool = False,
    pressed: bool | None = None,
    enabled: bool = True,
    css: str = "",
) -> Node:
    """A `primary` button takes the focus. `css` may be `small`, `hidden-label` or `card`."""
    content = label if isinstance(label, str) else Markup(h.fragment[label])
    html = _render_button_html(name, content, icon, primary, pressed, enabled, css)
    return bind_action(name, lambda _value: on_press(), html) if enabled else html


@memoize_html
def _render_button_html(
    name: str, content: str, icon: str, primary: bool, pressed: bool | None, enabled: bool, css: str
) -> Node:
    element = h.button(
        type="button",
        id=f"action-{name}",
        data_action=name if enabled else None,
        data_autofocus=primary,
        class_=["button", css, primary and "primary"],
        aria_pressed=None if pressed is None else str(pressed).lower(),
        aria_disabled=None if enabled else "true",
    )
    return element[render_sprite(icon) if icon else None, h.span(".label")[content]]


def render_overlay_button(
    name: str, label: str, on_press: Callable[[], object], css: str, *, pressed: bool | None = None
) -> Node:
    """Render an empty, unstyled button that `css` positions over a picture. `label` is for screen readers."""
    state = None if pressed is None else str(pressed).lower()
    html = h.button(
        type="button", id=f"action-{name}", data_action=name, class_=css, aria_label=label, aria_pressed=state
    )
    return bind_action(name, lambda _value: on_press(), html)


def enable_speech(session: Session) -> None:
    """Read the current turn aloud, and every later one."""
    session.device.read_aloud, session.device.muted, session.repeat_speech = True, False, True


def render_portrait(session: Session, name: str) -> Node:
    """Render the speaker's sprite `name`. If the device has a voice, it is a button that enables reading aloud."""
    picture = render_sprite(name, "portrait")
    if not session.has_voice:
        return picture
    return render_button(
        "read",
        [picture, h.span(".visually-hidden")[_("Read aloud")]],
        lambda: enable_speech(session),
        icon="icon-speak",
        css="read-aloud",
    )


def render_toggle_group(
    name: str,
    label: str,
    options: Mapping[T, Node],
    selected: T | None,
    on_select: Callable[[T], object],
) -> Node:
    """Render a toggle button per option, with the action `name-option`. `selected` is pressed."""

    def render_option(option: T) -> Node:
        return render_button(
            f"{name}-{option}",
            options[option],
            lambda: on_select(option),
            pressed=option == selected,
            css="small",
        )

    return h.div(".button-group", role="group", aria_label=label)[[render_option(option) for option in options]]


def render_select(
    name: str, label: str, options: Mapping[T, str], selected: T, on_select: Callable[[T], object]
) -> Node:
    """Render a drop-down list of `options`."""
    by_text = {str(option): option for option in options}
    html = h.label(".control")[
        h.span[label],
        h.select(id=f"action-{name}", data_action=name)[
            [h.option(value=text, selected=option == selected)[options[option]] for text, option in by_text.items()]
        ],
    ]
    return bind_action(name, lambda text: text in by_text and on_select(by_text[text]), html)


def render_slider(
    name: str,
    label: str,
    value: float,
    value_range: tuple[float, float, float],
    on_change: Callable[[float], object],
    value_text: str,
) -> Node:
    """Render a slider over `value_range` (minimum, maximum, step). `value_text` is the displayed value."""
    low, high, step = value_range

    def handle_input(text: str) -> None:
        try:
            requested = float(text)
        except ValueError:
            return
        if isfinite(requested):
            on_change(round(low + step * round((min(high, max(low, requested)) - low) / step), 10))

    return bind_action(name, handle_input, _render_slider_html(name, label, value, low, high, step, value_text))


@memoize_html
def _render_slider_html(
    name: str, label: str, value: float, low: float, high: float, step: float, value_text: str
) -> Node:
    return h.label(".control.slider")[
        h.span[label, " ", h.b[value_text]],
        h.input(
            type="range",
            id=f"action-{name}",
            data_action=name,
            min=str(low),
            max=str(high),
            step=str(step),
            value=str(value),
            aria_label=label,
            aria_valuetext=value_text,
        ),
    ]


def render_text_input(
    name: str,
    label: str,
    text: str,
    on_change: Callable[[str], object],
    *,
    max_length: int,
    line_count: int = 1,
) -> Node:
    """Render a text input that calls `on_change` on every keystroke, with at most `max_length` characters."""
    common: dict[str, str | int] = {
        "id": f"action-{name}",
        "data-action": name,
        "maxlength": max_length,
        "autocomplete": "off",
    }
    # A parser drops the newline that follows <textarea>, so one is added for it to drop.
    box = (
        h.textarea(common, rows=line_count)["\n", text] if line_count > 1 else h.input(common, type="text", value=text)
    )
    return bind_action(name, lambda value: on_change(value[:max_length]), h.label(".control")[h.span[label], box])


def render_file_picker(
    session: Session, name: str, label: str, on_file: Callable[[str, bytes], object], *, max_megabytes: int, accept: str
) -> Node:
    """Render a file input, which also receives files dropped on the page. `on_file` gets the name and content."""

    def handle_input(value: str) -> None:
        content, _space, filename = value.partition(" ")
        if content == "too-big":
            session.notice = _("{name} is over {limit} MB. Nothing was changed.", name=filename, limit=max_megabytes)
        elif content == "unreadable":
            session.notice = _("{name} could not be opened. Nothing was changed.", name=filename)
        else:
            on_file(filename, a2b_base64(content))

    limit = max_megabytes * 2**20
    html = h.label(".button.small.file-picker")[
        render_sprite("icon-open"),
        label,
        h.input(
            ".visually-hidden", type="file", id=f"action-{name}", data_action=name, data_max_bytes=limit, accept=accept
        ),
    ]
    return bind_action(name, handle_input, html)


def build_confirmation_dialog(question: str, confirm_label: str, on_answer: Callable[[bool], object]) -> Dialog:
    """Return a dialog that confirms a deletion. Cancelling is the primary button."""
    buttons = [
        render_button("keep", _("No, keep"), lambda: on_answer(False), icon="icon-undo", primary=True),
        render_button("confirm", confirm_label, lambda: on_answer(True), icon="icon-trash"),
    ]
    return Dialog(_("Are you sure?"), [h.p[question], h.div(".controls")[buttons]])


def render_details(name: str, title: Node, body: Node) -> Node:
    """Render a collapsed section. The page keeps its open state across renders."""
    return h.details(id=f"details-{name}")[h.summary[title], body]


def render_table(caption: str, header: Sequence[Node], rows: Iterable[Sequence[Node | float]]) -> Node:
    """Render a scrollable table with row headers first, or nothing without `rows`. Floats get 2 decimals."""
    cells = [[format_number(cell) if isinstance(cell, float) else cell for cell in row] for row in rows]
    if not cells:
        return None
    return h.div(".table", role="region", aria_label=caption, tabindex=0)[
        h.table[
            h.caption[caption],
            h.thead[h.tr[[h.th(scope="col")[cell] for cell in header]]],
            h.tbody[[h.tr[h.th(scope="row")[row[0]], [h.td[cell] for cell in row[1:]]] for row in cells]],
        ]
    ]


def render_figures(*figures: tuple[Node, str], css: str = "") -> Node:
    """Render (picture, caption) pairs side by side."""
    return h.div(class_=["figure-row", css])[[h.figure[picture, h.figcaption[caption]] for picture, caption in figures]]


def render_mark(is_correct: bool, label: str = "") -> Node:
    """Render a tick or a cross. Without `label`, screen readers skip it."""
    return render_sprite("mark-right" if is_correct else "mark-wrong", label=label)


def render_hidden_text(*text: Node) -> Node:
    """Render `text` for screen readers alone."""
    return h.span(".visually-hidden")[text]
