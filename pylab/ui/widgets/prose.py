"""Prose for the parent panel. String literals passed to these functions are extracted for translation."""

import htpy as h
from htpy import Node

from pylab.i18n import _
from pylab.ui.widgets.controls import render_details


def render_paragraphs(*content: Node) -> Node:
    """Render each plain string of `content` as a translated paragraph, and other nodes as they are."""
    return [h.p[_(part)] if type(part) is str else part for part in content]


def render_section(title: str, *content: Node) -> Node:
    """Render the heading `title` above `content`, as `render_paragraphs` does."""
    return [h.h3[_(title)], render_paragraphs(*content)]


def render_collapsed_section(title: str, *content: Node, name: str) -> Node:
    """Like `render_section`, but collapsed. `name` identifies it across renders."""
    return render_details(name, _(title), render_paragraphs(*content))


def render_footnote(text: str) -> Node:
    return h.p(".secondary-text")[_(text)]
