"""Suggestions for what to draw. The icons are model-drawn, and are never used for training."""

from typing import NamedTuple

from pylab.i18n import N_


class Idea(NamedTuple):
    """An untranslated name, and SVG path data in a 24 by 24 square."""

    name: str
    path: str


IDEAS = {
    "sun": Idea(N_("Sun"), "M7 12a5 5 0 1 0 0-.01M12 1v3M12 20v3M1 12h3M20 12h3M4 4l2 2M18 18l2 2M4 20l2-2M18 6l2-2"),
    "fish": Idea(N_("Fish"), "M1 12Q9 1 22 17V7Q9 23 1 12M6 11v.1"),
    "house": Idea(N_("House"), "M2 11L12 2l10 9zM4 11v11h16V11M10 22v-6h4v6"),
    "cat": Idea(N_("Cat"), "M4 3l5 4h6l5-4v11a8 7 0 0 1-16 0zM9 12v.1M15 12v.1M11 16h2M1 15l6 1M23 15l-6 1"),
    "tree": Idea(N_("Tree"), "M7 15a4 4 0 0 1-1-8a6 5.5 0 0 1 12 0a4 4 0 0 1-1 8zM10 15v8h4v-8"),
    "car": Idea(N_("Car"), "M4 17H1v-5h4l3-6h8l3 6h4v5h-3M10 17h4M4 17a3 3 0 1 0 0-.01M14 17a3 3 0 1 0 0-.01"),
    "flower": Idea(
        N_("Flower"), "M9 5a3 3 0 1 1 6 0a3 3 0 1 1 0 6a3 3 0 1 1-6 0a3 3 0 1 1 0-6M12 8v.1M12 15v8M12 22l6-4"
    ),
    "boat": Idea(N_("Boat"), "M2 17h20l-4 5H6zM11 17V2l9 11h-9"),
    "snake": Idea(N_("Snake"), "M1 18q3-12 6-3t6 0t4-7a2.5 2.5 0 1 0 0-.01M22 8h1"),
    "heart": Idea(N_("Heart"), "M12 21C-6 9 6-2 12 7C18-2 30 9 12 21"),
    "star": Idea(N_("Star"), "M12 2l3 7l7 .5l-5.5 5l2 7.5l-6.5-4l-6.5 4l2-7.5L2 9.5L9 9z"),
    "balloon": Idea(N_("Balloon"), "M12 15a6 7 0 1 0-.01 0M12 15q-3 3 0 4t0 4"),
    "ghost": Idea(N_("Ghost"), "M4 22V10a8 8 0 0 1 16 0v12l-4-3l-4 3l-4-3zM9 10v1M15 10v1"),
    "ice-cream": Idea(N_("Ice cream"), "M6 10a6 6 0 1 1 12 0zM7 10l5 13l5-13"),
    "rocket": Idea(N_("Rocket"), "M8 17Q6 7 12 1q6 6 4 16zM8 13l-4 7l4-3M16 13l4 7l-4-3M12 8v1M12 20v3"),
}
