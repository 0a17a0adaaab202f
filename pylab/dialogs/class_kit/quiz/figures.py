"""Small figures whose visible traits are exactly a network's inputs, and pictures of labelled piles of them."""

from collections.abc import Sequence
from math import cos, pi, sin
from typing import NamedTuple

import htpy as h
from htpy import Node

from pylab.i18n import N_, _
from pylab.lab.dataset import Dataset
from pylab.lab.jobs import run_to_completion
from pylab.lab.run import TrainingConfig
from pylab.lab.training import train
from pylab.nn.network import Network
from pylab.ui.widgets.badges import INK
from pylab.ui.widgets.controls import render_sprite

LABEL_ICONS, LABEL_NAMES = ("icon-no", "icon-yes"), (N_("Keep out"), N_("Let in"))
TRAIT_WORDS = {
    "spikes": (N_("smooth"), N_("spiky")),
    "shade": (N_("pale"), N_("dark")),
    "size": (N_("small"), N_("big")),
    "height": (N_("wide"), N_("tall")),
}
_SPRITE_NAMES = {
    "sheep": N_("sheep"),
    "zombie": N_("zombie"),
    "real-ripe": N_("Good fruit"),
    "real-bruised": N_("Bruised fruit"),
    "duck": N_("a duck"),
    "butterfly": N_("a butterfly"),
}
_POINT_COUNT, _SPIKE_COUNT = 42, 7


class Figure(NamedTuple):
    """Traits run from 0 to 1. A figure with a `sprite` is drawn as that sprite."""

    spikes: float = 0.0
    shade: float = 0.0
    size: float = 0.7
    height: float = 0.5
    sprite: str = ""

    @property
    def inputs(self) -> list[float]:
        return [getattr(self, trait) - 0.5 for trait in TRAIT_WORDS]


Example = tuple[Figure, int]


def train_network(examples: Sequence[Example], hidden_sizes: tuple[int, ...] = ()) -> Network:
    dataset = Dataset.from_rows((*figure.inputs, label) for figure, label in examples)
    return run_to_completion(train(dataset, TrainingConfig(hidden_sizes, 4, 150, 1))).get_network()


def predict_label(network: Network, figure: Figure) -> int:
    return int(network.predict_proba([[value] for value in figure.inputs])[0] >= 0.5)


def count_correct(network: Network, examples: Sequence[Example]) -> int:
    return sum(predict_label(network, figure) == label for figure, label in examples)


def describe_figure(figure: Figure) -> str:
    if figure.sprite:
        return _(_SPRITE_NAMES[figure.sprite])
    traits = [(words, getattr(figure, trait)) for trait, words in TRAIT_WORDS.items()]
    return " ".join(_(words[value > 0.5]) for words, value in traits if abs(value - 0.5) > 0.21)


def render_figure(figure: Figure) -> Node:
    if figure.sprite:
        return render_sprite(figure.sprite, "figure", describe_figure(figure))
    radius, points = 20 + 27 * figure.size, []
    width, height = min(1.0, 1.55 - 1.1 * figure.height), min(1.0, 0.45 + 1.1 * figure.height)
    for index in range(_POINT_COUNT):
        angle, phase = 2 * pi * index / _POINT_COUNT, index * _SPIKE_COUNT / _POINT_COUNT % 1
        distance = radius * (1 - 0.5 * figure.spikes**2 * (1 - abs(2 * phase - 1)))
        points.append(f"{width * distance * sin(angle):.0f},{-height * distance * cos(angle):.0f}")
    fill = f"hsl(35 45% {94 - 68 * figure.shade:.0f}%)"
    eyes = [h.circle(cx=x, cy=-2, r=4, fill=INK, stroke="white", stroke_width=2) for x in (-6, 6)]
    return h.svg(".figure", viewBox="-50 -50 100 100", role="img", aria_label=describe_figure(figure))[
        h.polygon(points=" ".join(points), fill=fill, stroke=INK, stroke_width=4, stroke_linejoin="round"), eyes
    ]


def render_label(label: int) -> Node:
    return render_sprite(LABEL_ICONS[label], "pile-label", _(LABEL_NAMES[label]))


def render_piles(examples: Sequence[Example]) -> Node:
    """Render a pile of figures for each label that `examples` has."""
    piles = {label: [render_figure(figure) for figure, other in examples if other == label] for label in (1, 0)}
    return h.span(".piles")[
        [h.span(f".pile.label-{label}")[render_label(label), pile] for label, pile in piles.items() if pile]
    ]


def render_situation(examples: Sequence[Example], *query: Node) -> Node:
    """Render the Golem below the `examples` that it learned from, beside the pictures of `query`."""
    golem = render_sprite("golem-antenna", "figure")
    arrow = render_sprite("icon-down", label=_("It learned from these."))
    return h.div(".quiz-picture")[render_piles(examples), arrow, h.div(".quiz-query")[golem, query]]
