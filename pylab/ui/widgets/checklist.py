"""A checklist on a clipboard, stamped once every line is ticked."""

from collections.abc import Mapping

import htpy as h
from htpy import Node

from pylab.i18n import _
from pylab.ui.widgets.controls import render_sprite


def render_checklist(title: str, lines: Mapping[str, bool], sprite_name: str) -> Node:
    """Render `lines` (translated text to completion), with the portrait `sprite_name`."""

    def render_line(text: str, is_done: bool) -> Node:
        mark = render_sprite("mark-right", label=_("Done")) if is_done else h.span(".visually-hidden")[_("Still to do")]
        return h.li[h.span(".tick-box")[mark], " ", text]

    stamp = h.b(".stamp")[_("PASSED")] if all(lines.values()) else None
    return h.div(".checklist")[
        h.h2[title],
        h.ul[[render_line(*entry) for entry in lines.items()]],
        h.p[render_sprite(sprite_name, "portrait"), stamp],
    ]
