"""Action handlers travel inside the HTML tree, so input can only reach a control that is on the page."""

from collections.abc import Callable
from typing import NamedTuple

import htpy as h
from htpy import Node
from markupsafe import Markup

ActionHandler = Callable[[str], object]
"""Receives the control's value."""

_HANDLERS: h.Context[dict[str, ActionHandler] | None] = h.Context("action_handlers", default=None)


class RenderedHtml(NamedTuple):
    html: str
    action_handlers: dict[str, ActionHandler]

    def to_node(self) -> Node:
        """Return a node that renders to the same HTML and handlers, for reusing a cached result."""
        return [Markup(self.html), [bind_action(name, handler) for name, handler in self.action_handlers.items()]]


@_HANDLERS.consumer
def bind_action(
    handlers: dict[str, ActionHandler] | None, name: str, handler: ActionHandler, node: Node = None
) -> Node:
    """Return `node`, with `handler` attached for inputs whose action is `name`."""
    if handlers is not None:
        handlers[name] = handler
    return node


def render_html(node: Node) -> RenderedHtml:
    """Return the HTML of `node` and the handlers of the controls in it."""
    handlers: dict[str, ActionHandler] = {}
    return RenderedHtml(str(_HANDLERS.provider(handlers, node)), handlers)
