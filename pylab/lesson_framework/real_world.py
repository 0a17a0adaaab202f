"""The picture that ends a lesson: a real system that works like the one that the player trained."""

from dataclasses import dataclass

import htpy as h
from htpy import Node

from pylab.i18n import _
from pylab.lesson_framework.buttons import Choice
from pylab.ui.widgets.controls import render_sprite


@dataclass(frozen=True)
class RealWorldExample:
    """A step's view. Its text is untranslated. `positive` and `negative` correspond to the lesson's two classes."""

    title: str
    positive: Choice
    negative: Choice
    examples: str
    """One sentence on where its training examples come from."""
    class_sprites: tuple[str, str] = ("sheep", "zombie")
    """The lesson's own positive and negative class."""

    def __call__(self, _runner: object) -> Node:
        rows = [
            h.li[render_sprite(sprite), render_sprite("icon-right"), render_sprite(choice.icon), h.b[_(choice.label)]]
            for sprite, choice in zip(self.class_sprites, (self.positive, self.negative))
        ]
        return h.section(".real-world")[h.h2[_(self.title)], h.ul[rows], h.p[_(self.examples)]]
