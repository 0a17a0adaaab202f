"""Memoizes the expensive parts of the drawer's screen."""

from collections.abc import Callable
from typing import Any, TypeVar, TypeVarTuple

from htpy import Node

from pylab.i18n import get_language
from pylab.ui.widgets.actions import render_html

T = TypeVar("T")
Ts = TypeVarTuple("Ts")


class RenderCache:
    """Keeps the latest result of each module-level function, until its arguments or the language change."""

    def __init__(self) -> None:
        self._entries: dict[object, tuple[object, Any]] = {}

    def get_value(self, compute: Callable[[*Ts], T], *arguments: *Ts, slot: object = None) -> T:
        """Return `compute(*arguments)`. Each `slot` keeps a result of its own."""
        name, key = (compute, slot), (arguments, get_language())
        if name not in self._entries or self._entries[name][0] != key:
            self._entries[name] = key, compute(*arguments)
        value: T = self._entries[name][1]
        return value

    def get_html(self, render: Callable[[*Ts], Node], *arguments: *Ts, slot: str = "") -> Node:
        """Like `get_value`, for the HTML and action handlers of `render(*arguments)`."""
        return self.get_value(_render_to_html, render, arguments, slot=(render, slot))


def _render_to_html(render: Callable[..., Node], arguments: tuple[object, ...]) -> Node:
    return render_html(render(*arguments)).to_node()
